// Command release builds s7tui's archives and their checksums. Run it from the top of the repository.
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// target is a system and a processor, as GOOS/GOARCH.
type target string

var targets = []target{"linux/amd64", "windows/amd64", "darwin/arm64", "linux/arm64", "windows/arm64", "darwin/amd64"}

const sumsFile = "SHA256SUMS"

// A version goes into file names and the linker's flags.
var validVersion = regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+_-]*$`)

func main() {
	version := flag.String("version", "", "the `VERSION` to stamp (default: what git describe says)")
	out := flag.String("o", "dist", "the `FOLDER` to write to")
	flag.Parse()
	if err := release(*version, *out, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// release builds the named targets, or all of them.
func release(version, out string, names []string) error {
	chosen := targets
	if len(names) > 0 {
		chosen = nil
	}
	for _, name := range names {
		if !slices.Contains(targets, target(name)) {
			return fmt.Errorf("%q is not one of %s", name, targets)
		}
		chosen = append(chosen, target(name))
	}
	if version == "" {
		described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
		if err != nil {
			return fmt.Errorf("git cannot name this version, so give -version: %w", err)
		}
		version = strings.TrimSpace(string(described))
	}
	if !validVersion.MatchString(version) {
		return fmt.Errorf("version %q may hold only letters, digits and .+_-", version)
	}
	manual, err := readManual(os.DirFS("."))
	if err != nil {
		return fmt.Errorf("run this from the top of the repository: %w", err)
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, t := range chosen {
		program, err := t.build(version)
		if err != nil {
			return fmt.Errorf("building for %s: %w", t, err)
		}
		name, archive, err := t.pack(version, append([]file{program}, manual...))
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o644)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, sumsFile), sums.Bytes(), 0o644)
}

// readManual reads the pages and all that they link to.
func readManual(root fs.FS) (files []file, err error) {
	for _, top := range []string{"README.md", "LICENSE", "docs", "internal/solo/tables/tables.toml", "scenarios/barrosa.tracker.txt"} {
		err = errors.Join(err, fs.WalkDir(root, top, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
				return err
			}
			data, err := fs.ReadFile(root, path)
			files = append(files, file{path, 0o644, data})
			return err
		}))
	}
	return files, err
}

func (t target) windows() bool { return strings.HasPrefix(string(t), "windows/") }

func (t target) build(version string) (file, error) {
	program := file{name: "s7tui", mode: 0o755}
	if t.windows() {
		program.name += ".exe"
	}
	scratch, err := os.MkdirTemp("", "s7tui-release")
	if err != nil {
		return program, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // the system clears up what is left
	path := filepath.Join(scratch, program.name)
	system, processor, _ := strings.Cut(string(t), "/")
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w -X main.released="+version, "-o", path, "./cmd/s7tui")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return program, err
	}
	program.data, err = os.ReadFile(path)
	return program, err
}
