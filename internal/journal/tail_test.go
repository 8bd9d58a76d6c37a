package journal

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"testing"

	"s7tui/internal/disk"
)

// watcher is a Tail on a long game, with a replica that keeps what was typed.
type watcher struct {
	*testing.T
	fs     *memFS
	writer *Writer
	tail   Tail
	lines  []string
	loads  int
}

func (w *watcher) Load(c *Contents) error {
	w.lines = nil
	w.loads++
	return w.Extend(c.Records)
}

func (w *watcher) Extend(records []Record) error {
	for _, r := range records {
		w.lines = append(w.lines, fmt.Sprint(r.FileLine, " ", r.Line))
	}
	return nil
}

func watch(t *testing.T, edit func(string) string) *watcher {
	w := &watcher{T: t, fs: newMemFS()}
	_, err := Create(w.fs, "g", header, slices.Repeat([]Record{note("an early entry")}, 2000))
	check(t, err)
	file := w.fs.names["g"]
	file.data = []byte(edit(string(file.data)))
	w.writer, _, err = Open(w.fs, "g", accept)
	check(t, err)
	w.catchUp(true, 1)
	return w
}

// catchUp checks that the replica ends up as a whole reading would leave it, and returns the bytes that that took.
func (w *watcher) catchUp(wantChanged bool, wantLoads int) (read int) {
	w.Helper()
	w.fs.read = 0
	changed, err := w.tail.CatchUp(File(w.fs, "g"), w)
	check(w.T, err)
	read = w.fs.read
	c, _, err := Read(w.fs, "g")
	check(w.T, err)
	var whole watcher
	check(w.T, whole.Load(c))
	if changed != wantChanged || w.loads != wantLoads || !slices.Equal(w.lines, whole.lines) {
		w.Fatalf("changed is %t after %d loads, with %d records of %d", changed, w.loads, len(w.lines), len(whole.lines))
	}
	return read
}

func TestATailReadsOnlyWhatIsAppended(t *testing.T) {
	for name, edit := range editorsChanges {
		t.Run(name, func(t *testing.T) {
			w := watch(t, edit)
			file := w.fs.names["g"]
			for entries := range 4 {
				before, most := len(file.data), 0
				for range entries {
					check(t, w.writer.Append(note("a late entry")))
					most = len(file.data) - before + overlap + sumLength + len("\r\n")
				}
				if read := w.catchUp(entries > 0, 1); read > most {
					t.Errorf("%d entries took %d bytes of %d, want at most %d", entries, read, len(file.data), most)
				}
			}
		})
	}
}

func TestATailWaitsForAnUnfinishedLineAndForgetsOneCutOff(t *testing.T) {
	w := watch(t, untouched)
	file := w.fs.names["g"]
	refused, err := seal(Record{Seq: 2001, Kind: Entry, Line: "refused"})
	check(t, err)
	good := len(file.data)
	for _, b := range refused[:len(refused)-2] {
		file.data = append(file.data, b)
		if changed, err := w.tail.CatchUp(File(w.fs, "g"), w); changed || err != nil {
			t.Fatalf("after %q: %t, %v", file.data[good:], changed, err)
		}
	}
	file.data = file.data[:good]
	w.catchUp(false, 1)
	check(t, w.writer.Append(note("made")))
	whole := file.data
	file.data = whole[:len(whole)-1]
	w.catchUp(true, 1)
	file.data = whole
	w.catchUp(false, 1)
}

func TestATailStartsAgainWhenTheFileIsNoLongerWhatItRead(t *testing.T) {
	other := func(w *watcher, h Header, last ...Record) []byte {
		_, err := Create(w.fs, "other", h, append(slices.Repeat([]Record{note("an early entry")}, 2000), last...))
		check(w.T, err)
		return w.fs.names["other"].data
	}
	for name, change := range map[string]func(*watcher, *memFile){
		"its last line is cut off": func(_ *watcher, f *memFile) { f.data = f.data[:bytes.LastIndex(f.data, []byte(`{"seq"`))] },
		"its last line is another": func(w *watcher, f *memFile) { f.data = other(w, header, note("TWO"), note("three")) },
		"its header is another": func(w *watcher, f *memFile) {
			h := header
			h.Setup.Seed--
			f.data = other(w, h, note("two"), note("three"))
		},
		"it is replaced": func(w *watcher, _ *memFile) {
			other(w, header, note("two"), note("three"))
			check(w.T, w.fs.MoveOver("other", "g"))
		},
		"its last line has grown": func(_ *watcher, f *memFile) { f.data = append(bytes.TrimSpace(f.data), "junk\n"...) },
	} {
		t.Run(name, func(t *testing.T) {
			w := watch(t, untouched)
			check(t, w.writer.Append(note("two")))
			w.catchUp(true, 1)
			change(w, w.fs.names["g"])
			w.catchUp(true, 2)
		})
	}
}

// touchedFS moves a file's time without its size.
type touchedFS struct{ *memFS }

func (fs touchedFS) Stamp(path string) (disk.Stamp, error) {
	stamp, err := fs.memFS.Stamp(path)
	stamp.Modified++
	return stamp, err
}

func TestATailFindsDamageOnceAndRecoversFromIt(t *testing.T) {
	w := watch(t, untouched)
	file := w.fs.names["g"]
	good := file.data
	file.data = bytes.Replace(good, []byte("early"), []byte("EARLY"), 1)
	for _, want := range []int{len(good), 0} {
		w.fs.read = 0
		_, err := w.tail.CatchUp(File(touchedFS{w.fs}, "g"), w)
		if damage, ok := errors.AsType[*Damage](err); !ok || damage.Line != 2 || w.fs.read != want {
			t.Fatalf("got %v from %d bytes, want %d", err, w.fs.read, want)
		}
	}
	file.data = good
	w.catchUp(true, 2)
}

func TestATailFollowsAWriterThroughARaiseWithoutTheFile(t *testing.T) {
	w := &watcher{T: t, fs: oldGame()}
	writer, _, err := Open(w.fs, "g", accept)
	check(t, err)
	var snapshots []Source
	for _, r := range []Record{note("two"), note("three"), newer("four"), note("five")} {
		check(t, writer.Append(r))
		snapshots = append(snapshots, writer.Snapshot())
	}
	w.fs.read = 0
	for i, snapshot := range snapshots {
		if _, err := w.tail.CatchUp(snapshot, w); err != nil || len(w.lines) != i+2 {
			t.Fatalf("snapshot %d gave %q, %v", i, w.lines, err)
		}
	}
	if w.loads != 2 || w.fs.read != 0 {
		t.Errorf("%d loads read %d bytes", w.loads, w.fs.read)
	}
}
