// Package importer reads an order of battle from a spreadsheet, a delimited file or an indented list.
package importer

import (
	"fmt"
	"strings"

	"s7tui/internal/roster"
)

// Options are what the user says about a file.
type Options struct {
	Side       string            // the side's name, unless the file holds two
	Map        map[string]string // field → column, by name or by number from 1, or "none"
	MenPerBase int               // turns bases into men; 0 leaves them as strength
}

// Result is what a file held.
type Result struct {
	Units    []roster.Unit
	Generals []roster.General
	Guesses  []Guess
	Skipped  []Skipped
	Warnings []string
}

// Guess is something that the file did not say outright.
type Guess struct {
	Line int    `json:"line"`
	Unit string `json:"unit"`
	Text string `json:"text"`
}

// Skipped is a line that gave no unit, command or general.
type Skipped struct {
	Line   int    `json:"line"`
	Text   string `json:"text"`
	Reason string `json:"reason"`
}

// Ambiguous says that more than one column could hold a field. Any candidate will do as a value in Options.Map.
type Ambiguous struct {
	Field      string
	Candidates []string
}

func (a *Ambiguous) Error() string {
	return fmt.Sprintf(`it is not clear which column gives %s; it could be "%s". Say which, as in --map "%s=%s"`,
		a.Field, strings.Join(a.Candidates, `" or "`), a.Field, a.Candidates[0])
}
