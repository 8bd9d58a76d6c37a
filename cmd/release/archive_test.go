package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTarKeepsTheProgramExecutable(t *testing.T) {
	name, data, err := target("darwin/arm64").pack("v1", []file{{"s7tui", 0o755, []byte("program")}})
	check(t, err)
	plain, err := gzip.NewReader(bytes.NewReader(data))
	check(t, err)
	archive := tar.NewReader(plain)
	header, err := archive.Next()
	check(t, err)
	body, err := io.ReadAll(archive)
	check(t, err)
	if name != "s7tui-v1-darwin-arm64.tar.gz" || header.Name != "s7tui-v1-darwin-arm64/s7tui" || header.Mode != 0o755 || string(body) != "program" {
		t.Errorf("%s holds %s, mode %o: %q", name, header.Name, header.Mode, body)
	}
}

func TestWindowsGetsAZip(t *testing.T) {
	name, data, err := target("windows/amd64").pack("v1", []file{{"docs/keys.md", 0o644, []byte("page")}})
	check(t, err)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	check(t, err)
	body, err := fs.ReadFile(archive, "s7tui-v1-windows-amd64/docs/keys.md")
	check(t, err)
	if name != "s7tui-v1-windows-amd64.zip" || string(body) != "page" {
		t.Errorf("%s holds %q", name, body)
	}
}

func TestTheManualsLinksStayInsideTheArchive(t *testing.T) {
	files, err := readManual(os.DirFS("../.."))
	check(t, err)
	link := regexp.MustCompile(`\]\(([^):#]+)[)#]`)
	followed := 0
	for _, page := range files {
		for _, match := range link.FindAllSubmatch(page.data, -1) {
			target := path.Join(path.Dir(page.name), string(match[1]))
			followed++
			if !slices.ContainsFunc(files, func(f file) bool { return f.name == target }) {
				t.Errorf("%s links to %s, which is not packed", page.name, target)
			}
		}
	}
	if followed == 0 {
		t.Error("no link was found")
	}
}
