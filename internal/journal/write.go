package journal

import (
	"errors"
	"fmt"
	"io"
	"os"

	"s7tui/internal/disk"
)

// Writer appends to a game file. There is only ever one for a file.
type Writer struct {
	path    string
	file    disk.File
	lock    io.Closer
	size    int64 // where the last good line ends
	seq     int
	unended bool // the last line lacks its line end
	spoilt  bool // something may follow the last good line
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
	w := &Writer{path: path, size: int64(len(data)), seq: len(records)}
	if w.lock, err = fs.Lock(path); err != nil {
		return nil, failure("create", path, err)
	}
	if err = disk.WriteNew(fs, path, data, nil); err == nil {
		if w.file, err = fs.Open(path, os.O_RDWR, 0); err == nil {
			return w, nil
		}
		_ = fs.Remove(path) // the first fault is the one to report
	}
	_ = w.lock.Close()
	if errors.Is(err, os.ErrExist) {
		return nil, fmt.Errorf("%s already exists, and a game is never overwritten: choose another name", path)
	}
	return nil, failure("create", path, err)
}

// Open locks a game and hands its contents to load. Only if that succeeds does it set an unfinished last line
// aside, so a file that cannot be opened is never changed. It returns any notices for the user.
func Open(fs disk.FS, path string, load func(*Contents) error) (*Writer, []string, error) {
	file, err := fs.Open(path, os.O_RDWR, 0)
	if err != nil {
		return nil, nil, failure("open", path, err)
	}
	w := &Writer{path: path, file: file}
	if w.lock, err = fs.Lock(path); err != nil {
		_ = file.Close() // nothing was written
		return nil, nil, failure("open", path, err)
	}
	notices, err := w.resume(fs, load)
	if err != nil {
		_ = w.Close()
		return nil, nil, err
	}
	return w, notices, nil
}

func (w *Writer) resume(fs disk.FS, load func(*Contents) error) ([]string, error) {
	s, err := splitFile(w.path, w.file)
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
	w.seq = len(contents.Records)
	if s.torn == nil {
		w.size, w.unended = int64(len(s.data)), !s.ended()
		return nil, nil
	}
	w.size = int64(s.torn.start)
	aside, err := setAside(fs, w.path, s.data[s.torn.start:])
	if err == nil {
		w.spoilt = true
		err = w.tidy()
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
	if err := w.append(r); err != nil {
		return fmt.Errorf("the entry was not made: %w", failure("write to", w.path, err))
	}
	return nil
}

func (w *Writer) append(r Record) error {
	r.Seq = w.seq + 1
	line, err := seal(r)
	if err != nil {
		return err
	}
	if w.unended {
		line = append([]byte("\n"), line...)
	}
	if err := w.tidy(); err != nil {
		return err
	}
	if size, err := w.file.Size(); err != nil {
		return err
	} else if size != w.size {
		return errors.New("another program has changed it; open the game again")
	}
	if err := disk.WriteSynced(w.file, line, w.size); err != nil {
		w.spoilt = true
		_ = w.tidy() // tried again before the next write, and on closing
		return err
	}
	w.size, w.seq, w.unended = w.size+int64(len(line)), r.Seq, false
	return nil
}

// tidy cuts off whatever a failed write left after the last good line.
func (w *Writer) tidy() error {
	if !w.spoilt {
		return nil
	}
	err := w.file.Truncate(w.size)
	if err == nil {
		err = w.file.Sync()
	}
	w.spoilt = err != nil
	return err
}

// Close closes the file and releases its lock.
func (w *Writer) Close() error { return errors.Join(w.tidy(), w.file.Close(), w.lock.Close()) }

// failure words a system error about a game.
func failure(doing, path string, err error) error {
	return fmt.Errorf("cannot %s %s: %w", doing, path, disk.Cause(err))
}
