package report

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"s7tui/internal/disk"
)

// signature is how pages/shell.html begins, and so how a page of ours is told from any other file.
const signature = `<!DOCTYPE html><html lang="en-GB"><head><meta charset="utf-8"><meta name="generator" content="s7tui">`

// Save writes a printout or a report to a file, whole or not at all. It replaces an earlier one or an empty file,
// and refuses to replace anything else.
func Save(path string, write func(io.Writer) error) error {
	var page bytes.Buffer
	if err := write(&page); err != nil {
		return err
	}
	old, err := os.Stat(path)
	if err != nil {
		return disk.Create(path, page.Bytes(), nil)
	}
	if old.Mode().IsRegular() { // Replace refuses any other kind
		if err := checkOurs(path); err != nil {
			return fmt.Errorf("%s was not written: %w", path, err)
		}
	}
	return disk.Replace(path, page.Bytes(), nil)
}

func checkOurs(path string) error {
	signatures := []string{signature, markdownSignature, csvSignature}
	start, err := disk.Head(path, len(strings.Join(signatures, "")))
	if err != nil || len(start) == 0 {
		return err
	}
	for _, s := range signatures {
		if bytes.HasPrefix(start, []byte(s)) {
			return nil
		}
	}
	return errors.New("it exists and is not an s7tui printout or report; choose another name")
}
