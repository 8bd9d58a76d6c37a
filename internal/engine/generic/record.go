package generic

import (
	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
)

// Record makes the procedure for a verb that takes only units.
func Record(verb rulebook.Verb, summary string, do func(*engine.Draft, *engine.Unit)) *engine.Procedure {
	return &engine.Procedure{
		Verb: verb, Summary: summary, Args: []engine.Arg{ArgUnits},
		Do: engine.Each(func(d *engine.Draft, u *engine.Unit, _ engine.Command) { do(d, u) }),
	}
}

// Reform makes the reform verb. cost charges for it under the game's rules, and may be nil.
func Reform(cost func(*engine.Draft, *engine.Unit)) *engine.Procedure {
	return Record(VerbReform, "Put a unit back in good order", func(d *engine.Draft, u *engine.Unit) {
		if !u.Disordered {
			d.Warn("%s was already in good order.", u)
		} else if cost != nil {
			cost(d, u)
		}
		d.SetDisordered(u.ID, false)
		d.Tell(u, "%s is in good order.", u)
	})
}

func records() []*engine.Procedure {
	reserve := Record(verbArrive, "Bring a reserve on to the table", arrive)
	reserve.OffTable = true
	reserve.Able = func(d *engine.Draft, u *engine.Unit) {
		if _, owed := d.Owes(OweArrival, u.ID); !owed && u.Arrives == 0 {
			d.Reject("%s is not waiting to arrive", u)
		}
	}
	marker := engine.Arg{Name: "marker", Kind: engine.KindText, Help: "a lasting circumstance, or any words"}
	return []*engine.Procedure{
		{
			Verb: "loss", Summary: "Record losses", FromStrength: true,
			Args: []engine.Arg{ArgUnits, {Name: "amount", Kind: engine.KindCount, Help: "the strength lost"}},
			Do:   engine.Each(loss),
		},
		Record("disorder", "Record that a unit has lost its order", func(d *engine.Draft, u *engine.Unit) {
			Disorder(d, u.ID)
			d.Tell(u, "%s is %s.", u, d.Rules.Words.Disordered)
		}),
		Reform(nil),
		Record("rout", "Record a rout", func(d *engine.Draft, u *engine.Unit) {
			distance := d.Rules.Troop(u.Type).Rout
			d.Tell(u, "%s %s.", u, Flight(d, distance))
			if Rout(d, u.ID) > 0 {
				d.Measure(distance)
			}
		}),
		Record("remove", "Take a unit off the table", func(d *engine.Draft, u *engine.Unit) {
			d.Tell(u, "%s leaves the table.", u)
			Remove(d, u.ID)
		}),
		{
			Verb: "mark", Summary: "Put a lasting circumstance or a marker on a unit",
			Args: []engine.Arg{ArgUnits, withChoices(marker, lasting)}, Do: engine.Each(mark),
		},
		{
			Verb: "unmark", Summary: "Take a marker off a unit, or all of them",
			Args: []engine.Arg{ArgUnits, Optional(withChoices(marker, markersOn))}, Do: engine.Each(unmark), Secrecy: engine.InFog,
		},
		Record("hide", "Hide a unit from the enemy's view", func(d *engine.Draft, u *engine.Unit) {
			if d.InCharge(u.ID) {
				d.Reject("%s is in a charge and cannot hide", u)
			}
			d.SetHidden(u.ID, true)
			d.Tell(u, "%s is hidden.", u)
		}),
		Record("reveal", "Show a hidden unit to the enemy", func(d *engine.Draft, u *engine.Unit) {
			if !u.Hidden {
				d.Reject("%s is not hidden", u)
			}
			Reveal(d, u.ID)
		}),
		reserve,
		{
			Verb: "note", Summary: "Write a note in the log",
			Args: []engine.Arg{{Name: "text", Kind: engine.KindText, Help: "the note"}},
			Do:   note,
		},
	}
}

// note is kept for the seat that wrote it.
func note(d *engine.Draft, c engine.Command) {
	reader := d.By.Side
	if !d.By.Player {
		reader = engine.RefereeOnly
	}
	d.Confide(reader, "", "Note: %s", c.Text)
}

func loss(d *engine.Draft, u *engine.Unit, c engine.Command) {
	n := int(c.Number)
	d.Tell(u, "%s loses %s.", u, d.Rules.Points(CappedLoss(d, u, n)))
	Casualties(d, u.ID, n)
}
