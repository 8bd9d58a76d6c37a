package journal

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/disk"
)

// playing opens a game of three entries and makes a fourth.
func playing(t *testing.T) (*Writer, string) {
	t.Helper()
	path := edited(t, untouched)
	w, _, err := Open(disk.OS, path, accept)
	check(t, err)
	t.Cleanup(func() { check(t, w.Close()) })
	check(t, w.Append(note("four")))
	return w, path
}

// replace puts a new file in another's place, as a sync client does.
func replace(t *testing.T, path, with string) {
	t.Helper()
	check(t, os.WriteFile(path+".part", []byte(with), 0o600))
	check(t, os.Rename(path+".part", path))
}

// overwrite writes into a file, and puts its modification time back.
func overwrite(t *testing.T, path, with string) {
	t.Helper()
	info, err := os.Stat(path)
	check(t, err)
	check(t, os.WriteFile(path, []byte(with), 0o600))
	check(t, os.Chtimes(path, info.ModTime(), info.ModTime()))
}

var swaps = map[string]func(t *testing.T, path, with string){"replaced": replace, "overwritten": overwrite}

func wantLocked(t *testing.T, path string) {
	t.Helper()
	if _, _, err := Open(disk.OS, path, accept); !errors.Is(err, disk.ErrInUse) {
		t.Errorf("a second writer got %v", err)
	}
}

func TestPlayGoesOnInACopyOfTheFile(t *testing.T) {
	for name, swap := range swaps {
		t.Run(name, func(t *testing.T) {
			w, path := playing(t)
			_ = os.Remove(path + ".lock") // where the system allows it
			swap(t, path, contents(t, path))
			check(t, os.Chmod(path, 0o640))
			check(t, w.Append(note("five")))
			wantLines(t, disk.OS, path, "one", "two", "three", "four", "five")
			if name == "replaced" {
				wantLocked(t, path)
			}
		})
	}
}

func TestAnotherFileIsLeftAloneAndTheGameSavedElsewhere(t *testing.T) {
	for how, swap := range swaps {
		for name, edit := range map[string]func(string) string{
			"same size": replacing("two", "too"),
			"shorter":   func(s string) string { return s[:strings.LastIndex(s, `{"seq"`)] },
			"longer":    func(s string) string { return s + `{"seq":5}` + "\n" },
			"empty":     func(string) string { return "" },
		} {
			t.Run(how+" "+name, func(t *testing.T) {
				w, path := playing(t)
				other := edit(contents(t, path))
				swap(t, path, other)
				wantError(t, w.Append(note("five")), "another program has changed it")
				wantError(t, w.SaveAs(path), "already exists")
				wantLocked(t, path)

				elsewhere := filepath.Join(t.TempDir(), "new.s7")
				check(t, w.SaveAs(elsewhere))
				check(t, w.Append(note("five")))
				wantLines(t, disk.OS, elsewhere, "one", "two", "three", "four", "five")
				wantLocked(t, elsewhere)
				if files, _ := os.ReadDir(filepath.Dir(path)); contents(t, path) != other || len(files) != 1 {
					t.Errorf("the other file was changed, or is still locked: %v", files)
				}
			})
		}
	}
}

func TestADeletedGameCanHaveItsNameBack(t *testing.T) {
	w, path := playing(t)
	check(t, os.Remove(path))
	wantError(t, w.Append(note("five")), "moved or deleted")
	wantError(t, w.SaveAs(filepath.Join(path, "none", "g.s7")), "no such folder")
	check(t, w.SaveAs(path))
	check(t, w.Append(note("five")))
	wantLines(t, disk.OS, path, "one", "two", "three", "four", "five")
	wantLocked(t, path)
}

func longGame(t *testing.T, fs disk.FS, path string) *Writer {
	t.Helper()
	w, err := Create(fs, path, header, slices.Repeat([]Record{note("fire 101 201 short")}, 20000))
	check(t, err)
	t.Cleanup(func() { check(t, w.Close()) })
	return w
}

func TestAnEntryReadsOnlyTheEndOfALongGame(t *testing.T) {
	fs := newMemFS()
	w := longGame(t, fs, "g")
	for range 3 {
		fs.read = 0
		check(t, w.Append(note("one")))
		if fs.read != alwaysCompared {
			t.Fatalf("%d bytes were read of %d", fs.read, w.size())
		}
	}
	// A change that leaves the stamp as it was is still found at the end, and anywhere by Verify.
	data := fs.names["g"].data
	data[len(data)-5]++
	wantError(t, w.Append(note("two")), "changed")
	data[len(data)-5]--
	check(t, w.Verify())
	data[5]++
	wantError(t, w.Verify(), "changed")
}

func TestAnOverwriteEarlyInALongGameIsNoticedThoughItKeepsTheTime(t *testing.T) {
	path := filepath.Join(t.TempDir(), "long.s7")
	w := longGame(t, disk.OS, path)
	other := strings.Replace(contents(t, path), "mill", "mile", 1)
	// Again, if the file system's clock has not yet ticked.
	now := w.seen
	for tries := 0; now == w.seen && tries < 1000; tries++ {
		overwrite(t, path, other)
		now, _ = disk.OS.Stamp(path)
	}
	wantError(t, w.Append(note("one")), "changed")
}

func TestAnEntryIsRefusedIfTheFileIsReplacedDuringTheWrite(t *testing.T) {
	fs := newMemFS()
	w, err := Create(fs, "g", header, []Record{note("one")})
	check(t, err)
	copied := &memFile{fs: fs, data: slices.Clone(fs.names["g"].data), id: 99}
	fs.fails = func(int) bool {
		fs.names["g"] = copied
		return false
	}
	wantError(t, w.Append(note("two")), "changed")
	check(t, w.Append(note("three")))
	wantLines(t, fs, "g", "one", "three")
}

func TestWhatAFailedWriteLeftIsNeverCutFromAnotherFile(t *testing.T) {
	fs := newMemFS()
	w, err := Create(fs, "g", header, nil)
	check(t, err)
	file := fs.names["g"]
	other := string(file.data) + "their entry\n"
	fs.fails = func(int) bool { return true }
	wantError(t, w.Append(note("one")), "not made")
	fs.fails, file.data = nil, []byte(other)
	wantError(t, w.Append(note("one")), "changed")
	check(t, w.Close())
	if string(file.data) != other {
		t.Errorf("the other file is now %q", file.data)
	}
}
