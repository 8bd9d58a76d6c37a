package disk

import (
	"os"
	"path/filepath"
)

// Swap puts a new file in the place of an old one, or of the one that it links to, with the same permissions. The
// old one stays unless ready, which is asked at the last moment, returns nil. A power cut can bring the old one back
// until SyncName has been called.
func Swap(fs FS, path string, pieces [][]byte, ready func() error) error {
	path = fs.Resolve(path)
	return write(fs, path, pieces, private, nil, func(draft, path string) error {
		if err := ready(); err != nil {
			return err
		}
		return fs.MoveOver(draft, path)
	})
}

// SyncName returns once a file's name is on the disk.
func SyncName(fs FS, path string) error { return fs.SyncFolder(filepath.Dir(fs.Resolve(path))) }

func (system) Resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func (system) MoveOver(from, to string) error {
	old, err := os.Stat(to)
	if err != nil {
		return err
	}
	copyOwner(from, old)
	_ = os.Chmod(from, old.Mode().Perm()) // a memory stick has no permissions to set
	return move(from, to)
}
