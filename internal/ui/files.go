package ui

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	shellEscape = regexp.MustCompile(`\\([ !"#$&'()*,;<>?\[\]{}|])`)
	driveInURL  = regexp.MustCompile(`^/[A-Za-z]:`)
)

// typedPath reads a path as people type it and as terminals drop it in: quoted, escaped, as a URL, from ~, or with
// the other system's slashes. A relative one is taken from a folder.
func typedPath(typed, folder string) string {
	path := strings.TrimSpace(typed)
	if rest, ok := strings.CutPrefix(path, "& '"); ok { // PowerShell
		path = strings.ReplaceAll("'"+rest, "''", "'")
	}
	if last := len(path) - 1; last > 0 && path[0] == path[last] && strings.ContainsRune(`"'`, rune(path[0])) {
		path = strings.ReplaceAll(path[1:last], `'\''`, "'")
	}
	if link, err := url.Parse(path); err == nil && link.Scheme == "file" {
		if path = link.Path; driveInURL.MatchString(path) {
			path = path[1:]
		}
	}
	whole := func(path string) string {
		if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/")) {
			return filepath.Join(home, path[1:])
		}
		if filepath.VolumeName(path) != "" || path != "" && os.IsPathSeparator(path[0]) {
			return filepath.Clean(path)
		}
		return filepath.Join(folder, path)
	}
	if _, err := os.Stat(whole(path)); err == nil || os.IsPathSeparator('\\') {
		return whole(path)
	}
	return whole(strings.ReplaceAll(shellEscape.ReplaceAllString(path, "$1"), `\`, "/"))
}

// browser finds a file: by walking through folders, or by its path.
type browser struct {
	*theme
	*asker
	title, words string
	likely       []string // the extensions to list first
	first        []answer // listed above the files
	back         func()
	take         func(path string) error
}

func (b browser) open(folder string) error {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	here := b.listing(folder)
	p := newPicker(b.theme, b.title, b.words+" Pick it, or type, paste or drag in its path.\nIn "+folder, func(typed string) []answer {
		if strings.TrimSpace(typed) == "" {
			return slices.Concat(b.first, here, []answer{{"..", "the folder above", func() error { return b.open(filepath.Dir(folder)) }}})
		}
		path := typedPath(typed, folder)
		if info, err := os.Stat(path); err == nil {
			return []answer{b.entry(path, info.IsDir())}
		}
		if filepath.Dir(path) == folder {
			return narrowing(here)(filepath.Base(path))
		}
		return narrowing(b.listing(filepath.Dir(path)))(filepath.Base(path))
	})
	p.back, p.accept = b.back, func(typed string) error { return fmt.Errorf("there is no file %s", typedPath(typed, folder)) }
	return b.ask(p)
}

// listing puts likely files first, then folders. Devices and pipes are left out, since reading one might never end.
func (b browser) listing(folder string) []answer {
	entries, _ := os.ReadDir(folder) // one that cannot be read shows as empty
	var likely, files, folders []answer
	for _, e := range entries {
		path := filepath.Join(folder, e.Name())
		switch info, err := os.Stat(path); {
		case err != nil, strings.HasPrefix(e.Name(), "."):
		case info.IsDir():
			folders = append(folders, b.entry(path, true))
		case !info.Mode().IsRegular():
		case slices.Contains(b.likely, strings.ToLower(filepath.Ext(path))):
			likely = append(likely, b.entry(path, false))
		default:
			files = append(files, b.entry(path, false))
		}
	}
	return slices.Concat(likely, folders, files)
}

func (b browser) entry(path string, isFolder bool) answer {
	if isFolder {
		return answer{filepath.Base(path), "folder", func() error { return b.open(path) }}
	}
	return answer{label: filepath.Base(path), take: func() error {
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not an ordinary file", path)
		}
		return b.take(path)
	}}
}
