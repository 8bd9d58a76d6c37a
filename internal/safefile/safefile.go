// Package safefile writes a file whole or not at all: under another name first, and into place once it is on disk.
package safefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"s7tui/internal/journal"
)

// Check looks at the finished draft, which is in the file's own folder, before it is put in place.
type Check func(draft string) error

// Create writes a new file. It never overwrites: the error is then fs.ErrExist. check may be nil.
func Create(path string, data []byte, check Check) error {
	return write(path, data, 0o666, check, journal.Disk.Rename)
}

// Replace writes over a file, which stays as it was until the new one is whole, and keeps its permissions.
func Replace(path string, data []byte, check Check) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	switch {
	case err != nil:
		return Create(path, data, check)
	case !old.Mode().IsRegular():
		return failure(path, errors.New("it is a folder, or not an ordinary file"))
	case old.Mode().Perm()&0o200 == 0:
		return failure(path, errors.New("it is read-only"))
	}
	return write(path, data, old.Mode().Perm(), check, journal.Move)
}

func write(path string, data []byte, mode fs.FileMode, check Check, put func(draft, path string) error) error {
	folder := filepath.Dir(path)
	draft := filepath.Join(folder, ".s7tui-"+rand.Text()[:8]+".tmp")
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return failure(path, err)
	}
	defer func() { _ = os.Remove(draft) }() // gone already if all went well
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return failure(path, err)
	}
	if check != nil {
		if err := check(draft); err != nil {
			return fmt.Errorf("%s was not saved:\n%s", path, strings.ReplaceAll(err.Error(), draft, path))
		}
	}
	if err = put(draft, path); err == nil {
		err = journal.Disk.SyncFolder(folder)
	}
	return failure(path, err)
}

// failure words a system error without the name of the draft, which the user never sees.
func failure(path string, err error) error {
	if e, ok := errors.AsType[*os.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("cannot save %s: %w; choose another name", path, fs.ErrExist)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("cannot save %s: there is no folder %s", path, filepath.Dir(path))
	}
	return fmt.Errorf("cannot save %s: %w", path, err)
}
