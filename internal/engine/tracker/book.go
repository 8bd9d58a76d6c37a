// Package tracker keeps the books for a game played from a paper rule book. The referee types every outcome.
package tracker

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/base"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/parts"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

const (
	keyTest   engine.Key = "test"
	keyCaught engine.Key = "caught"
)

var paramLoss = engine.Arg{Name: generic.KeyLoss, Kind: engine.KindCount, Help: "what the enemy loses"}

// Book is the game that a rule set gets with procedures = "tracker".
func Book() *engine.Book {
	own := &engine.Book{
		Procedures: []*engine.Procedure{fire(), charge(), react(), melee(), morale(), rally(), move(), pursue(), hold()},
		Additions:  []engine.Addition{{Before: refuseDice}},
		EnterPhase: generic.EnterPhase,
	}
	return parts.Compose(own, base.Book())
}

func refuseDice(d *engine.Draft, c engine.Command) {
	if !c.Luck.Empty() {
		d.Reject("%s rolls nothing and reads no dice or cards: look the result up in your rule book, and type that", d.Rules.Name)
	}
}

// result is the argument in which the referee says how something came out.
func result(outcomes ...rulebook.Outcome) engine.Arg {
	return engine.Arg{Name: "result", Kind: engine.KindWord, Help: "the result", Choices: engine.Fixed(outcomes...)}
}

// named writes the acting units as a list, with the form of a regular verb that agrees with them.
func named(d *engine.Draft, c engine.Command, verb string) speech.Mention {
	if len(c.Units) == 1 {
		verb += "s"
	}
	return speech.Mention{Words: listed(d, c.Units).Words + " " + verb, Units: c.Units}
}

func listed(d *engine.Draft, ids []forces.UnitID) speech.Mention {
	var names []string
	for _, id := range ids {
		names = append(names, d.Unit(id).String())
	}
	return speech.Mention{Words: wording.And(names), Units: ids}
}

// from words the distance of an attack, if one was given. It is only recorded.
func from(d *engine.Draft, span rulebook.Span) string {
	switch {
	case !span.Given:
		return ""
	case span.Band != "":
		return " from " + string(span.Band) + " range"
	}
	return " from " + d.Rules.Length(span.Length)
}

// engage reveals the units of an attack, and marks the attackers for their cards.
func engage(d *engine.Draft, c engine.Command, target forces.UnitID, mark forces.Mark) {
	generic.Reveal(d, append(slices.Clone(c.Units), target)...)
	for _, id := range c.Units {
		d.Mark(id, mark, 1)
	}
}

// inflict takes a typed loss from a unit, and returns as much of it as the unit had to lose.
func inflict(d *engine.Draft, id forces.UnitID, typed engine.Value) int {
	loss := int(typed.Number)
	taken := generic.CappedLoss(d, d.Unit(id), loss)
	if taken > 0 {
		d.Say("%d loses %s.", id, d.Rules.Points(taken)).Weigh(speech.Notable)
		generic.Casualties(d, id, loss)
	}
	return taken
}
