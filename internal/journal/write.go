package journal

import (
	"errors"
	"fmt"
	"io"
	"os"

	"s7tui/internal/disk"
)

// Writer appends to a game file. There is only ever one for a file. It has the file open only while it writes,
// since on Windows that shuts a sync client out, and it keeps every byte, so that the game outlives the file.
type Writer struct {
	fs   disk.FS
	path string
	lock io.Closer  // nil if it could not be taken again
	seen disk.Stamp // the file when it was last known to hold the game
	pieces
	failedLine   []byte // a failed or torn line, some of which may follow the game in the file
	seq          int
	format       int
	lacksLineEnd bool // the last line lacks its line end
	nameUnsynced bool // a power cut could still bring back the file as it was before its format was raised
}

// Create writes a new game file, whole or not at all, and returns its writer. It never overwrites.
func Create(fs disk.FS, path string, header Header, records []Record) (*Writer, error) {
	header.Format = Format
	data, err := seal(header)
	for i := 0; i < len(records) && err == nil; i++ {
		var line []byte
		r := records[i]
		r.Seq = i + 1
		line, err = seal(r)
		data = append(data, line...)
	}
	if err != nil {
		return nil, failure("create", path, err)
	}
	w := &Writer{fs: fs, pieces: pieces{found: data}, seq: len(records), format: Format}
	if err := w.SaveAs(path); err != nil {
		return nil, err
	}
	return w, nil
}

// SaveAs writes the whole game to a new file, and appends to that from then on. It never overwrites, and leaves
// the old file as it is.
func (w *Writer) SaveAs(path string) error {
	_ = w.unlock() // first, since the new name may be the old one under any spelling
	lock, err := w.fs.Lock(path)
	if err == nil {
		err = disk.WriteNew(w.fs, path, w.whole(), nil)
		if err == nil {
			w.path, w.lock, w.failedLine, w.nameUnsynced = path, lock, nil, false
			w.seen, _ = w.fs.Stamp(path) // without one, the next entry reads the file
			return nil
		}
		_ = lock.Close()
	}
	if w.path != "" {
		_ = w.relock() // tried again before the next write
	}
	switch {
	case errors.Is(err, os.ErrExist):
		return fmt.Errorf("%s already exists, and a game is never overwritten: choose another name", path)
	case errors.Is(err, os.ErrNotExist):
		return fmt.Errorf("cannot create %s: there is no such folder", path)
	}
	return failure("create", path, err)
}

// Open locks a game and hands its contents to load. Only if that succeeds does it set an unfinished last line
// aside, so a file that cannot be opened is never changed. It returns any notices for the user.
func Open(fs disk.FS, path string, load func(*Contents) error) (*Writer, []string, error) {
	w := &Writer{fs: fs, path: path}
	notices, err := w.resume(load)
	if err != nil {
		_ = w.unlock()
		return nil, nil, err
	}
	return w, notices, nil
}

func (w *Writer) resume(load func(*Contents) error) ([]string, error) {
	// A file that cannot be played in is refused before a lock is made beside it.
	file, err := w.fs.Open(w.path, os.O_RDWR, 0)
	if err == nil {
		err = file.Close()
	}
	if err == nil {
		err = w.relock()
	}
	if err == nil {
		w.seen, err = w.fs.Stamp(w.path)
	}
	if err != nil {
		return nil, failure("open", w.path, err)
	}
	s, err := readLines(w.fs, w.path)
	if err != nil {
		return nil, err
	}
	contents, err := s.decode()
	if err != nil {
		return nil, err
	}
	if err := load(contents); err != nil {
		return nil, err
	}
	w.seq, w.format = len(contents.Records), s.format
	w.nameUnsynced = s.format > 1 // the last writer may have been killed as it raised the format
	if s.torn == nil {
		w.found, w.lacksLineEnd = s.data, !s.ended()
		return nil, nil
	}
	w.found, w.failedLine = s.data[:s.torn.start], s.data[s.torn.start:]
	aside, err := setAside(w.fs, w.path, w.failedLine)
	if err == nil {
		err = w.write(nil)
	}
	if err != nil {
		return nil, failure("set aside the unfinished last line of", w.path, err)
	}
	return []string{fmt.Sprintf(
		"The game file's last line (%d) was unfinished or damaged, and has been set aside in %s. Everything before it is safe.",
		s.torn.number, aside)}, nil
}

// setAside keeps a torn line in the first free one of GAME.torn, GAME.torn2 and so on.
func setAside(fs disk.FS, path string, torn []byte) (string, error) {
	for n, name := 2, path+".torn"; ; n++ {
		if err := disk.WriteNew(fs, name, torn, nil); !errors.Is(err, os.ErrExist) {
			return name, err
		}
		name = fmt.Sprintf("%s.torn%d", path, n)
	}
}

// Append adds a record and syncs it. If it fails, the record is not in the game and may be tried again.
func (w *Writer) Append(r Record) error {
	r.Seq = w.seq + 1
	line, err := seal(r)
	if w.lacksLineEnd {
		line = append([]byte("\n"), line...)
	}
	if format := r.format(); err == nil && format > w.format {
		err = w.raise(format)
	}
	if err == nil {
		err = w.write(line)
	}
	if err != nil {
		return fmt.Errorf("the entry was not made: %w", failure("write to", w.path, err))
	}
	w.seq, w.lacksLineEnd = r.Seq, false
	return nil
}

// write leaves the file holding the game and then the line, and nothing else.
func (w *Writer) write(line []byte) error {
	file, err := w.openChecked()
	if err != nil {
		return err
	}
	err = w.cutFailedLine(file)
	if err == nil && w.nameUnsynced {
		err = disk.SyncName(w.fs, w.path)
		w.nameUnsynced = err != nil
	}
	if err == nil && len(line) > 0 {
		err = disk.WriteSynced(file, line, w.size())
		if err != nil {
			w.failedLine = line
			_ = w.cutFailedLine(file) // tried again before the next write, and on closing
		}
	}
	_ = file.Close() // whatever counts has been synced
	if err != nil || len(line) == 0 {
		return err
	}
	if err := w.confirm(line); err != nil {
		w.failedLine = line
		return err
	}
	w.added = append(w.added, line...)
	return nil
}

// cutFailedLine cuts off whatever a failed write left after the last good line.
func (w *Writer) cutFailedLine(file disk.File) error {
	if w.failedLine == nil {
		return nil
	}
	err := file.Truncate(w.size())
	if err == nil {
		err = file.Sync()
	}
	if err == nil {
		w.failedLine = nil
	}
	return err
}

// relock takes the lock afresh, since whatever replaced the game's file may have replaced the lock's too.
func (w *Writer) relock() (err error) {
	_ = w.unlock()
	w.lock, err = w.fs.Lock(w.path)
	return err
}

func (w *Writer) unlock() error {
	lock := w.lock
	w.lock = nil
	if lock == nil {
		return nil
	}
	return lock.Close()
}

// Close releases the lock.
func (w *Writer) Close() error {
	var err error
	if w.failedLine != nil {
		err = w.write(nil)
	}
	if IsLost(err) {
		err = nil // what was to be cut off went with the file
	}
	return errors.Join(err, w.unlock())
}

// failure words a system error about a game.
func failure(doing, path string, err error) error {
	return fmt.Errorf("cannot %s %s: %w", doing, path, disk.Cause(err))
}
