package journal

import (
	"io"
	"os"

	"s7tui/internal/disk"
)

// Source is where a Tail reads a game: its File, or a Snapshot from its writer.
type Source interface {
	Path() string
	stamp() (disk.Stamp, error)
	open() (sourceReader, error)
}

type sourceReader interface {
	io.ReaderAt
	io.Closer
}

// File is a game as it is on the disk. It is open only while it is read, and is never locked.
func File(fs disk.FS, path string) Source { return fileSource{fs, path} }

type fileSource struct {
	fs   disk.FS
	path string
}

func (f fileSource) Path() string                { return f.path }
func (f fileSource) stamp() (disk.Stamp, error)  { return f.fs.Stamp(f.path) }
func (f fileSource) open() (sourceReader, error) { return f.fs.Open(f.path, os.O_RDONLY, 0) }

// Snapshot is the game as far as it has been written. It costs no copying, and any goroutine may read it while the
// writer goes on, since the writer never alters a byte that it holds.
func (w *Writer) Snapshot() Source { return snapshot{w.path, w.pieces} }

type snapshot struct {
	path string
	pieces
}

func (s snapshot) Path() string                { return s.path }
func (s snapshot) open() (sourceReader, error) { return s, nil }
func (s snapshot) Close() error                { return nil }

func (s snapshot) stamp() (disk.Stamp, error) {
	return disk.Stamp{Size: s.size()}, nil
}

func (s snapshot) ReadAt(p []byte, at int64) (n int, err error) {
	for _, part := range s.all() {
		skipped := min(at, int64(len(part)))
		n += copy(p[n:], part[skipped:])
		at -= skipped
	}
	if n < len(p) {
		err = io.EOF
	}
	return n, err
}
