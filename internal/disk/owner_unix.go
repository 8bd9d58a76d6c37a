//go:build unix

package disk

import (
	"os"
	"syscall"
)

// copyOwner gives a file the group and the owner of another, as far as this user may.
func copyOwner(path string, like os.FileInfo) {
	if s, ok := like.Sys().(*syscall.Stat_t); ok {
		_ = os.Chown(path, -1, int(s.Gid))
		_ = os.Chown(path, int(s.Uid), -1)
	}
}
