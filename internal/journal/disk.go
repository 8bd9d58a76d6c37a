package journal

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/gofrs/flock"
)

// FS is all that the journal asks of a file system, so that a test can put a failing one in its place.
type FS interface {
	// Open takes the flags of os.OpenFile.
	Open(path string, flag int) (File, error)
	// Rename fails with os.ErrExist rather than replace a file.
	Rename(from, to string) error
	Remove(path string) error
	SyncFolder(path string) error
	// Lock makes the caller a game's only writer, or fails with ErrInUse.
	Lock(game string) (io.Closer, error)
}

// File is an open file.
type File interface {
	io.WriterAt
	io.Closer
	ReadAll() ([]byte, error)
	// Size fails if the file no longer has the name that it was opened by.
	Size() (int64, error)
	Truncate(size int64) error
	Sync() error
}

// ErrInUse refuses a second writer.
var ErrInUse = errors.New("the game is already open in another s7tui; close that one first (show and log work beside it)")

// Disk is the real file system.
var Disk FS = disk{}

type disk struct{}

func (disk) Open(path string, flag int) (File, error) {
	// A pipe or a device could keep the reader waiting for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is a folder or a device, not a game file")
	}
	file, err := os.OpenFile(path, flag, 0o666)
	if err != nil {
		return nil, err
	}
	return diskFile{file}, nil
}

func (disk) Rename(from, to string) error {
	if err := os.Link(from, to); err == nil {
		_ = os.Remove(from) // a spare name does no harm
		return nil
	}
	// Memory sticks often have no links. There the game's lock is what keeps the name free.
	if _, err := os.Lstat(to); err == nil {
		return os.ErrExist
	}
	return Move(from, to)
}

func (disk) Remove(path string) error { return os.Remove(path) }

func (disk) SyncFolder(path string) error {
	if runtime.GOOS == "windows" { // which has no way to
		return nil
	}
	folder, err := os.Open(path)
	if errors.Is(err, os.ErrPermission) {
		return nil // a folder may be written to and not read, as a Mac's Drop Box is
	} else if err != nil {
		return err
	}
	if err = folder.Sync(); errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil // nor have some network drives
	}
	return errors.Join(err, folder.Close())
}

// Lock locks a separate file, since on Windows a lock on the game itself would shut readers out.
func (disk) Lock(game string) (io.Closer, error) {
	if target, err := filepath.EvalSymlinks(game); err == nil {
		game = target
	}
	lock := flock.New(game+".lock", flock.SetPermissions(0o666))
	// The last writer removes the lock file as it leaves, so the one just locked may be gone already.
	for range 3 {
		if held, err := lock.TryLock(); err != nil {
			return nil, err
		} else if !held {
			break
		}
		if info, err := lock.Stat(); err == nil && stillNamed(info, lock.Path()) {
			return diskLock{lock}, nil
		}
		if err := lock.Unlock(); err != nil {
			return nil, err
		}
	}
	return nil, ErrInUse
}

func stillNamed(open os.FileInfo, path string) bool {
	named, err := os.Stat(path)
	return err == nil && os.SameFile(open, named)
}

type diskLock struct{ lock *flock.Flock }

// Close removes the lock file while that is safe: on Unix before unlocking, and on Windows, which will not
// remove a file that anyone has open, after. One left behind does no harm.
func (l diskLock) Close() error {
	remove := func() { _ = os.Remove(l.lock.Path()) }
	if runtime.GOOS == "windows" {
		defer remove()
	} else {
		remove()
	}
	return l.lock.Unlock()
}

type diskFile struct{ *os.File }

func (f diskFile) ReadAll() ([]byte, error) {
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(f.File)
	return data.Bytes(), err
}

func (f diskFile) Size() (int64, error) {
	info, err := f.Stat()
	if err != nil {
		return 0, err
	}
	if !stillNamed(info, f.Name()) {
		return 0, errors.New("it has been moved, replaced or deleted since the game was opened")
	}
	return info.Size(), nil
}
