package journal

import (
	"errors"
	"maps"
	"os"
	"slices"
	"testing"
)

// evening creates a game, finds a torn line on reopening it, and plays on. It returns the lines that were
// acknowledged before the first failure, and whether it got to the end.
func evening(fs *memFS) (acknowledged []string, finished bool) {
	w, err := Create(fs, "g", header, []Record{note("one")})
	if err != nil {
		return nil, false
	}
	acknowledged = []string{"one"}
	for _, line := range []string{"two", "three", "four"} {
		if line == "three" {
			file := fs.names["g"]
			file.data = append(file.data, `{"seq":3,"ki`...)
			file.synced = slices.Clone(file.data)
			w, _, err = Open(fs, "g", accept)
			if err != nil {
				return acknowledged, false
			}
		}
		if w.Append(note(line)) != nil {
			return acknowledged, false
		}
		acknowledged = append(acknowledged, line)
	}
	return acknowledged, true
}

// survives checks that a game holds all that was acknowledged and at most one entry more, and can be played on.
func survives(t *testing.T, fs *memFS, acknowledged []string) {
	t.Helper()
	var lines []string
	w, _, err := Open(fs, "g", func(c *Contents) error {
		for _, r := range c.Records {
			lines = append(lines, r.Line)
		}
		return nil
	})
	if len(acknowledged) == 0 && errors.Is(err, os.ErrNotExist) {
		return
	}
	check(t, err)
	if n := len(acknowledged); len(lines) < n || len(lines) > n+1 || !slices.Equal(lines[:n], acknowledged) {
		t.Fatalf("the file holds %q, but %q were acknowledged", lines, acknowledged)
	}
	wantTrueHeader(t, fs, "g")
	check(t, w.Append(note("next")))
	wantLines(t, fs.crashed(), "g", append(lines, "next")...)
}

func TestACrashAtEveryOperationLosesNothingAcknowledged(t *testing.T) { crashEverywhere(t, evening) }

func crashEverywhere(t *testing.T, play func(*memFS) (acknowledged []string, finished bool)) {
	t.Helper()
	for last, finished := 0, false; !finished; last++ {
		fs := newMemFS()
		fs.fails = func(call int) bool { return call > last }
		var acknowledged []string
		acknowledged, finished = play(fs)
		afterPowerCut := fs.crashed()
		afterPowerCut.durable = maps.Clone(afterPowerCut.names)
		survives(t, afterPowerCut, acknowledged)
		fs.fails = nil // as after a kill, which keeps what was not synced
		survives(t, fs, acknowledged)
	}
}
