package disk

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFailedSaveLeavesTheFolderAsItWas(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "army.toml")
	if err := Create(path, []byte("old"), nil); err != nil {
		t.Fatal(err)
	}
	refuse := func(draft string) error { return errors.New(draft + ":3: no men") }
	for want, err := range map[string]error{
		"choose another name":                    Create(path, []byte("new"), nil),
		"was not saved:\n" + path + ":3: no men": Replace(path, []byte("new"), refuse),
		"there is no folder":                     Create(filepath.Join(folder, "missing", "a"), nil, nil),
		"it is a folder":                         Replace(folder, nil, nil),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	files, _ := os.ReadDir(folder)
	if data, _ := os.ReadFile(path); string(data) != "old" || len(files) != 1 {
		t.Errorf("the file holds %q, among %v", data, files)
	}
}
