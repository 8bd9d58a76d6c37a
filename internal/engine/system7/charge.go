package system7

import (
	"math"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

func charge() *engine.Procedure {
	turn := generic.ParamTurn
	turn.Optional, turn.Help = false, "degrees turned before setting off; negative to the left"
	p := generic.Charge(generic.Charging{Params: []engine.Arg{turn}, Reach: reach, Declared: obeyIfCharged})
	able := p.Able
	p.Able = func(d *engine.Draft, u *forces.Unit) {
		able(d, u)
		canMove(d, u)
		needsOrder(d, u)
	}
	return p
}

// bonus is 12 A.2: charging cavalry adds a distance, in any formation.
func bonus(s *engine.State, u *forces.Unit) rulebook.Distance {
	if !s.Enabled(optionChargeBonus) {
		return 0
	}
	return s.Rules.Troop(u.Type).ChargeBonus
}

func reach(d *engine.Draft, u *forces.Unit, c engine.Command, charge *forces.Charge) {
	generic.ByAllowance(d, u, c, charge)
	if c.Span.Band != "" {
		charge.Distance *= rulebook.Distance(left(d.State, u))
	}
	charge.Bonus = bonus(d.State, u)
	charge.Reach = charge.Reach*rulebook.Distance(left(d.State, u)) + charge.Bonus
	if charge.Bonus > 0 {
		d.Explain(speech.Working{Label: "Charge bonus", Unit: u.ID, Origin: generic.Published("12 A.2")},
			"a bonus of %s (its size is house) makes %s", d.Rules.Length(charge.Bonus), d.Rules.Length(charge.Reach))
	}
	track(d, charge, c.Params[generic.KeyTurn].Number)
	judgeRun(d, charge)
	d.Mark(u.ID, markUnmeasured, 1)
}

// judgeRun is 12 A.2: a run shorter than the bonus earns no impetus, and its target does not count as charged.
func judgeRun(d *engine.Draft, c *forces.Charge) {
	without := func(facts []rulebook.Fact, fact rulebook.Fact) []rulebook.Fact {
		return slices.DeleteFunc(slices.Clone(facts), func(f rulebook.Fact) bool { return f == fact })
	}
	c.Facts, c.Against = without(c.Facts, generic.FactImpetus), without(c.Against, generic.FactCharged)
	if c.TooShort() {
		d.Warn("A run of under %s earns no impetus, and %d does not count as charged (12 A.2).", d.Rules.Length(c.Bonus), c.Target)
		return
	}
	c.Facts, c.Against = append(c.Facts, generic.FactImpetus), append(c.Against, generic.FactCharged)
}

// track is 12 C.2: a charge has so many degrees of turn in all, to one side only.
func track(d *engine.Draft, c *forces.Charge, degrees float64) {
	limit := d.Rules.Number(numberChargeTurn)
	switch {
	case degrees*c.Turned < 0:
		d.Forbid(limit.Origin, "%d has turned the other way, and a charge turns to one side only", c.Unit)
	case math.Abs(c.Turned+degrees) > limit.Value+1e-9:
		d.Forbid(limit.Origin, "%d has only %g° of its %g° of turn left", c.Unit, limit.Value-math.Abs(c.Turned), limit.Value)
	}
	c.Turned += degrees
}
