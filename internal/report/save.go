package report

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"s7tui/internal/journal"
)

// signature is how pages/shell.html begins, and so how a page of ours is told from any other file.
const signature = `<!DOCTYPE html><html lang="en-GB"><head><meta charset="utf-8"><meta name="generator" content="s7tui">`

// Save writes a page to a file, whole or not at all. It replaces an earlier printout or an empty file, and refuses
// to replace anything else.
func Save(path string, write func(io.Writer) error) error {
	var page bytes.Buffer
	if err := write(&page); err != nil {
		return err
	}
	err := save(path, page.Bytes())
	if err == nil {
		return nil
	}
	// The system's own wording would name the draft, which the user never sees.
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("its folder does not exist")
	} else if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("%s was not written: %w", path, err)
}

func save(path string, page []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	put, mode := journal.Disk.Rename, fs.FileMode(0o666) // a rename that refuses a file made in the meantime
	if old, err := os.Stat(path); err == nil {
		if err := checkReplaceable(path, old); err != nil {
			return err
		}
		put, mode = os.Rename, old.Mode().Perm()
	}
	draft := filepath.Join(filepath.Dir(path), ".s7tui-"+rand.Text()[:8]+".tmp")
	f, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft) }() // gone already if all went well
	if _, err = f.Write(page); err == nil {
		err = f.Sync()
	}
	if closed := f.Close(); err == nil {
		err = closed
	}
	if err != nil {
		return err
	}
	return put(draft, path)
}

func checkReplaceable(path string, old fs.FileInfo) error {
	switch {
	case old.IsDir():
		return errors.New("it is a folder; name a file in it")
	case !old.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case old.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }() // only read
	start, err := io.ReadAll(io.LimitReader(f, int64(len(signature))))
	if err == nil && len(start) > 0 && string(start) != signature {
		return errors.New("it exists and is not an s7tui printout; choose another name")
	}
	return err
}
