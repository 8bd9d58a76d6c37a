package base

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
)

func records() []*engine.Procedure {
	reserve := generic.Record(generic.VerbArrive, "Bring a reserve on to the table", generic.Arrive)
	reserve.OffTable = true
	reserve.Able = func(d *engine.Draft, u *forces.Unit) {
		if _, owed := d.Owes(generic.OweArrival, u.ID); !owed && u.Arrives == 0 {
			d.Reject("%s is not waiting to arrive", u)
		}
	}
	marker := engine.Arg{Name: "marker", Kind: engine.KindText, Help: "a lasting circumstance, or any words"}
	return []*engine.Procedure{
		{
			Verb: "loss", Summary: "Record losses", FromStrength: true,
			Args: []engine.Arg{generic.ArgUnits, {Name: "amount", Kind: engine.KindCount, Help: "the strength lost"}},
			Do:   engine.Each(loss),
		},
		generic.Record("disorder", "Record that a unit has lost its order", func(d *engine.Draft, u *forces.Unit) {
			generic.Disorder(d, u.ID)
			d.Tell(u, "%s is %s.", u, d.Rules.Words.Disordered).Weigh(speech.Notable)
		}),
		generic.Reform(nil),
		generic.Record("rout", "Record a rout", func(d *engine.Draft, u *forces.Unit) {
			distance := d.Rules.Troop(u.Type).Rout
			d.Tell(u, "%s %s.", u, generic.Flight(d, distance)).Weigh(speech.Grave)
			if generic.Rout(d, u.ID) > 0 {
				d.Measure(distance)
			}
		}),
		generic.Record("remove", "Take a unit off the table", func(d *engine.Draft, u *forces.Unit) {
			d.Tell(u, "%s leaves the table.", u).Weigh(speech.Notable)
			generic.Remove(d, u.ID)
		}),
		{
			Verb: "mark", Summary: "Put a lasting circumstance or a marker on a unit",
			Args: []engine.Arg{generic.ArgUnits, generic.WithChoices(marker, lasting)}, Do: engine.Each(mark),
		},
		{
			Verb: "unmark", Summary: "Take a marker off a unit, or all of them",
			Args: []engine.Arg{generic.ArgUnits, generic.Optional(generic.WithChoices(marker, markersOn))}, Do: engine.Each(unmark), Secrecy: engine.InFog,
		},
		generic.Record("hide", "Hide a unit from the enemy's view", func(d *engine.Draft, u *forces.Unit) {
			if d.InCharge(u.ID) {
				d.Reject("%s is in a charge and cannot hide", u)
			}
			d.SetHidden(u.ID, true)
			d.Tell(u, "%s is hidden.", u)
		}),
		generic.Record("reveal", "Show a hidden unit to the enemy", func(d *engine.Draft, u *forces.Unit) {
			if !u.Hidden {
				d.Reject("%s is not hidden", u)
			}
			generic.Reveal(d, u.ID)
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
		reader = forces.RefereeOnly
	}
	d.Confide(reader, "", "Note: %s", c.Text)
}

func loss(d *engine.Draft, u *forces.Unit, c engine.Command) {
	n := int(c.Number)
	d.Tell(u, "%s loses %s.", u, d.Rules.Points(generic.CappedLoss(d, u, n))).Weigh(speech.Notable)
	generic.Casualties(d, u.ID, n)
}
