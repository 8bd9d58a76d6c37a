package moralenapoleon

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/cardlines"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// falter keeps to the published states: a unit that half fails is Unformed, and carries no other mark of it.
func falter(d *engine.Draft, u *forces.Unit, _ rulebook.Row) {
	generic.Disorder(d, u.ID)
	d.Tell(u, "%s falters: it is %s until turn %d.", u, d.Rules.Words.Disordered, activeAgain(d.State, d.Unit(u.ID))).Weigh(speech.Notable)
	if _, charging := d.ChargeBy(u.ID); charging {
		generic.EndCharge(d, u.ID)
		d.Say("Its charge halts.")
	}
}

// rally exists to say why there is none (7.0.1 c).
func rally() *engine.Procedure {
	p := generic.Record(generic.VerbRally, "Nobody rallies in this game", func(*engine.Draft, *forces.Unit) {})
	p.Able = func(d *engine.Draft, u *forces.Unit) {
		d.Reject("%s cannot rally: a routed unit is removed as the next turn begins (published 7.0.1 c)", u)
	}
	return p
}

func moraleField(d *engine.Draft, u *forces.Unit) speech.Field {
	if u.Morale == rulebook.Routed {
		return speech.Field{}
	}
	return cardlines.Morale(d, u)
}
