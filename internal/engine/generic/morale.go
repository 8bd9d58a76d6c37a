package generic

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// Tests makes a verb that tests each unit named, or with "all" every unit that owes the duty.
func Tests(verb rulebook.Verb, duty rulebook.Duty, summary string, test func(*engine.Draft, *forces.Unit, []rulebook.Fact)) *engine.Procedure {
	return &engine.Procedure{
		Verb: verb, Summary: summary, Args: []engine.Arg{ArgTesting},
		Do: func(d *engine.Draft, c engine.Command) {
			if c.All {
				c.Units = Owing(d, duty)
			}
			for _, id := range c.Units {
				owed, _ := d.Settle(duty, id)
				if duty == OweMorale {
					findTrueGrade(d, d.Unit(id))
				}
				test(d, d.Unit(id), slices.Concat(owed.Facts, c.For(id).Facts))
				d.Took(id, 0)
			}
			if len(c.Units) > 1 {
				d.Conclude("")
			}
		},
	}
}

// Owing lists the units that "all" stands for in an entry that settles a duty, and says so if there is none.
func Owing(d *engine.Draft, duty rulebook.Duty) (ids []forces.UnitID) {
	for _, o := range d.Owed {
		if o.Duty == duty && CountsInAll(d, d.Unit(o.Unit)) {
			ids = append(ids, o.Unit)
		}
	}
	if len(ids) == 0 {
		d.Say("No unit owes that test.")
	}
	return ids
}

// Morale makes the morale verb. falter is what the game does to a unit that neither passes nor breaks.
func Morale(falter func(*engine.Draft, *forces.Unit, rulebook.Row)) *engine.Procedure {
	p := Tests(VerbMorale, OweMorale, "Take a morale test", func(d *engine.Draft, u *forces.Unit, facts []rulebook.Fact) {
		testMorale(d, u, facts, falter)
	})
	p.Able = NotRouted
	return p
}

// Testing is a unit as it takes a test.
func Testing(d *engine.Draft, u *forces.Unit, facts []rulebook.Fact) forces.Situation {
	s := d.Situation(u, nil, facts)
	if slices.ContainsFunc(d.ChargesOn(u.ID), func(c forces.Charge) bool { return slices.Contains(c.Against, FactCharged) }) {
		s.Unit = s.Unit.With(FactCharged)
	}
	if _, ok := d.ChargeBy(u.ID); ok {
		s.Unit = s.Unit.With(FactCharging)
	}
	return s
}

// RollMorale rolls and explains a morale test, leaving what follows to the caller.
func RollMorale(d *engine.Draft, u *forces.Unit, facts []rulebook.Fact) Reading {
	r := Consult(d, TableMorale, Testing(d, u, facts), RollOf(u.ID, "morale test"))
	r.Explain(d, "Morale", "%s", r.Result)
	return r
}

func testMorale(d *engine.Draft, u *forces.Unit, facts []rulebook.Fact, falter func(*engine.Draft, *forces.Unit, rulebook.Row)) {
	r := RollMorale(d, u, facts)
	d.Conclude(r.Result)
	switch r.Result {
	case Passed:
		d.Tell(u, "%s passes its morale test.", u)
	case Routed:
		d.Tell(u, "%s breaks and %s.", u, Flight(d, d.Rules.Troop(u.Type).Rout)).Weigh(speech.Grave)
		d.Measure(Rout(d, u.ID))
	default:
		falter(d, u, r.Row)
	}
	if r.Loss > 0 {
		d.Tell(u, "It loses %s.", d.Rules.Points(min(r.Loss, u.Strength()))).Weigh(speech.Notable)
		Casualties(d, u.ID, r.Loss)
	}
}

// Shake is what usually befalls a unit that neither passes its test nor breaks.
func Shake(d *engine.Draft, u *forces.Unit, row rulebook.Row) {
	d.SetMorale(u.ID, rulebook.Shaken)
	state := string(rulebook.Shaken)
	if row.Disorder {
		Disorder(d, u.ID)
		state += " and " + d.Rules.Words.Disordered
	}
	if _, charging := d.ChargeBy(u.ID); charging {
		state += ", and its charge halts"
		EndCharge(d, u.ID)
	}
	d.Tell(u, "%s is %s.", u, state).Weigh(speech.Notable)
	if row.Retire > 0 && len(d.ChargesOn(u.ID)) == 0 {
		d.Tell(u, "It falls back %s.", d.Rules.Length(row.Retire)).Weigh(speech.Notable)
		d.Drive(u.ID, forces.Retiring, row.Retire, 0)
	}
}

// Rally makes the rally verb from a game's test.
func Rally(test func(*engine.Draft, *forces.Unit, []rulebook.Fact) bool) *engine.Procedure {
	p := Tests(VerbRally, OweRally, "Try to rally a shaken or routed unit", func(d *engine.Draft, u *forces.Unit, facts []rulebook.Fact) {
		if test(d, u, facts) {
			d.Conclude(Rallied)
			if u.Morale == rulebook.Routed {
				d.Tell(u, "%s rallies%s.", u, d.Field.ByHand(": halt it, facing the enemy")).Weigh(speech.Notable)
			} else {
				d.Tell(u, "%s rallies.", u).Weigh(speech.Notable)
			}
			d.SetMorale(u.ID, rulebook.Steady)
			return
		}
		d.Conclude(Failed)
		if u.Morale != rulebook.Routed {
			d.Tell(u, "%s fails to rally, and stays shaken.", u)
			return
		}
		distance := d.Rules.Troop(u.Type).Rout
		d.Measure(distance)
		d.Drive(u.ID, forces.Fleeing, distance, 0)
		d.Tell(u, "%s fails to rally, and %s.", u, Flight(d, distance))
	})
	p.Able = func(d *engine.Draft, u *forces.Unit) {
		if u.Morale == rulebook.Steady {
			d.Reject("%s is steady and has no need to rally", u)
		}
	}
	return p
}

func rally() *engine.Procedure {
	p := Rally(func(d *engine.Draft, u *forces.Unit, facts []rulebook.Fact) bool {
		if d.Did(u, MarkRouted) && u.Morale == rulebook.Routed {
			d.Foul("%s routed only this turn.", u)
		}
		if d.Did(u, markRallying) {
			d.Foul("%s has already tried to rally this turn.", u)
		}
		d.Mark(u.ID, markRallying, 1)
		r := Consult(d, TableRally, d.Situation(u, nil, facts), RollOf(u.ID, "rally"))
		r.Explain(d, "Rally", "%s", r.Result)
		return r.Result == Rallied
	})
	p.Tables = map[rulebook.TableID][]rulebook.Outcome{TableRally: {Rallied, Failed}}
	return p
}
