package tracker

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

func move() *engine.Procedure {
	return &engine.Procedure{
		Verb: generic.VerbMove, Summary: "Record a move",
		Args: []engine.Arg{generic.ArgUnits, generic.ArgDirection}, Params: []engine.Arg{generic.ParamForm, generic.ParamDist},
		Do: engine.Each(func(d *engine.Draft, u *forces.Unit, c engine.Command) {
			if c.Has(generic.KeyForm) {
				generic.Form(d, u, rulebook.Formation(c.Params[generic.KeyForm].Word))
			}
			way := generic.Way(generic.Heading(c))
			if c.Has(generic.KeyDist) {
				way = d.Rules.Length(c.Params[generic.KeyDist].Distance()) + " " + way
			}
			d.Mark(u.ID, generic.MarkMoved, 1)
			if c.March == nil || !d.Book.Field.Walk(d, u, c, rulebook.Distance(field.MaxLength.Units())) {
				d.Tell(u, "%s moves %s.", u, way)
			}
		}),
	}
}

func morale() *engine.Procedure {
	return &engine.Procedure{
		Verb: generic.VerbMorale, Summary: "Record a morale test",
		Args: []engine.Arg{generic.ArgUnits, result(generic.Passed, generic.Shaken, generic.Routed)},
		Do: engine.Each(func(d *engine.Draft, u *forces.Unit, c engine.Command) {
			d.Settle(generic.OweMorale, u.ID)
			d.Conclude(rulebook.Outcome(c.Word))
			switch rulebook.Outcome(c.Word) {
			case generic.Routed:
				d.Tell(u, "%s breaks and routs.", u).Weigh(speech.Grave)
				generic.Rout(d, u.ID)
			case generic.Shaken:
				d.SetMorale(u.ID, rulebook.Shaken)
				d.Tell(u, "%s is shaken.", u).Weigh(speech.Notable)
			default:
				d.Tell(u, "%s passes its morale test.", u)
			}
		}),
	}
}

func rally() *engine.Procedure {
	p := generic.Rally(nil)
	p.Summary = "Record an attempt to rally"
	p.Args = []engine.Arg{generic.ArgUnits, generic.Optional(result(generic.Rallied, generic.Failed))}
	p.Do = engine.Each(func(d *engine.Draft, u *forces.Unit, c engine.Command) {
		d.Settle(generic.OweRally, u.ID)
		if rulebook.Outcome(c.Word) == generic.Failed {
			d.Conclude(generic.Failed)
			d.Tell(u, "%s fails to rally, and stays %s.", u, u.Morale)
			return
		}
		d.Conclude(generic.Rallied)
		d.SetMorale(u.ID, rulebook.Steady)
		d.Tell(u, "%s rallies.", u).Weigh(speech.Notable)
	})
	return p
}
