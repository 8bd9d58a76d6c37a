package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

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
