// Package games puts each game together from its parts. It is the one place that names them all.
package games

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/base"
	"s7tui/internal/engine/bertonian"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/moralenapoleon"
	"s7tui/internal/engine/system7"
	"s7tui/internal/engine/tracker"
	"s7tui/internal/solo"
)

// Books gives the game for each value of a rule set's `procedures` key, with the solo opponent where it can play.
func Books(weights *solo.Weights) map[string]*engine.Book {
	hands := &solo.Cards{
		Bid: bertonian.VerbBid, First: bertonian.VerbFirst, Activate: bertonian.VerbActivate, Done: bertonian.VerbDone,
		Left: bertonian.ActivationsLeft,
	}
	return map[string]*engine.Book{
		"bertonian":       engine.Compose(bertonian.Book(), solo.Book(weights, hands)),
		"generic":         engine.Compose(tableDriven(), solo.Book(weights, nil)),
		"morale-napoleon": engine.Compose(moralenapoleon.Book(), solo.Book(weights, nil)),
		"system7":         engine.Compose(system7.Book(), solo.Book(weights, nil)),
		"tracker":         tracker.Book(),
	}
}

// tableDriven is the game that is nothing but its rule set's tables.
func tableDriven() *engine.Book {
	return engine.Compose(
		generic.Combat(), base.Book(), generic.Command(), generic.FixedOrder(), generic.Weather(), generic.Repeating(),
		generic.Recovery(), generic.CardLines(generic.MoraleField, generic.MoveField, generic.RangeField),
	)
}
