package game

import (
	"s7tui/internal/roster"
	"s7tui/internal/roster/importer"
)

// The importer's types, for those who reach it through a game.
type (
	ImportOptions = importer.Options
	Imported      = importer.Result
	Guess         = importer.Guess
	Skipped       = importer.Skipped
	Ambiguous     = importer.Ambiguous
)

// Import reads an order of battle. Where columns are in doubt, the error wraps an *Ambiguous.
func Import(path string, o ImportOptions) (Imported, error) { return importer.Read(path, o) }

// ScenarioOf makes one scenario of imported armies.
func ScenarioOf(name string, imports ...Imported) *roster.Scenario {
	s := &roster.Scenario{Name: name}
	for _, imported := range imports {
		s.Units = append(s.Units, imported.Units...)
		s.Generals = append(s.Generals, imported.Generals...)
	}
	return s
}
