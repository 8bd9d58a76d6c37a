package disk

import (
	"errors"
	"fmt"
	"io"
	"os"
)

// MaxBytes is the largest rule set, scenario or imported file.
const MaxBytes = 16 << 20

// ErrTooLarge refuses a file past MaxBytes.
var ErrTooLarge = fmt.Errorf("past the limit of %d MiB for a file", MaxBytes>>20)

// Read reads a file of up to MaxBytes. Its error is for the caller to put after the file's name.
func Read(path string) ([]byte, error) {
	data, err := Head(path, MaxBytes+1)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot be read: %w", Cause(err))
	case len(data) > MaxBytes:
		return nil, ErrTooLarge
	}
	return data, nil
}

// Head reads no more than the first so many bytes of a file.
func Head(path string, most int) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(f, int64(most)))
	return data, errors.Join(err, f.Close())
}
