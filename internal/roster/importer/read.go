package importer

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"s7tui/internal/disk"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
	"s7tui/internal/tomlfile"
)

// maxRows leaves room for a heading and a subtotal to every unit.
const maxRows = 3 * tomlfile.MaxEntries

var errTooManyRows = fmt.Errorf("past the limit of %d units, in at most %d lines", tomlfile.MaxEntries, maxRows)

// Read imports one file, in the words of the given rules.
func Read(path string, o Options, rules *rulebook.Rules) (Result, error) {
	data, err := disk.Read(path)
	if err != nil {
		return Result{}, fmt.Errorf("%s: %w", path, err)
	}
	return Parse(path, data, o, rules)
}

// Parse imports the contents of a file.
func Parse(path string, data []byte, o Options, rules *rulebook.Rules) (Result, error) {
	a := &army{options: o, rules: rules, file: tomlfile.ID(path), sums: map[int]bool{0: true}, ids: map[forces.UnitID]bool{}}
	err := a.read(strings.ToLower(filepath.Ext(path)), data)
	if err == nil {
		err = a.finish()
	}
	if err != nil {
		return Result{}, fmt.Errorf("%s: %w", path, err)
	}
	return a.Result, nil
}

func (a *army) read(extension string, data []byte) error {
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return a.readWorkbook(data)
	case extension == ".toml":
		return errors.New("a scenario needs no importing; give it to s7tui new")
	}
	source, err := decode(data)
	if err != nil {
		return err
	}
	delimiter, headed := sniff(source)
	if delimiter == 0 || !headed && !slices.Contains([]string{".csv", ".tsv"}, extension) && a.options.Map["name"] == "" {
		delimiter = '\n'
	}
	rows, err := split(source, delimiter, maxRows+1)
	switch {
	case err != nil:
		return err
	case len(rows) > maxRows:
		return errTooManyRows
	case delimiter == '\n':
		return a.readOutline(rows)
	}
	return a.readTable(rows)
}
