package fuller

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

const optionSquare rulebook.OptionID = "squares_fail"

const (
	numberSquareNeeds rulebook.NumberID = "square-needs" // on two dice
	numberSquareClose rulebook.NumberID = "square-close" // the share of its reach within which a charger is close
	numberSquareHaste rulebook.NumberID = "square-haste"
	numberSquareFlank rulebook.NumberID = "square-flank"
)

const formed rulebook.Outcome = "formed"

// trySquare rolls before the game's own way of forming square is followed. The worst of the charges counts.
func trySquare(d *engine.Draft, u *forces.Unit, c engine.Command, form func(*engine.Draft, engine.Command)) {
	generic.CanSquare(d, u)
	needs := d.Rules.Number(numberSquareNeeds)
	w := speech.Working{Label: "Forming square", Unit: u.ID, Origin: needs.Origin}
	against := func(id rulebook.NumberID, label string, holds func(forces.Charge) bool) {
		if n := d.Rules.Number(id); slices.ContainsFunc(d.ChargesOn(u.ID), holds) {
			w.Modifiers = append(w.Modifiers, rulebook.Modifier{Label: label, Value: -n.Int(), Origin: n.Origin})
		}
	}
	against(numberSquareHaste, "the charge is close", func(c forces.Charge) bool {
		return !c.Distance.Over(c.Reach * d.Rules.Number(numberSquareClose).Distance())
	})
	against(numberSquareFlank, "charged in the flank", func(c forces.Charge) bool { return slices.Contains(c.Against, generic.FactFlank) })
	faces, pips := d.Roll(luck.Throw{Dice: rulebook.Dice{Count: 2, Sides: 6}}, generic.RollOf(u.ID, "square"))
	total := pips + w.Modifiers.Sum()
	w.Dice = faces
	d.Explain(w, "%d %+d = %d, and it needs %d", pips, w.Modifiers.Sum(), total, needs.Int())
	if total >= needs.Int() {
		form(d, c)
	} else {
		generic.Disorder(d, u.ID)
		generic.Answer(d, u.ID, rulebook.Stand)
		d.Say("%s fails to form square in time, and is caught %s.", u, d.Rules.Words.Disordered).Weigh(speech.Notable)
		generic.SayContact(d, d.ChargesOn(u.ID))
	}
	if d.Unit(u.ID).Formation == rulebook.Square {
		d.Conclude(formed)
	} else {
		d.Conclude(generic.Failed)
	}
}
