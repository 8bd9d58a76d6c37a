// Package games puts each game together from its parts. It is the one place that names them all.
package games

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/base"
	"s7tui/internal/engine/bertonian"
	"s7tui/internal/engine/called"
	"s7tui/internal/engine/cardlines"
	"s7tui/internal/engine/fuller"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/moralenapoleon"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/engine/parts"
	"s7tui/internal/engine/repeat"
	"s7tui/internal/engine/steps"
	"s7tui/internal/engine/system7"
	"s7tui/internal/engine/tracker"
	"s7tui/internal/engine/weather"
	"s7tui/internal/solo"
	"s7tui/internal/solo/tactics"
)

// All gives the game for each value of a rule set's `procedures` key, with the solo opponent where it can play.
var All = map[string]func(*solo.Weights) *engine.Book{
	"bertonian":       withOpponent(bertonian.Book, tactics.Game{Drill: bertonian.Drill(), Cards: bertonianHands}),
	"generic":         withOpponent(tableDriven, tactics.Game{}),
	"morale-napoleon": withOpponent(moralenapoleon.Book, tactics.Game{Drill: moralenapoleon.Drill()}),
	"system7":         withOpponent(system7.Book, tactics.Game{Drill: system7.Drill(), Reforms: true}),
	"tracker": func(*solo.Weights) *engine.Book {
		return onfield.Equip(steps.Teach(tracker.Book()), onfield.Drill{Paperish: true, Counts: true})
	},
}

var bertonianHands = &solo.Cards{
	Bid: bertonian.VerbBid, First: bertonian.VerbFirst, Activate: bertonian.VerbActivate, Done: bertonian.VerbDone,
	Left: bertonian.ActivationsLeft, Used: bertonian.Activated,
}

func withOpponent(game func() *engine.Book, known tactics.Game) func(*solo.Weights) *engine.Book {
	return func(weights *solo.Weights) *engine.Book {
		known := known
		known.Drill = known.Drill.Filled()
		drill := known.Drill
		drill.Part = parts.Compose(drill.Part, solo.OnField(&known))
		return onfield.Equip(steps.Teach(parts.Compose(game(), solo.Book(weights, &known))), drill)
	}
}

// tableDriven is the game that is nothing but its rule set's tables.
func tableDriven() *engine.Book {
	return parts.Compose(
		generic.Combat(), base.Book(), generic.Command(), generic.FixedOrder(), weather.Book(), repeat.Bombardment(),
		generic.Recovery(), called.Results(generic.Shake), fuller.Charges(), fuller.Trophies(),
		cardlines.Of(cardlines.Morale, cardlines.Move, cardlines.Range),
	)
}
