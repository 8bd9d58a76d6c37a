package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestImportingPage runs the manual's commands on its files, and looks for each line that it shows them print.
func TestImportingPage(t *testing.T) {
	page, err := os.ReadFile("../../docs/importing.md")
	if err != nil {
		t.Fatal(err)
	}
	var script strings.Builder
	for _, block := range regexp.MustCompile("(?s)```console\n(.*?)```").FindAllSubmatch(page, -1) {
		for line := range strings.Lines(string(block[1])) {
			if command, ok := strings.CutPrefix(line, "$ "); ok {
				script.WriteString("exec " + strings.ReplaceAll(command, `"`, "'"))
			} else {
				script.WriteString("stdout '^" + regexp.QuoteMeta(strings.TrimSpace(line)) + "$'\n")
			}
		}
	}
	if script.Len() == 0 {
		t.Fatal("the page has no examples")
	}
	for _, file := range regexp.MustCompile("(?s)`([\\w.]+)`:\n\n```\\w+\n(.*?)```").FindAllSubmatch(page, -1) {
		script.WriteString("-- " + string(file[1]) + " --\n" + string(file[2]))
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "importing.txtar"), []byte(script.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{Dir: dir})
}
