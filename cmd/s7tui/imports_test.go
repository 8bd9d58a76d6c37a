package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers are the folders of internal. Each may import only those in earlier rows.
var layers = [][]string{
	{"disk", "text", "wording"},
	{"rulebook"},
	{"engine"},
	{"view"},
	{"entry", "picture", "tomlfile"},
	{"rules", "solo"},
	{"roster"},
	{"journal"},
	{"library"},
	{"game"},
	{"reference", "report", "web", "enginetest"},
	{"ui"},
}

func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(row []string) bool { return slices.Contains(row, folder) })
}

// forbidden says why a folder of internal may not import a package, or returns "".
func forbidden(folder, imported string) string {
	root, _, _ := strings.Cut(imported, "/")
	inner, internal := strings.CutPrefix(imported, "s7tui/internal/")
	other, _, _ := strings.Cut(inner, "/")
	switch {
	case layerOf(folder) < 0:
		return "its folder has no place in the layers"
	case internal && other != folder && layerOf(other) >= layerOf(folder):
		return "imports run one way"
	case folder == "engine" && (strings.Contains(root, ".") || slices.Contains([]string{"os", "io", "time", "net", "syscall"}, root)):
		return "the engine knows no file, clock or terminal"
	case folder != "ui" && strings.Contains(imported, "charmbracelet"):
		return "Charm stays in ui"
	}
	return ""
}

func TestImportsRunOneWay(t *testing.T) {
	internal := filepath.Join(top, "internal")
	err := fs.WalkDir(os.DirFS(internal), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(internal, name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		folder, _, _ := strings.Cut(name, "/")
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
			if why := forbidden(folder, imported); why != "" {
				t.Errorf("internal/%s imports %s: %s", name, imported, why)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
