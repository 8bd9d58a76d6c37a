//go:build unix

package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"s7tui/internal/game"
)

func wantEntries(t *testing.T, path string, want int) {
	t.Helper()
	g, err := game.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := g.Close(); err != nil || g.Entries() != want || len(g.Notices()) > 0 {
		t.Errorf("%d entries, want %d; notices %q; %v", g.Entries(), want, g.Notices(), err)
	}
}

func wantRefusal(t *testing.T, cmd *exec.Cmd, part string) string {
	t.Helper()
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != exitRefused || !strings.Contains(string(out), part) {
		t.Fatalf("%v, want a refusal with %q:\n%s", cmd.ProcessState, part, out)
	}
	return string(out)
}

func TestAFileThatCannotGrowRefusesTheEntry(t *testing.T) {
	path := newGame(t)
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	const block = 512
	cmd := exec.Command("sh", "-c", fmt.Sprintf(`ulimit -f %d && exec s7tui do "$0" --json`, info.Size()/block+3), path)
	cmd.Stdin = notes(0)
	made := strings.Count(wantRefusal(t, cmd, "the entry was not made: cannot write to "+path), `"ok":true`)
	if made == 0 {
		t.Error("no entry was made while there was room")
	}
	wantEntries(t, path, made)
}

func TestAReadOnlyGameIsRefusedForPlayAndStillShown(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may write to any file")
	}
	path := newGame(t)
	if err := os.Chmod(path, 0o400); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, exec.Command("s7tui", "do", path, "note tea"), "permission denied")
	if out, err := exec.Command("s7tui", "show", path).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

func TestASecondWriterIsRefusedUntilTheFirstIsKilled(t *testing.T) {
	path := newGame(t)
	first := exec.Command("s7tui", "do", path)
	in, _ := first.StdinPipe()
	out, _ := first.StdoutPipe()
	if err := first.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = first.Process.Kill() })
	_, _ = fmt.Fprintln(in, "note tea")
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, exec.Command("s7tui", "do", path, "note cake"), "already open")
	_ = first.Process.Kill()
	_ = first.Wait() // which reports the kill
	wantEntries(t, path, 1)
}
