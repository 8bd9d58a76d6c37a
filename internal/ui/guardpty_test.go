//go:build unix

package ui

import (
	"io"
	"reflect"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"
)

func TestAPanicRestoresARealTerminal(t *testing.T) {
	outside, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = outside.Close() })
	if err := pty.Setsize(terminal, &pty.Winsize{Cols: 80, Rows: 24}); err != nil {
		t.Fatal(err)
	}
	modes := func() *term.State {
		state, err := term.GetState(terminal.Fd())
		if err != nil {
			t.Fatal(err)
		}
		return state
	}
	output := make(chan string)
	go func() {
		all, _ := io.ReadAll(outside) // which ends in an error when the terminal closes
		output <- string(all)
	}()

	d, before, raw := play(t, theMill, small), modes(), false
	d.cover(&faulty{})
	err = run(d.model, func() error {
		raw = !reflect.DeepEqual(modes(), before)
		_, err := outside.WriteString("x")
		return err
	}, tea.WithInput(terminal), tea.WithOutput(terminal))
	if err == nil || !strings.Contains(err.Error(), "a bad key") {
		t.Fatalf("the program ended with %v", err)
	}
	if !raw || !reflect.DeepEqual(modes(), before) {
		t.Errorf("the terminal's modes were changed: %t; they were %v and are left as %v", raw, before, modes())
	}
	if err := terminal.Close(); err != nil {
		t.Fatal(err)
	}
	_, after, _ := strings.Cut(<-output, ansi.SetModeAltScreenSaveCursor)
	mentions(t, after, ansi.ResetModeAltScreenSaveCursor, ansi.ShowCursor, ansi.ResetModeMouseButtonEvent, ansi.ResetModeBracketedPaste)
}
