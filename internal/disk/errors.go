package disk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Cause is a system error without its file's name, which may be that of a lock or a draft that the user never sees.
func Cause(err error) error {
	if e, ok := errors.AsType[*os.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}

// rejected is what a Check found wrong with a draft.
type rejected string

func (r rejected) Error() string { return string(r) }

// unsaved words a failure to save, if it is one.
func unsaved(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.As(err, new(rejected)):
		return fmt.Errorf("%s was not saved:\n%w", path, err)
	case errors.Is(err, os.ErrExist):
		return fmt.Errorf("cannot save %s: %w; choose another name", path, os.ErrExist)
	case errors.Is(err, os.ErrNotExist):
		return fmt.Errorf("cannot save %s: there is no folder %s", path, filepath.Dir(path))
	}
	return fmt.Errorf("cannot save %s: %w", path, Cause(err))
}
