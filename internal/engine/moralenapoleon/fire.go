package moralenapoleon

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

// fire is not simultaneous in a game of alternate goes: each volley finds both units as they are now.
func fire() *engine.Procedure {
	p := generic.Fire(generic.Firing{InOrder: true, Adjust: func(d *engine.Draft, v *generic.Volley, _ engine.Command) {
		generic.InTurn(d, v.Unit.Unit)
		if v.Moved == generic.MovedHalf || v.Moved == generic.MovedFull {
			v.Unit = v.Unit.With(factMoved)
			d.CheckBans(generic.VerbFire, v.Situation)
		}
	}})
	volleys := p.Do
	p.Do = func(d *engine.Draft, c engine.Command) {
		for _, id := range c.Units {
			checkCanister(d, d.Unit(id), c.For(id))
		}
		volleys(d, c)
	}
	return p.Refusing(idleWhileUnformed("7.0.1 d", "fire"))
}

// checkCanister refuses under our own name: of a gun's ranges only the longest is published (8.3.2).
func checkCanister(d *engine.Draft, u *forces.Unit, c engine.Command) {
	reach := d.Gun(u).Canister
	for _, a := range d.Rules.Ammunition {
		switch {
		case !a.Close || !c.Says(a.ID) || d.Arm(u) != rulebook.Artillery:
		case reach == 0:
			d.Forbid(a.Origin, "%s has no %s", u, a.Title())
		case c.Span.Length.Over(reach):
			d.Forbid(a.Origin, "out of range: %s from %s reaches %s, not %s", a.Title(), u, d.Rules.Length(reach), d.Rules.Length(c.Span.Length))
		}
	}
}
