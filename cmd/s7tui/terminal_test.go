//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// patience only ends a test that has hung; it measures nothing.
const patience = 30 * time.Second

// silentTerminal runs the program in a terminal that answers no queries, and keeps all that it is sent.
type silentTerminal struct {
	*testing.T
	pty    *os.File
	output chan string
	seen   string
}

func startInTerminal(t *testing.T, cmd *exec.Cmd) *silentTerminal {
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		t.Fatal(err)
	}
	term := &silentTerminal{T: t, pty: file, output: make(chan string, 1024)}
	watchdog := time.AfterFunc(patience, func() { _ = cmd.Process.Kill() })
	t.Cleanup(func() {
		watchdog.Stop()
		_ = cmd.Process.Kill()
		_ = file.Close()
	})
	go func() {
		defer close(term.output)
		for buffer := make([]byte, 1<<16); ; {
			n, err := file.Read(buffer)
			if err != nil {
				return
			}
			term.output <- string(buffer[:n])
		}
	}()
	return term
}

func (s *silentTerminal) press(keys string) {
	if _, err := s.pty.WriteString(keys); err != nil {
		s.Fatal(err)
	}
}

func (s *silentTerminal) waitFor(text string) {
	s.Helper()
	for !strings.Contains(s.seen, text) {
		more, ok := <-s.output
		if !ok {
			s.Fatalf("%q never appeared in:\n%q", text, s.seen)
		}
		s.seen += more
	}
}

func TestFromStartScreenToTurnOneInASilentTerminal(t *testing.T) {
	home := t.TempDir()
	cmd := exec.Command("s7tui")
	// CI is left out, since it would hide the query.
	cmd.Env = []string{"TERM=xterm-256color", "HOME=" + home, "XDG_DATA_HOME=" + home, "XDG_CONFIG_HOME=" + home}
	term := startInTerminal(t, cmd)

	term.waitFor("New battle")
	term.press("\r\r\r\r")
	term.waitFor("Order of battle")
	term.waitFor("Turn 1")

	for _, query := range []string{"\x1b]11;?", "\x1b[6n"} {
		if strings.Contains(term.seen, query) {
			t.Errorf("the program asked the terminal %q, and would wait for an answer", query)
		}
	}
	if !regexp.MustCompile(`\x1b\[(\d+;)*[39][0-7][;m]`).MatchString(term.seen) {
		t.Error("the screen has no colour, so it still takes the terminal for a dumb one")
	}

	term.quit(cmd)
	games, _ := filepath.Glob(filepath.Join(home, "s7tui", "*.s7"))
	if len(games) != 1 {
		t.Errorf("the data folder holds %q, want one game", games)
	}
}
