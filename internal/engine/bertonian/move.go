package bertonian

import (
	"math"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

func skirmishing(d *engine.Draft, u *forces.Unit) bool { return d.Arm(u) == rulebook.Skirmishers }

func formations() []*engine.Procedure {
	procedures := generic.Formations(func(d *engine.Draft, u *forces.Unit, f rulebook.Formation) {
		if generic.Reshape(d, u, f) {
			act(d, u)
		}
	})
	for i, p := range procedures {
		procedures[i] = p.Refusing(hasFormation)
	}
	return procedures
}

// Move c.
func hasFormation(d *engine.Draft, u *forces.Unit) {
	if skirmishing(d, u) {
		d.Forbid(generic.Published("Move c"), "%s is a skirmish unit, which has no formation", u)
	}
}

func move() *engine.Procedure {
	return &engine.Procedure{
		Verb: generic.VerbMove, Summary: "Activate a unit to move", Able: generic.NotRouted,
		Args:   []engine.Arg{generic.ArgUnits, generic.ArgDirection},
		Params: []engine.Arg{generic.ParamTurn, generic.ParamAbout, generic.ParamForm, generic.ParamDist},
		Do:     engine.Each(advance),
	}
}

func advance(d *engine.Draft, u *forces.Unit, c engine.Command) {
	act(d, u)
	d.Mark(u.ID, generic.MarkMoved, 1)
	if generic.Heading(c) != rulebook.Forward && !skirmishing(d, u) {
		d.Forbid(generic.Published("Move a"), "%s may move only forward: change its facing first", u)
	}
	reformed := false
	if c.Has(generic.KeyForm) {
		hasFormation(d, u)
		reformed = generic.Reshape(d, u, rulebook.Formation(c.Params[generic.KeyForm].Word))
	}
	w := speech.Working{Label: "Move", Unit: u.ID, Origin: d.Rules.Troop(u.Type).Origin}
	var may rulebook.Distance
	switch free := d.Rules.Number(numberFreeTurn); {
	case reformed:
		w.Origin = generic.Published("Formation")
		d.Explain(w, "none: a change of formation takes the activation")
	case turnsPast(c, free.Value) && !skirmishing(d, u):
		w.Origin = free.Origin
		d.Explain(w, "none after a change of facing of more than %g°", free.Value)
		if !c.March.InBody() {
			d.Tell(u, "%s changes facing.", u)
		}
	default:
		may, w.Modifiers = generic.Allowance(d, d.Unit(u.ID), c.Facts)
		d.Explain(w, "%s %s", d.Rules.Length(may), generic.Stance(d.Rules, u.Formation))
	}
	generic.Permit(d, u, c, may, w.Origin)
}

// turnsPast reports whether a move changes facing by more than so many degrees, as a bare "turn" is taken to. Move b.
func turnsPast(c engine.Command, degrees float64) bool {
	turn := c.Params[generic.KeyTurn]
	return c.Has(generic.KeyAbout) || turn.Bare || math.Abs(turn.Number) > degrees
}

func cross() *engine.Procedure {
	return &engine.Procedure{
		Verb: "cross", Summary: "Draw to enter or cross an obstacle", Able: generic.NotRouted,
		Args: []engine.Arg{generic.ArgUnits, generic.ArgObstacle},
		Do: engine.Each(func(d *engine.Draft, u *forces.Unit, c engine.Command) {
			engage(d, u)
			d.Mark(u.ID, generic.MarkMoved, 1)
			if passed, drew := cohesionTest(d, u, c.Facts).take(d); passed {
				d.Conclude(generic.Crossed)
				report(d, u, drew, "crosses the "+string(c.Word))
			} else {
				d.Conclude(generic.Stopped)
				d.Mark(u.ID, markActed, 1)
				report(d, u, drew, "stops at the edge of the "+string(c.Word))
			}
		}),
	}
}
