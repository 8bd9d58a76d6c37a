package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
)

func wantLastLine(t *testing.T, path, want string) {
	t.Helper()
	g, err := game.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	if got := g.Entry(forces.Referee, g.Entries()).Line; got != want {
		t.Errorf("the last entry is %q, want %q", got, want)
	}
}

func TestAScriptWithCRLineEndsInWindows1252(t *testing.T) {
	script, file := "# Turn 1\r\rnote L\xe9ger\rloss 999 1\r", filepath.Join(t.TempDir(), "turn.txt")
	if err := os.WriteFile(file, []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	for lead, args := range map[string][]string{"s7tui: ": nil, ": ": {"--file", "-"}, file + ": ": {"--file", file}} {
		path := newGame(t)
		cmd := exec.Command("s7tui", append([]string{"do", path}, args...)...)
		cmd.Stdin = strings.NewReader(script)
		if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), lead+"line 4 (loss 999 1)") {
			t.Errorf("%q: %v: %s", args, err, out)
		}
		wantLastLine(t, path, "note Léger")
	}
}

func TestDoSavesItsEntriesElsewhereWhenTheFileIsReplaced(t *testing.T) {
	path := newGame(t)
	var said bytes.Buffer
	cmd := exec.Command("s7tui", "do", path)
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	cmd.Stderr = &said
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	_, _ = fmt.Fprint(in, "note tea\r")
	_, err := bufio.NewReader(out).ReadString('\n')
	if err == nil {
		err = os.Rename(newGame(t), path)
	}
	_, _ = fmt.Fprint(in, "note cake\r")
	_ = in.Close()
	_ = cmd.Wait() // which reports the status
	spare := filepath.Join(filepath.Dir(path), "game-2.s7")
	if err != nil || cmd.ProcessState.ExitCode() != exitRefused || !strings.Contains(said.String(), "saved in "+spare) {
		t.Fatalf("%v, %v: %s", err, cmd.ProcessState, &said)
	}
	wantLastLine(t, spare, "note tea")
	wantLastLine(t, path, "")
}
