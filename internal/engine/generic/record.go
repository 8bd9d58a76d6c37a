package generic

import (
	"slices"
	"strings"

	"s7tui/internal/engine"
)

// Record makes the procedure for a verb that takes only units.
func Record(verb engine.Verb, summary string, do func(*engine.Draft, *engine.Unit)) *engine.Procedure {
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
	reserve := Record("arrive", "Bring a reserve on to the table", arrive)
	reserve.OffTable = true
	reserve.Able = func(d *engine.Draft, u *engine.Unit) {
		if _, owed := d.Owes(engine.OweArrival, u.ID); !owed && u.Arrives == 0 {
			d.Reject("%s is not waiting to arrive", u)
		}
	}
	marker := engine.Arg{Name: "marker", Kind: engine.KindText, Help: "a lasting circumstance, or any words"}
	return []*engine.Procedure{
		{
			Verb: "loss", Summary: "Record losses",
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
			Args: []engine.Arg{ArgUnits, Optional(withChoices(marker, worn))}, Do: engine.Each(unmark), Secrecy: engine.InFog,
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

func withChoices(arg engine.Arg, choices func(*engine.State, *engine.Unit) []engine.Choice) engine.Arg {
	arg.Choices = choices
	return arg
}

func loss(d *engine.Draft, u *engine.Unit, c engine.Command) {
	n := int(c.Number)
	if n > u.Strength() {
		d.Warn("%s had only %s left.", u, d.Rules.Points(u.Strength()))
	}
	d.Tell(u, "%s loses %s.", u, d.Rules.Points(min(n, u.Strength())))
	Casualties(d, u.ID, n)
}

func lasting(s *engine.State, _ *engine.Unit) []engine.Choice {
	return Offer(slices.DeleteFunc(slices.Clone(s.Rules.Circumstances), func(c *engine.Circumstance) bool {
		return !c.Lasting
	}))
}

func worn(_ *engine.State, u *engine.Unit) []engine.Choice {
	if u == nil {
		return nil
	}
	return engine.Fixed(u.Markers...)(nil, nil)
}

// markerNamed reads a declared circumstance whatever its case, and keeps free words as they were typed.
func markerNamed(d *engine.Draft, words string) (marker engine.Fact, declared *engine.Circumstance) {
	if declared = engine.Find(d.Rules.Circumstances, engine.Fact(slug(words))); declared != nil {
		return declared.ID, declared
	}
	return engine.Fact(words), nil
}

func mark(d *engine.Draft, u *engine.Unit, c engine.Command) {
	marker, declared := markerNamed(d, c.Text)
	switch {
	case declared != nil && !declared.Lasting || declared == nil && slices.Contains(d.Book.Facts, marker):
		d.Reject("%q is true of one entry at a time, and cannot be left on a unit", marker)
	case declared == nil && len(lasting(d.State, nil)) > 0:
		d.Warn("%q is only a marker: it is not one of this game's circumstances, and changes no roll.", marker)
	}
	d.SetMarker(u.ID, marker, true)
	if declared != nil {
		d.Tell(u, "%s is marked: %s.", u, marker)
	} else {
		d.Confide(u.Side, "", "%s is marked: %s.", u, marker)
	}
}

func unmark(d *engine.Draft, u *engine.Unit, c engine.Command) {
	named, _ := markerNamed(d, c.Text)
	taken := slices.DeleteFunc(slices.Clone(u.Markers), func(m engine.Fact) bool {
		return c.Text != "" && !strings.EqualFold(string(m), string(named))
	})
	if len(taken) == 0 {
		d.Reject("%s has no such marker", u)
	}
	for _, marker := range taken {
		d.SetMarker(u.ID, marker, false)
	}
	d.Confide(u.Side, "", "%s is no longer marked %s.", u, engine.And(taken))
}
