package game

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/bertonian"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/moralenapoleon"
	"s7tui/internal/engine/system7"
	"s7tui/internal/engine/tracker"
	"s7tui/internal/rules"
	"s7tui/internal/solo"
)

// books gives the procedures for each value of a rule set's `procedures` key.
var books = rules.Books{
	"bertonian":       solo.Join(bertonian.Book(), soloTables),
	"generic":         solo.Join(generic.Book(), soloTables),
	"morale-napoleon": solo.Join(moralenapoleon.Book(), soloTables),
	"system7":         solo.Join(system7.Book(), soloTables),
	"tracker":         tracker.Book(),
}

// Opening is a new game's state with no record kept, for tests that drive the engine themselves.
func Opening(settings Settings) (*engine.State, error) {
	g, err := Scratch(settings)
	if err != nil {
		return nil, err
	}
	return g.state, nil
}
