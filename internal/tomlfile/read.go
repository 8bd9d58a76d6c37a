// Package tomlfile reads TOML into an ordered tree in which every key knows its file and line, and decodes the
// tree into structs, reporting every problem at once.
package tomlfile

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"

	"s7tui/internal/disk"
	"s7tui/internal/engine/forces"
	"s7tui/internal/text"
)

// The limits on a file.
const (
	MaxDepth   = forces.MaxDepth
	MaxEntries = forces.MaxUnits // in one list or table
	MaxName    = forces.MaxName
	MaxNumber  = 1_000_000
)

// ID is what a file goes by: its base name without the extension.
func ID(path string) string {
	base := filepath.Base(path)
	return text.Clean(strings.TrimSuffix(base, filepath.Ext(base)))
}

// Read reads a file by its path.
func Read(path string) (*Node, error) {
	data, err := disk.Read(path)
	if err != nil {
		return nil, refusal(path, err.Error())
	}
	return Parse(path, data)
}

// Parse reads the contents of a file.
func Parse(file string, data []byte) (*Node, error) {
	source, ok := text.Decode(data)
	if !ok {
		return nil, refusal(file, "not a text file; save it as plain text in TOML form")
	}
	root, err := parse(file, source)
	if err != nil && strings.Contains(source, noBreakSpace) { // as in text copied from a web page
		return parse(file, strings.ReplaceAll(source, noBreakSpace, " "))
	}
	return root, err
}

const noBreakSpace = "\u00a0"

func parse(file, source string) (*Node, error) {
	root, err := locate(file, source)
	if err != nil {
		return nil, err
	}
	var values map[string]any
	if _, err := toml.Decode(source, &values); err != nil {
		return nil, syntaxError(file, source, err)
	}
	root.fill(values)
	return root, nil
}

func syntaxError(file, source string, err error) error {
	var syntax toml.ParseError
	if !errors.As(err, &syntax) {
		return refusal(file, err.Error())
	}
	// The parser's own line is one too many when the fault is a line break.
	line := 1 + strings.Count(source[:max(0, min(syntax.Position.Start, len(source)))], "\n")
	switch written := strings.Split(source, "\n")[line-1]; {
	case strings.ContainsAny(written, "“”‘’") && !strings.ContainsAny(written, `"'`):
		syntax.Message += `; use straight quotes (") in place of curly ones`
	case strings.HasPrefix(written, "```"):
		syntax.Message += "; delete this line, which is not TOML"
	case strings.Contains(written, `\`) && strings.Contains(written, `"`):
		syntax.Message += "; write a path with / in place of \\"
	}
	return Errors{{File: file, Line: line, Key: syntax.LastKey, Cause: syntax.Message}}
}
