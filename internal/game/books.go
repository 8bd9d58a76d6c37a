package game

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/bertonian"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/moralenapoleon"
	"s7tui/internal/engine/system7"
	"s7tui/internal/engine/tracker"
	"s7tui/internal/rules"
)

// books gives the procedures for each value of a rule set's `procedures` key.
var books = rules.Books{
	"bertonian":       bertonian.Book(),
	"generic":         generic.Book(),
	"morale-napoleon": moralenapoleon.Book(),
	"system7":         system7.Book(),
	"tracker":         tracker.Book(),
}

// Opening is a new game's state and procedures with no record kept, for tests that drive the engine themselves.
func Opening(settings Settings) (*engine.State, *engine.Book, error) {
	g, err := Scratch(settings)
	if err != nil {
		return nil, nil, err
	}
	return g.state, g.book, nil
}
