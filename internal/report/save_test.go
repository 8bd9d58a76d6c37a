package report

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSaveKeepsWhatItShould(t *testing.T) {
	const fresh = signature + "new"
	for name, c := range map[string]struct {
		old, want, refusal string
		mode               os.FileMode
		failure            error
	}{
		"a printout":     {old: signature + "old", want: fresh, mode: 0o600},
		"an empty file":  {want: fresh, mode: 0o600},
		"another page":   {old: "<!DOCTYPE html><p>Mine", refusal: "not an s7tui printout", mode: 0o600},
		"read-only":      {old: signature, refusal: "read-only", mode: 0o400},
		"a failed print": {old: signature + "old", refusal: "no ink", mode: 0o600, failure: errors.New("no ink")},
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			path := filepath.Join(folder, "page.html")
			if err := os.WriteFile(path, []byte(c.old), c.mode); err != nil {
				t.Fatal(err)
			}
			err := Save(path, func(w io.Writer) error {
				_, err := io.WriteString(w, fresh)
				return errors.Join(err, c.failure)
			})
			if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
				t.Errorf("got %v, want %q", err, c.refusal)
			}
			if c.refusal != "" {
				c.want = c.old
			}
			got, _ := os.ReadFile(path)
			if files, _ := os.ReadDir(folder); string(got) != c.want || len(files) != 1 {
				t.Errorf("the file holds %q, among %v", got, files)
			}
		})
	}
}
