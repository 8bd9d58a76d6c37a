package journal

import (
	"bytes"
	"errors"
	"io"
	"os"

	"s7tui/internal/disk"
)

var (
	errGone    = errors.New("it has been moved or deleted since the game was opened")
	errChanged = errors.New("another program has changed it since the game was opened")
)

// IsLost reports whether an error says that the file at the game's name, if there is one, is no longer the game.
func IsLost(err error) bool { return errors.Is(err, errGone) || errors.Is(err, errChanged) }

// alwaysCompared is how much of the file's end is read before every write, in case a change has left the stamp
// as it was. It is the whole of most games, and the end is where two copies of a long one differ.
const alwaysCompared = 256 << 10

// openChecked opens the file for writing, if it still holds the game and nothing else.
func (w *Writer) openChecked() (disk.File, error) {
	now, err := w.fs.Stamp(w.path)
	if err != nil {
		return nil, orGone(err)
	}
	from := max(w.size()-alwaysCompared, 0)
	if now != w.seen || w.lock == nil {
		if err := w.relock(); err != nil {
			return nil, err
		}
		from = 0
	}
	file, err := w.fs.Open(w.path, os.O_RDWR, 0)
	if err != nil {
		return nil, orGone(err)
	}
	extra, err := w.compare(file, from, len(w.failedLine)+1)
	if err == nil && !bytes.HasPrefix(w.failedLine, extra) {
		err = errChanged
	}
	if err != nil {
		_ = file.Close() // nothing was written
		return nil, err
	}
	w.seen = now
	return file, nil
}

// confirm makes sure that a line went into the file that now has the game's name, which may have been replaced
// during the write.
func (w *Writer) confirm(line []byte) error {
	now, err := w.fs.Stamp(w.path)
	if err != nil {
		return orGone(err)
	}
	if now.ID != w.seen.ID || now.Size != w.size()+int64(len(line)) {
		extra, err := w.reread(len(line) + 1)
		if err != nil {
			return err
		}
		if !bytes.Equal(extra, line) {
			return errChanged
		}
	}
	w.seen = now
	return nil
}

// Verify reads the whole file, and fails unless every line of the game is in it. More may follow them.
func (w *Writer) Verify() error {
	_, err := w.reread(0)
	return err
}

func (w *Writer) reread(mostExtra int) (extra []byte, err error) {
	file, err := w.fs.Open(w.path, os.O_RDONLY, 0)
	if err != nil {
		return nil, orGone(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	return w.compare(file, 0, mostExtra)
}

// compare holds a file against the game, from an offset on, and returns the first of any bytes after the game's end.
func (w *Writer) compare(file disk.File, from int64, mostExtra int) (extra []byte, err error) {
	const block = 32 << 10
	buffer := make([]byte, max(block, mostExtra))
	for at := from; at < w.size(); {
		want := w.bytesAt(at)
		want = want[:min(len(want), block)]
		n, err := file.ReadAt(buffer[:len(want)], at)
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		if !bytes.Equal(buffer[:n], want) {
			return nil, errChanged
		}
		at += int64(n)
	}
	n, err := file.ReadAt(buffer[:mostExtra], w.size())
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return buffer[:n], err
}

func orGone(err error) error {
	if errors.Is(err, os.ErrNotExist) {
		return errGone
	}
	return err
}
