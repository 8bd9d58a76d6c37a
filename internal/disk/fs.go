// Package disk holds what is particular to files on each system: locking, syncing, and writing one whole or not at all.
package disk

import (
	"bytes"
	"errors"
	"io"
	"os"
	"runtime"
	"syscall"
)

// FS is all that a game file asks of a file system, so that a test can put a failing one in its place.
type FS interface {
	// Open takes the arguments of os.OpenFile.
	Open(path string, flag int, mode os.FileMode) (File, error)
	Stamp(path string) (Stamp, error)
	// Rename fails with os.ErrExist rather than replace a file.
	Rename(from, to string) error
	// MoveOver replaces a file in one step, and keeps its permissions.
	MoveOver(from, to string) error
	// Resolve follows any symbolic links in a path.
	Resolve(path string) string
	Remove(path string) error
	SyncFolder(path string) error
	// Lock makes the caller a game's only writer, or fails with ErrInUse.
	Lock(game string) (io.Closer, error)
}

// File is an open file.
type File interface {
	io.ReaderAt
	io.WriterAt
	io.Closer
	ReadAll() ([]byte, error)
	Truncate(size int64) error
	Sync() error
}

// OS is the real file system.
var OS FS = system{}

type system struct{}

func (system) Open(path string, flag int, mode os.FileMode) (File, error) {
	// A pipe or a device could keep the reader waiting for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is a folder or a device, not a game file")
	}
	file, err := open(path, flag, mode)
	if err != nil {
		return nil, err
	}
	return systemFile{file}, nil
}

func (system) Rename(from, to string) error {
	if err := os.Link(from, to); err == nil {
		_ = os.Remove(from) // a spare name does no harm
		return nil
	}
	// Memory sticks often have no links. There the game's lock is what keeps the name free.
	if _, err := os.Lstat(to); err == nil {
		return os.ErrExist
	}
	return move(from, to)
}

func (system) Remove(path string) error { return os.Remove(path) }

func (system) SyncFolder(path string) error {
	if runtime.GOOS == "windows" { // which has no way to
		return nil
	}
	folder, err := os.Open(path)
	if errors.Is(err, os.ErrPermission) {
		return nil // a folder may be written to and not read, as a Mac's Drop Box is
	} else if err != nil {
		return err
	}
	err = folder.Sync()
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil // nor have some network drives
	}
	return errors.Join(err, folder.Close())
}

type systemFile struct{ *os.File }

func (f systemFile) ReadAll() ([]byte, error) {
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(f.File)
	return data.Bytes(), err
}
