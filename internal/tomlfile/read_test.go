package tomlfile

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTextFromAWebPageOrAWordProcessor(t *testing.T) {
	if s, err := read("Name\u00a0=\u00a0'Foot'"); err != nil || s.Name != "Foot" {
		t.Errorf("got %q, %v", s.Name, err)
	}
	for source, want := range map[string]string{
		"name = “Foot”": "straight quotes", "```toml\n": "delete this line", `name = "C:\Users"`: "path with /",
	} {
		if _, err := read(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}

func TestAFilePastTheLimitIsRefusedByName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.toml")
	for size, want := range map[int]string{16 << 20: "<nil>", 16<<20 + 1: path + ": past the limit of 16 MiB for a file"} {
		if err := os.WriteFile(path, bytes.Repeat([]byte("#"), size), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Read(path); fmt.Sprint(err) != want {
			t.Errorf("%d bytes: got %v, want %s", size, err, want)
		}
	}
}
