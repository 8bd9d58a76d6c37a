package disk

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/windows"
)

func TestAFileThatAnotherProgramHasToItselfIsRefusedUntilItIsFree(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.s7")
	if err := Create(path, []byte("tea"), nil); err != nil {
		t.Fatal(err)
	}
	held, err := windows.CreateFile(windows.StringToUTF16Ptr(path), windows.GENERIC_READ, 0, nil, windows.OPEN_EXISTING, 0, 0)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := OS.Open(path, os.O_RDWR, 0); !errors.Is(err, sharingViolation) {
		t.Errorf("while it is held: %v", err)
	}
	if err := windows.CloseHandle(held); err != nil {
		t.Fatal(err)
	}
	if stamp, err := OS.Stamp(path); err != nil || stamp.Size != 3 || stamp.Changed == 0 {
		t.Errorf("once it is free: %+v, %v", stamp, err)
	}
}
