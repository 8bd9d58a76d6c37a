package disk

import (
	"errors"
	"io"
	"os"
	"runtime"

	"github.com/gofrs/flock"
)

// ErrInUse refuses a second writer.
var ErrInUse = errors.New("the game is already open in another s7tui; close that one first (show and log work beside it)")

// Lock locks a separate file, since on Windows a lock on the game itself would shut readers out.
func (s system) Lock(game string) (io.Closer, error) {
	lock := flock.New(s.Resolve(game)+".lock", flock.SetPermissions(0o666))
	// The last writer removes the lock file as it leaves, so the one just locked may be gone already.
	for range 3 {
		if held, err := lock.TryLock(); err != nil {
			return nil, err
		} else if !held {
			break
		}
		if info, err := lock.Stat(); err == nil && stillNamed(info, lock.Path()) {
			return systemLock{lock}, nil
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

type systemLock struct{ lock *flock.Flock }

// Close removes the lock file while that is safe: on Unix before unlocking, and on Windows, which will not
// remove a file that anyone has open, after. One left behind does no harm.
func (l systemLock) Close() error {
	remove := func() { _ = os.Remove(l.lock.Path()) }
	if runtime.GOOS == "windows" {
		defer remove()
	} else if info, err := l.lock.Stat(); err == nil && stillNamed(info, l.lock.Path()) {
		remove() // unless it has been deleted, and is now another writer's
	}
	return l.lock.Unlock()
}
