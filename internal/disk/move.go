package disk

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// What Windows says when asked to write to, rename or replace a file that is open elsewhere.
const (
	accessDenied     syscall.Errno = 5
	sharingViolation syscall.Errno = 32
)

const longestPause = time.Second

// move renames a file, replacing any of the new name. On Windows a reader or a virus scanner holds that up for as
// long as it has either file open, so there it is tried for about a second.
func move(from, to string) error {
	if runtime.GOOS != "windows" {
		return os.Rename(from, to)
	}
	return untilFree(func() error { return os.Rename(from, to) }, time.Sleep)
}

// open opens a file. On Windows it waits likewise for a program that has the file to itself, as a sync client may.
func open(path string, flag int, mode os.FileMode) (*os.File, error) {
	file, err := os.OpenFile(path, flag, mode)
	if runtime.GOOS == "windows" && errors.Is(err, sharingViolation) {
		err = untilFree(func() error {
			file, err = os.OpenFile(path, flag, mode)
			return err
		}, time.Sleep)
	}
	return file, err
}

func untilFree(try func() error, wait func(time.Duration)) error {
	for pause := 5 * time.Millisecond; ; pause *= 2 {
		err := try()
		if held := errors.Is(err, accessDenied) || errors.Is(err, sharingViolation); !held || pause > longestPause {
			return err
		}
		wait(pause)
	}
}
