package tomlfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"s7tui/internal/text"
)

const extension = ".toml"

// Kind is what a file holds.
type Kind string

// The kinds of file.
const (
	RuleSet  Kind = "rule set"
	Scenario Kind = "scenario"
)

// Kind tells a file's kind by its keys.
func (n *Node) Kind() Kind {
	has := func(keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return n.GetLoosely(key).Given() })
	}
	if n.GetLoosely("unit").kind == list || !has("extends", "procedures") && has("unit", "side", "general", "objective", "briefing", "rules", "turns") {
		return Scenario
	}
	return RuleSet
}

// Folder is where the user keeps files of this kind.
func (k Kind) Folder() string {
	return filepath.Join(xdg.ConfigHome, "s7tui", strings.ReplaceAll(string(k), " ", "")+"s")
}

// Own lists the paths of the user's files: those in the kind's folder, then those of its kind in the folder above.
// One there that cannot be read counts as a rule set, so that its fault is seen.
func (k Kind) Own() []string {
	loose := slices.DeleteFunc(filesIn(filepath.Dir(k.Folder())), func(path string) bool {
		root, err := Read(path)
		return err != nil && k != RuleSet || err == nil && root.Kind() != k
	})
	return append(filesIn(k.Folder()), loose...)
}

func filesIn(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder) // most users have no such folder
	for _, e := range entries {
		if !e.IsDir() && !strings.HasPrefix(e.Name(), ".") && strings.EqualFold(filepath.Ext(e.Name()), extension) {
			paths = append(paths, filepath.Join(folder, e.Name()))
		}
	}
	return paths
}

// Find returns the path of the user's file of that name, or "".
func (k Kind) Find(name string) string {
	if name == "" || strings.ContainsAny(name, `/\`) {
		return ""
	}
	for _, path := range k.Own() {
		if text.Slug(ID(path)) == text.Slug(name) {
			return path
		}
	}
	return ""
}

// Shelf is the bundled files of one kind and the user's own, each known by its name without the extension.
type Shelf struct {
	Files fs.FS
	Holds Kind
	First string // the name to list first
}

// Names lists the bundled names.
func (s Shelf) Names() []string {
	files, _ := fs.Glob(s.Files, "*"+extension) // fails only on a malformed pattern
	names := []string{s.First}
	for _, file := range files {
		if name := strings.TrimSuffix(file, extension); name != s.First {
			names = append(names, name)
		}
	}
	return names
}

// Has reports whether a name is a bundled one. It wins over a file of that name, which "./name" reaches.
func (s Shelf) Has(name string) bool { return slices.Contains(s.Names(), text.Slug(name)) }

// Beside makes a name or path that a file gives into one that Open takes. A path starts from that file's folder.
func (s Shelf) Beside(file, nameOrPath string) string {
	if s.Has(nameOrPath) || s.Holds.Find(nameOrPath) != "" || filepath.IsAbs(nameOrPath) {
		return nameOrPath
	}
	path := filepath.Join(filepath.Dir(file), strings.ReplaceAll(nameOrPath, `\`, "/"))
	if s.Has(path) || s.Holds.Find(path) != "" { // joining has dropped the "./" that marks it as a file
		return "./" + path
	}
	return path
}

// Open reads a bundled file or one of the user's by name, or any other by path, with or without its extension.
func (s Shelf) Open(nameOrPath string) (*Node, error) {
	if s.Has(nameOrPath) {
		file := text.Slug(nameOrPath) + extension
		data, err := fs.ReadFile(s.Files, file)
		if err != nil {
			return nil, err
		}
		return Parse(file, data)
	}
	for _, path := range []string{cmp.Or(s.Holds.Find(nameOrPath), nameOrPath), nameOrPath + extension} {
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			return Read(path)
		}
	}
	names := s.Names()
	for _, path := range s.Holds.Own() {
		names = append(names, ID(path))
	}
	return nil, refusal(nameOrPath, fmt.Sprintf("no such file, and no %s of that name (%s)%s",
		s.Holds, strings.Join(names, ", "), text.Suggest(ID(nameOrPath), names)))
}
