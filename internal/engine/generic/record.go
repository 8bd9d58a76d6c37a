package generic

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// Record makes the procedure for a verb that takes only units.
func Record(verb rulebook.Verb, summary string, do func(*engine.Draft, *forces.Unit)) *engine.Procedure {
	return &engine.Procedure{
		Verb: verb, Summary: summary, Args: []engine.Arg{ArgUnits},
		Do: engine.Each(func(d *engine.Draft, u *forces.Unit, _ engine.Command) { do(d, u) }),
	}
}

// Reform makes the reform verb. cost charges for it under the game's rules, and may be nil.
func Reform(cost func(*engine.Draft, *forces.Unit)) *engine.Procedure {
	return Record(VerbReform, "Put a unit back in good order", func(d *engine.Draft, u *forces.Unit) {
		if cost == nil && d.By.Player && d.Field.NoFigures() && d.Book.Opponent != nil && !d.Nested() {
			d.Reject("in this game reform is only a record, which without figures is the referee's")
		}
		if !u.Disordered {
			d.Warn("%s was already in good order.", u)
		} else if cost != nil {
			cost(d, u)
		}
		d.SetDisordered(u.ID, false)
		d.Tell(u, "%s is in good order.", u)
	})
}
