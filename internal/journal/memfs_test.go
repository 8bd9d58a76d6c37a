package journal

import (
	"bytes"
	"io"
	"maps"
	"os"
	"slices"
	"syscall"

	"s7tui/internal/disk"
)

// memFS is a one-folder file system that can fail on demand, and that loses in a crash whatever was not synced.
type memFS struct {
	names, durable map[string]*memFile
	calls          int // that change something
	read           int // bytes
	fails          func(call int) bool
}

type memFile struct {
	fs           *memFS
	data, synced []byte
	id           uint64
}

func newMemFS() *memFS { return &memFS{names: map[string]*memFile{}} }

func (m *memFS) fault() error {
	m.calls++
	if m.fails != nil && m.fails(m.calls) {
		return syscall.ENOSPC
	}
	return nil
}

// crashed is what a power cut would leave.
func (m *memFS) crashed() *memFS {
	after := newMemFS()
	for name, f := range m.durable {
		after.names[name] = &memFile{after, slices.Clone(f.synced), f.synced, f.id}
	}
	return after
}

func (m *memFS) Open(path string, flag int, _ os.FileMode) (disk.File, error) {
	if flag&os.O_CREATE != 0 {
		if err := m.fault(); err != nil {
			return nil, err
		}
		m.names[path] = &memFile{fs: m, id: uint64(m.calls)}
	}
	if f := m.names[path]; f != nil {
		return f, nil
	}
	return nil, os.ErrNotExist
}

// Stamp has no times, as if the clock never ticked.
func (m *memFS) Stamp(path string) (disk.Stamp, error) {
	f := m.names[path]
	if f == nil {
		return disk.Stamp{}, os.ErrNotExist
	}
	return disk.Stamp{ID: disk.FileID{Index: f.id}, Size: int64(len(f.data))}, nil
}

func (m *memFS) Rename(from, to string) error {
	if m.names[to] != nil {
		return os.ErrExist
	}
	return m.MoveOver(from, to)
}

func (m *memFS) Resolve(path string) string { return path }

func (m *memFS) MoveOver(from, to string) error {
	if err := m.fault(); err != nil {
		return err
	}
	m.names[to] = m.names[from]
	return m.Remove(from)
}

func (m *memFS) Remove(path string) error {
	delete(m.names, path)
	return nil
}

func (m *memFS) SyncFolder(string) error {
	err := m.fault()
	if err == nil {
		m.durable = maps.Clone(m.names)
	}
	return err
}

func (m *memFS) Lock(string) (io.Closer, error) { return io.NopCloser(nil), nil }

// WriteAt gets half of a failing write in, as a disk that fills up does.
func (f *memFile) WriteAt(p []byte, at int64) (int, error) {
	err := f.fs.fault()
	if err != nil {
		p = p[:len(p)/2]
	}
	f.data = append(f.data[:at], p...)
	return len(p), err
}

func (f *memFile) ReadAt(p []byte, at int64) (int, error) {
	n, err := bytes.NewReader(f.data).ReadAt(p, at)
	f.fs.read += n
	return n, err
}

func (f *memFile) Truncate(size int64) error {
	err := f.fs.fault()
	if err == nil {
		f.data = f.data[:size]
	}
	return err
}

func (f *memFile) Sync() error {
	err := f.fs.fault()
	if err == nil {
		f.synced = slices.Clone(f.data)
	}
	return err
}

func (f *memFile) ReadAll() ([]byte, error) {
	f.fs.read += len(f.data)
	return slices.Clone(f.data), nil
}

func (f *memFile) Close() error { return nil }
