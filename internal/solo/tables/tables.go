// Package tables reads the solo opponent's weights, which it is then given: it reads nothing while it decides.
package tables

import (
	_ "embed"
	"slices"

	"s7tui/internal/rulebook"
	"s7tui/internal/solo"
	"s7tui/internal/tomlfile"
)

//go:embed tables.toml
var bundled []byte

// Load reads the bundled tables, with the user's own file, if there is one, laid over them.
func Load(own *tomlfile.Node) (*solo.Tables, error) {
	root, err := tomlfile.Parse("tables.toml", bundled)
	if err != nil {
		return nil, err
	}
	if own != nil {
		root.Merge(own)
	}
	var t solo.Tables
	var problems tomlfile.Problems
	root.Decode(&t, tomlfile.Style{}, &problems)
	for key, levels := range solo.TableKeys() {
		checkKeys(root.Get(key), levels, &problems)
	}
	return &t, problems.Err()
}

// checkKeys catches a misspelt name at any level of a table, which would otherwise weigh nothing.
func checkKeys(table *tomlfile.Node, levels [][]string, problems *tomlfile.Problems) {
	for _, key := range table.Keys() {
		at := table.Get(key)
		switch {
		case !tomlfile.OneOf(problems, at, "name", key, levels[0]):
		case len(levels) > 1:
			checkKeys(at, levels[1:], problems)
		case at.Text() != "" && slices.Contains(at.Trail(), "shape"):
			tomlfile.OneOf(problems, at, "shape", rulebook.Shape(at.Text()), rulebook.Shapes)
		}
	}
}
