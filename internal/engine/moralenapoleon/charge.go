package moralenapoleon

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// charge is a rolled move that ends in contact.
func charge() *engine.Procedure {
	p := generic.Charge(generic.Charging{
		Params: manoeuvres,
		Reach: func(d *engine.Draft, u *forces.Unit, c engine.Command, charge *forces.Charge) {
			own, _ := d.Apportion(c.Facts, true)
			charge.Reach = rollMove(d, u, c, rulebook.Forward, own)
			charge.Distance = c.Span.Of(charge.Reach)
			cover(d, u.ID, min(charge.Distance, charge.Reach))
			if c.Has(generic.KeyForm) {
				d.CheckBans(generic.VerbCharge, d.Situation(d.Unit(u.ID), d.Unit(c.Target), c.Facts))
			}
			if c.Span.Band != "" && charge.Reach == 0 {
				d.Reject("%s has no move in which to charge", u)
			}
		},
		Declared: func(d *engine.Draft, charge forces.Charge) {
			d.Say("%d rolled a move of %s.", charge.Unit, d.Rules.Length(charge.Reach))
		},
	})
	return p.Refusing(idleWhileUnformed("7.0.2 e", "charge"))
}

func react() *engine.Procedure {
	p := generic.React(square)
	answer := p.Do
	p.Do = func(d *engine.Draft, c engine.Command) {
		u, reaction := d.Unit(c.Units[0]), rulebook.Reaction(c.Word)
		if reaction == rulebook.CounterCharge || reaction == rulebook.Evade {
			if u.Disordered {
				d.Forbid(generic.Published("7.0.2 e"), "%s is %s and may not move", u, d.Rules.Words.Disordered)
			}
			d.CheckBans(generic.VerbMove, d.Situation(u, nil, nil))
		}
		answer(d, c)
		if reaction == rulebook.Evade { // 7.0.1 b: whoever falls back ends Unformed
			generic.Disorder(d, u.ID)
			d.Say("%d is %s.", u.ID, d.Rules.Words.Disordered).Weigh(speech.Notable)
		}
	}
	return p
}

// square is 9.2 b: infantry needs the cavalry to have a long run.
func square(d *engine.Draft, u *forces.Unit, _ forces.Charge) {
	generic.CanSquare(d, u)
	run := d.Rules.Number(numberSquareRun)
	horse := slices.DeleteFunc(d.ChargesOn(u.ID), func(c forces.Charge) bool { return d.Arm(d.Unit(c.Unit)) != rulebook.Cavalry })
	tooNear := slices.IndexFunc(horse, func(c forces.Charge) bool { return !c.Distance.Over(c.Reach * run.Distance()) })
	reaction := rulebook.FormSquare
	switch {
	case u.Formation == rulebook.Square:
		d.Say("%s stands in square.", u)
	case tooNear >= 0:
		c := horse[tooNear]
		reaction = rulebook.Stand
		generic.Disorder(d, u.ID)
		d.Say("%s has no time to form square, and is %s: %d covers only %s of its %s.",
			u, d.Rules.Words.Disordered, c.Unit, d.Rules.Length(c.Distance), d.Rules.Length(c.Reach))
	default:
		if len(horse) == 0 {
			d.Forbid(run.Origin, "%s may form square under a charge only against cavalry", u)
		}
		d.SetFormation(u.ID, rulebook.Square)
		d.Say("%s forms square.", u)
	}
	generic.Answer(d, u.ID, reaction)
}
