package journal

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/disk"
	"s7tui/internal/engine"
)

var invented = []engine.Effect{{Kind: engine.DoLoss}, {Kind: "invented"}}

// newer is a record that format 1 cannot hold.
func newer(line string) Record {
	r := note(line)
	r.Effects = invented
	return r
}

func inFormat1(file string) string { return string(withFormat([]byte(file), 1)) }

// oldGame is a file system with a game of one entry, in format 1.
func oldGame() *memFS {
	fs := newMemFS()
	_, _ = Create(fs, "g", header, []Record{note("one")}) // nothing is set to fail
	file := fs.names["g"]
	file.data = withFormat(file.data, 1)
	file.synced = slices.Clone(file.data)
	return fs
}

func formatIn(t *testing.T, fs disk.FS, path string) int {
	t.Helper()
	c, _, err := Read(fs, path)
	check(t, err)
	return c.Header.Format
}

func wantTrueHeader(t *testing.T, fs disk.FS, path string) {
	t.Helper()
	c, _, err := Read(fs, path)
	check(t, err)
	for _, r := range c.Records {
		if r.format() > c.Header.Format {
			t.Fatalf("%q is in a file of format %d", r.Line, c.Header.Format)
		}
	}
}

func TestAGameKeepsItsFormatUntilARecordNeedsANewerOne(t *testing.T) {
	if got := formatIn(t, disk.OS, edited(t, untouched)); got != 2 {
		t.Errorf("a new game is in format %d", got)
	}
	usual, correction := note("two"), note("three")
	for _, kind := range format1Kinds {
		usual.Effects = append(usual.Effects, engine.Effect{Kind: kind})
	}
	correction.Own = invented
	for _, third := range []Record{newer("three"), correction} {
		fs := oldGame()
		w, _, err := Open(fs, "g", accept)
		check(t, err)
		check(t, w.Append(usual))
		check(t, w.SaveAs("old"))
		check(t, w.SaveAs("raised"))
		check(t, w.Append(third))
		check(t, w.SaveAs("new"))
		check(t, w.Append(note("four")))
		for path, want := range map[string]int{"g": 1, "old": 1, "raised": 2, "new": 2} {
			if got := formatIn(t, fs, path); got != want {
				t.Errorf("%s is in format %d, want %d", path, got, want)
			}
		}
		wantLines(t, fs.crashed(), "new", "one", "two", "three", "four")
	}
}

func TestRaisingChangesOnlyTheNumberAndTheChecksum(t *testing.T) {
	for name, edit := range editorsChanges {
		t.Run(name, func(t *testing.T) {
			var want string
			path := edited(t, func(s string) string {
				want = edit(s)
				return edit(inFormat1(s))
			})
			w, _, err := Open(disk.OS, path, accept)
			check(t, err)
			check(t, w.Append(newer("four")))
			check(t, w.Append(note("five")))
			if _, _, err := Open(disk.OS, path, accept); !errors.Is(err, disk.ErrInUse) {
				t.Errorf("a second writer got %v", err)
			}
			check(t, w.Close())
			wantLines(t, disk.OS, path, "one", "two", "three", "four", "five")
			if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || !strings.HasPrefix(contents(t, path), want) {
				t.Errorf("the folder holds %v, and the game is\n%s", files, contents(t, path))
			}
		})
	}
}

func TestRaisingKeepsPermissionsAndLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions, and its links need a privilege")
	}
	path, link := edited(t, inFormat1), filepath.Join(t.TempDir(), "link.s7")
	const wider = 0o662 // than any usual mask allows a new file
	check(t, os.Chmod(path, wider))
	check(t, os.Symlink(path, link))
	w, _, err := Open(disk.OS, link, accept)
	check(t, err)
	check(t, w.Append(newer("four")))
	check(t, w.Close())
	wantLines(t, disk.OS, path, "one", "two", "three", "four")
	info, err := os.Stat(path)
	check(t, err)
	if target, _ := os.Readlink(link); target != path || info.Mode() != wider {
		t.Errorf("the link leads to %q, and the mode is %v", target, info.Mode())
	}
}

func TestRaisingBesideAReaderLosesNothing(t *testing.T) {
	path := edited(t, inFormat1)
	w, _, err := Open(disk.OS, path, accept)
	check(t, err)
	reader, err := os.Open(path)
	check(t, err)
	// Windows will not replace a file that is open, so there the entry is refused once the wait is over.
	refused := w.Append(newer("four"))
	check(t, reader.Close())
	if runtime.GOOS == "windows" && refused != nil {
		wantLines(t, disk.OS, path, "one", "two", "three")
		refused = w.Append(newer("four"))
	}
	check(t, refused)
	check(t, w.Close())
	wantLines(t, disk.OS, path, "one", "two", "three", "four")
	wantTrueHeader(t, disk.OS, path)
}

func TestRaisingNeverReplacesAnotherProgramsChanges(t *testing.T) {
	fs := oldGame()
	w, _, err := Open(fs, "g", accept)
	check(t, err)
	file := fs.names["g"]
	theirs := append(slices.Clone(file.data), "from another computer\n"...)
	fs.fails = func(int) bool {
		if len(fs.names) > 1 { // the draft is being written
			file.data = theirs
		}
		return false
	}
	if err := w.Append(newer("two")); !IsLost(err) || !bytes.Equal(fs.names["g"].data, theirs) || len(fs.names) != 1 {
		t.Errorf("got %v, and the folder holds %v", err, fs.names)
	}
}

func TestACrashWhileRaisingLosesNothingAcknowledged(t *testing.T) {
	crashEverywhere(t, func(fs *memFS) (acknowledged []string, finished bool) {
		old := oldGame().names["g"]
		fs.names["g"] = &memFile{fs, old.data, old.synced, 1000}
		fs.durable = maps.Clone(fs.names)
		acknowledged = []string{"one"}
		w, _, err := Open(fs, "g", accept)
		for _, r := range []Record{note("two"), newer("three"), note("four")} {
			if err != nil || w.Append(r) != nil {
				return acknowledged, false
			}
			acknowledged = append(acknowledged, r.Line)
		}
		return acknowledged, true
	})
}

func TestPlayGoesOnAfterAnyStepOfRaisingHasFailed(t *testing.T) {
	for failing := 1; ; failing++ {
		fs := oldGame()
		w, _, err := Open(fs, "g", accept)
		check(t, err)
		fs.calls, fs.fails = 0, func(call int) bool { return call == failing }
		if w.Append(newer("refused")) == nil {
			return
		}
		check(t, w.Append(note("two")))
		wantLines(t, fs.crashed(), "g", "one", "two")
		check(t, w.Append(newer("three")))
		wantLines(t, fs.crashed(), "g", "one", "two", "three")
		wantTrueHeader(t, fs.crashed(), "g")
	}
}

func TestASalvagedGameIsInTheFormatThatItsRecordsNeed(t *testing.T) {
	fs := oldGame()
	line, err := seal(Record{Seq: 2, Kind: Entry, Own: invented})
	check(t, err)
	fs.names["g"].data = append(fs.names["g"].data, line...) // as if pasted in from a copy
	s, err := Salvage(fs, "g")
	check(t, err)
	for records, want := range []int{1, 1, 2} {
		path := strings.Repeat("copy", records+1)
		check(t, s.SaveAs(fs, path, records))
		if got := formatIn(t, fs, path); got != want {
			t.Errorf("%d records are in format %d, want %d", records, got, want)
		}
	}
}
