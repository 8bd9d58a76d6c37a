package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The files in testdata/released stand for those on users' disks. If one stops opening, mend the program, not the file.
func TestReleasedFilesStillOpen(t *testing.T) {
	folder := filepath.Join("testdata", "released")
	testscript.Run(t, testscript.Params{Dir: folder, Setup: func(env *testscript.Env) error {
		return os.CopyFS(env.WorkDir, os.DirFS(folder))
	}})
}
