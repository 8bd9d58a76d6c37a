package disk

import (
	"cmp"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// Check looks at a finished draft, which is in its file's own folder, before it is put in place.
type Check func(draft string) error

// The permissions of a new file, before the user's own mask.
const (
	usual   os.FileMode = 0o666
	private os.FileMode = 0o600
)

// Create writes a new file. It never overwrites: the error is then os.ErrExist. check may be nil.
func Create(path string, data []byte, check Check) error {
	return unsaved(path, WriteNew(OS, path, data, check))
}

// WriteNew is Create on any file system, with the system's own error.
func WriteNew(fs FS, path string, data []byte, check Check) error {
	if err := write(fs, path, [][]byte{data}, usual, check, fs.Rename); err != nil {
		return err
	}
	err := fs.SyncFolder(filepath.Dir(path))
	if err != nil {
		_ = fs.Remove(path) // the first fault is the one to report
	}
	return err
}

// Replace writes over a file, which stays as it was until the new one is whole, and keeps its permissions.
func Replace(path string, data []byte, check Check) error {
	path = OS.Resolve(path)
	old, err := os.Stat(path)
	switch {
	case err != nil:
		return Create(path, data, check)
	case !old.Mode().IsRegular():
		return unsaved(path, errors.New("it is a folder, or not an ordinary file"))
	case old.Mode().Perm()&0o200 == 0:
		return unsaved(path, errors.New("it is read-only"))
	}
	return writeOver(path, data, old.Mode().Perm(), check)
}

// WriteSecret writes or replaces a file that is its owner's alone from the start.
func WriteSecret(path string, data []byte) error { return writeOver(path, data, private, nil) }

func writeOver(path string, data []byte, mode os.FileMode, check Check) error {
	err := write(OS, path, [][]byte{data}, mode, check, move)
	if err == nil {
		err = OS.SyncFolder(filepath.Dir(path))
	}
	return unsaved(path, err)
}

// write makes a file under another name first, so that a crash cannot leave half of one under its own.
func write(fs FS, path string, pieces [][]byte, mode os.FileMode, check Check, put func(draft, path string) error) error {
	draft := filepath.Join(filepath.Dir(path), ".s7tui-"+rand.Text()[:8]+".tmp")
	file, err := fs.Open(draft, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	err = cmp.Or(writePieces(file, pieces), file.Close())
	if err == nil && check != nil {
		if fault := check(draft); fault != nil {
			err = rejected(strings.ReplaceAll(fault.Error(), draft, path))
		}
	}
	if err == nil {
		err = put(draft, path)
	}
	if err != nil {
		_ = fs.Remove(draft) // the first fault is the one to report
	}
	return err
}

// WriteSynced returns once the data is on the disk.
func WriteSynced(file File, data []byte, at int64) error {
	if _, err := file.WriteAt(data, at); err != nil {
		return err
	}
	return file.Sync()
}

func writePieces(file File, pieces [][]byte) error {
	var at int64
	for _, piece := range pieces {
		if _, err := file.WriteAt(piece, at); err != nil {
			return err
		}
		at += int64(len(piece))
	}
	return file.Sync()
}
