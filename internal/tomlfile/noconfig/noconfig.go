// Package noconfig is imported by tests, to keep the user's own rule sets and scenarios out of them.
package noconfig

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

func init() {
	if err := os.Setenv("XDG_CONFIG_HOME", filepath.Join(os.TempDir(), fmt.Sprint("s7tui-no-config-", os.Getpid()))); err != nil {
		panic(err)
	}
	xdg.Reload()
}
