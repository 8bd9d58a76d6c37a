package main

import (
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"s7tui/scenarios"
)

var update = flag.Bool("update", false, "rewrite the playthroughs and the entry reference from what the program now prints")

// s7tui runs the real binary and returns what it printed.
func s7tui(t *testing.T, input string, args ...string) string {
	t.Helper()
	cmd := exec.Command("s7tui", args...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("s7tui %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

// Each scripted battle is played to its verdict, and its log is compared with the one checked in.
func TestPlaythroughs(t *testing.T) {
	scripts, err := fs.Glob(scenarios.Files, "*.txt")
	if err != nil || len(scripts) == 0 {
		t.Fatalf("no scripted battles: %v", err)
	}
	for _, name := range scripts {
		t.Run(name, func(t *testing.T) {
			script, err := fs.ReadFile(scenarios.Files, name)
			if err != nil {
				t.Fatal(err)
			}
			head, _, _ := strings.Cut(string(script), "\n")
			parts, game := strings.Split(name, "."), filepath.Join(t.TempDir(), "game.s7")
			s7tui(t, "", "new", parts[0], game, "--rules", parts[1], "--seed", strings.TrimPrefix(head, "# seed "))
			s7tui(t, string(script), "do", game)
			got := s7tui(t, "", "log", game) + "\n" + s7tui(t, "", "show", game)
			if !strings.Contains(got, "Verdict: ") {
				t.Error("the battle reaches no verdict")
			}
			compare(t, filepath.Join("testdata", "playthroughs", name), got)
		})
	}
}

// compare checks text against a checked-in file, naming the first line that differs.
func compare(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	gotLines, wantLines := strings.Split(got+"\n(end)", "\n"), strings.Split(string(want)+"\n(end)", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s:%d differs (if that is meant: go test ./cmd/s7tui -update)\n got: %s\nwant: %s", path, i+1, gotLines[i], wantLines[i])
		}
	}
}
