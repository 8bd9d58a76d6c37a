//go:build unix

package disk

import (
	"errors"

	"golang.org/x/sys/unix"
)

func (system) Stamp(path string) (Stamp, error) {
	var s unix.Stat_t
	err := unix.Stat(path, &s)
	for errors.Is(err, unix.EINTR) { // as on a network drive
		err = unix.Stat(path, &s)
	}
	id := FileID{uint64(s.Dev), s.Ino} //nolint:unconvert // Dev is narrower on macOS
	return Stamp{id, s.Size, s.Mtim.Nano(), s.Ctim.Nano()}, err
}
