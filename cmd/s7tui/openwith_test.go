//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// quit leaves the screen, and waits for the program to end.
func (s *silentTerminal) quit(cmd *exec.Cmd) {
	s.Helper()
	s.press("\x03")
	for range s.output {
	}
	if err := cmd.Wait(); err != nil {
		s.Fatalf("quitting: %v", err)
	}
}

func TestAGameOpensByItsNameAloneAtTheSeatWhereItWasLeft(t *testing.T) {
	path := newGame(t)
	see := func(want string, args ...string) string {
		t.Helper()
		cmd := exec.Command("s7tui", args...)
		term := startInTerminal(t, cmd)
		term.waitFor(want)
		term.waitFor("Order of battle")
		term.quit(cmd)
		return term.seen
	}
	if seen := see("Referee", "--addr", "127.0.0.1:0", path, "--ascii"); strings.Contains(seen, "─") {
		t.Error("--ascii was passed over")
	}
	see("Table seat", "play", path, "--as", "table")
	see("Table seat", path)
	if err := os.WriteFile(path+".table", []byte("Prussian"), 0o600); err != nil {
		t.Fatal(err)
	}
	see("Table seat", path)
}

func TestAFileThatIsNotAGameIsNamedAndLeftAlone(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "notes"), []byte("tea\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"notes": "notes is not an s7tui game file", "none.s7": "cannot open none.s7"} {
		cmd := exec.Command("s7tui", name)
		cmd.Dir = folder
		startInTerminal(t, cmd).waitFor(want)
		_ = cmd.Wait() // which reports the status
		if files, _ := os.ReadDir(folder); cmd.ProcessState.ExitCode() != exitRefused || len(files) != 1 {
			t.Errorf("%s: %v, leaving %v", name, cmd.ProcessState, files)
		}
	}
}
