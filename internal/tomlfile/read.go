// Package tomlfile reads TOML into an ordered tree in which every key knows its file and line, and decodes the
// tree into structs, reporting every problem at once.
package tomlfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"

	"s7tui/internal/engine"
	"s7tui/internal/text"
)

// The limits on a file.
const (
	MaxBytes   = 16 << 20
	MaxDepth   = engine.MaxDepth
	MaxEntries = engine.MaxUnits // in one list or table
	MaxName    = engine.MaxName
	MaxNumber  = 1_000_000
)

// ID is what a file goes by: its base name without the extension.
func ID(path string) string {
	base := filepath.Base(path)
	return text.Clean(strings.TrimSuffix(base, filepath.Ext(base)))
}

// readFile stops one byte past the limit, which is enough for Parse to refuse the file.
func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(f, MaxBytes+1))
	return data, errors.Join(err, f.Close())
}

// Parse reads the contents of a file.
func Parse(file string, data []byte) (*Node, error) {
	if len(data) > MaxBytes {
		return nil, refusal(file, fmt.Sprintf("past the limit of %d MiB for a file", MaxBytes>>20))
	}
	source, err := toUTF8(data)
	if err != nil {
		return nil, refusal(file, err.Error())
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

// toUTF8 accepts the encodings and line ends that Windows editors save.
func toUTF8(data []byte) (string, error) {
	source, ok := text.Decode(data)
	if !ok {
		return "", errors.New("not a text file; save it as plain text in TOML form")
	}
	return source, nil
}
