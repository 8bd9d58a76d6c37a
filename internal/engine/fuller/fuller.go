// Package fuller holds the house options that bring a fight nearer to what happens on a table: squares that fail,
// gunners who shelter, and trophies.
package fuller

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/cardlines"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

// Charges is the part for a game in which units react to charges.
func Charges() *engine.Book {
	return &engine.Book{
		Additions: []engine.Addition{
			{Verbs: []rulebook.Verb{generic.VerbReact}, Around: react},
			{Verbs: []rulebook.Verb{generic.VerbFire, generic.VerbMove, generic.VerbForm, "limber"}, Before: engine.Each(refuseSheltering)},
		},
		Needs: engine.Needs{OptionalNumbers: []rulebook.NumberID{
			numberSquareNeeds, numberSquareClose, numberSquareHaste, numberSquareFlank, numberShelterTurns,
		}},
		Activities: []engine.Activity{{Verb: generic.VerbFire, Done: sheltering}, {Verb: generic.VerbMove, Done: sheltering}},
		Card:       cardlines.Of(shelterField).Card,
	}
}

func react(d *engine.Draft, c engine.Command, usual func(*engine.Draft, engine.Command)) {
	switch u, reaction := d.Unit(c.Units[0]), rulebook.Reaction(c.Word); {
	case reaction == rulebook.Shelter:
		shelter(d, u)
	case reaction == rulebook.FormSquare && d.Enabled(optionSquare) && u.Formation != rulebook.Square:
		trySquare(d, u, c, usual)
	default:
		usual(d, c)
	}
}
