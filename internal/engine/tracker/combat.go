package tracker

import (
	"slices"
	"strconv"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

var attack = []engine.Arg{generic.ArgUnits, generic.ArgTargets, generic.Optional(generic.ArgDistance)}

func fire() *engine.Procedure {
	return &engine.Procedure{
		Verb: generic.VerbFire, Summary: "Record fire on a target", Args: attack,
		Params: []engine.Arg{paramLoss, {Name: keyTest, Kind: engine.KindFlag, Help: "the target must test its morale"}},
		Do: func(d *engine.Draft, c engine.Command) {
			for _, id := range c.Units {
				u := d.Unit(id)
				generic.WarnOf(d, generic.SecondVolley(d.State, u, d.Nested()), generic.IntoMelee(d.State, u, d.Unit(c.Target)))
			}
			engage(d, c, c.Target, generic.MarkFired)
			d.Report(events.Fired, c.Units, []forces.UnitID{c.Target}, "")
			d.Say("%s on %s%s.", named(d, c, "fire"), d.Unit(c.Target), from(d, c.For(c.Units[0]).Span))
			d.Conclude(rulebook.Outcome(strconv.Itoa(inflict(d, c.Target, c.Params[generic.KeyLoss]))))
			if c.Has(keyTest) && d.Unit(c.Target).OnTable() {
				test := engine.Owed{Duty: generic.OweMorale, Unit: c.Target}
				d.Owe(test)
				d.Announce(test)
			}
		},
	}
}

func charge() *engine.Procedure {
	return &engine.Procedure{
		Verb: generic.VerbCharge, Summary: "Declare a charge", Args: attack, Able: generic.FreeToCharge,
		Do: func(d *engine.Draft, c engine.Command) {
			for _, id := range c.Units {
				generic.WarnOf(d, generic.SecondCharge(d.State, d.Unit(id), false))
				d.Mark(id, generic.MarkCharged, 1)
			}
			engage(d, c, c.Target, generic.MarkMoved)
			d.Say("%s %s%s.", named(d, c, "charge"), d.Unit(c.Target), from(d, c.For(c.Units[0]).Span)).Weigh(speech.Notable)
			d.Conclude(generic.Declared)
			declared := forces.Charge{Target: c.Target, Stage: forces.Declared, Distance: c.For(c.Units[0]).Span.Length}
			for _, declared.Unit = range slices.Backward(c.Units) {
				d.SetCharge(declared)
			}
			if generic.Challenge(d, c.Target) {
				// Distances are only recorded here, so the referee says which charger leads by naming it first.
				d.Owe(engine.Owed{Duty: generic.OweReaction, Unit: c.Target, Other: c.Units[0]})
			}
			generic.AskReaction(d, c.Target)
		},
	}
}

// react is the usual verb, with the referee's word in place of its rules.
func react() *engine.Procedure {
	p := generic.React(nil)
	p.Params = []engine.Arg{generic.ParamAt, paramLoss, {Name: keyCaught, Kind: engine.KindFlag, Help: "it evades, but not far enough"}}
	p.Args = slices.Clone(p.Args)
	p.Args[1].Choices = generic.Reactions
	p.Do = engine.Each(func(d *engine.Draft, u *forces.Unit, c engine.Command) {
		reaction := rulebook.Reaction(c.Word)
		if c.Has(generic.KeyLoss) && reaction != rulebook.StandAndFire || c.Has(keyCaught) && reaction != rulebook.Evade {
			d.Reject("%s= goes with %s, and %s with %s", generic.KeyLoss, rulebook.StandAndFire, keyCaught, rulebook.Evade)
		}
		owed, _ := d.Owes(generic.OweReaction, u.ID)
		if c.Has(generic.KeyAt) {
			owed.Other = generic.Answering(d, c).Unit
		}
		generic.Answer(d, u.ID, reaction)
		answer(d, u, owed.Other, c)
		for _, on := range d.ChargesOn(u.ID) {
			if !d.Field.NoFigures() {
				d.Say("Move %d into contact.", on.Unit)
			}
		}
	})
	return p
}

func answer(d *engine.Draft, u *forces.Unit, charger forces.UnitID, c engine.Command) {
	switch rulebook.Reaction(c.Word) {
	case rulebook.StandAndFire:
		d.RunAs(engine.Command{Verb: generic.VerbFire, Units: c.Units, Target: charger, Span: c.Span, Params: c.Params})
	case rulebook.FormSquare:
		generic.Form(d, u, rulebook.Square)
	case rulebook.CounterCharge:
		generic.FreeToCharge(d, u)
		generic.WarnOf(d, generic.SecondCharge(d.State, u, true))
		d.Mark(u.ID, generic.MarkCharged, 1)
		d.SetCharge(forces.Charge{Unit: u.ID, Target: charger, Stage: forces.UnderWay})
		d.Say("%s counter-charges.", u).Weigh(speech.Notable)
	case rulebook.Evade:
		if c.Has(keyCaught) {
			d.Say("%s evades, and is caught.", u).Weigh(speech.Notable)
			return
		}
		for _, on := range d.ChargesOn(u.ID) {
			generic.EndChargeOn(d, on)
		}
		d.Say("%s evades, and gets away.", u).Weigh(speech.Notable)
	default:
		d.Say("%s stands to receive the charge.", u)
	}
}

func melee() *engine.Procedure {
	endings := map[rulebook.Outcome]string{generic.Won: ": won", generic.Drawn: ": drawn", generic.Lost: ": lost"}
	return &engine.Procedure{
		Verb: generic.VerbMelee, Summary: "Record a melee",
		Args: []engine.Arg{
			generic.ArgUnits, generic.Optional(generic.ArgTargets), generic.Optional(result(generic.Won, generic.Drawn, generic.Lost)),
		},
		Params: []engine.Arg{paramLoss, {Name: generic.KeyTaken, Kind: engine.KindCount, Help: "what the first unit named loses"}},
		Do: func(d *engine.Draft, c engine.Command) {
			target := generic.Opponent(d, c)
			if target == nil {
				return
			}
			engage(d, c, target.ID, generic.MarkFought)
			ours, theirs := generic.Combatants(d, c, target.ID)
			// An enemy that merely charged in is not named unless the entry names it.
			foes := slices.DeleteFunc(slices.Clone(theirs), func(id forces.UnitID) bool {
				return id != target.ID && !slices.Contains(c.Others, id) && slices.Contains(d.Chargers(c.Units[0]), id)
			})
			generic.Reveal(d, foes...)
			for _, id := range slices.Concat(ours, theirs) {
				generic.EndCharge(d, id)
			}
			d.Say("%s %s%s.", named(d, c, "fight"), listed(d, foes), endings[rulebook.Outcome(c.Word)]).Weigh(speech.Notable)
			d.Conclude(rulebook.Outcome(c.Word))
			d.Report(events.Fought, c.Units, foes, rulebook.Outcome(c.Word))
			inflict(d, target.ID, c.Params[generic.KeyLoss])
			inflict(d, c.Units[0], c.Params[generic.KeyTaken])
		},
	}
}

func pursue() *engine.Procedure {
	return &engine.Procedure{
		Verb: generic.VerbPursue, Summary: "Record a pursuit", Able: generic.NotRouted,
		Args: []engine.Arg{generic.ArgUnits, generic.Optional(generic.ArgTarget)}, Params: []engine.Arg{paramLoss},
		Do: func(d *engine.Draft, c engine.Command) {
			if c.Target != 0 {
				engage(d, c, c.Target, generic.MarkMoved)
				d.Say("%s %s.", named(d, c, "pursue"), d.Unit(c.Target))
				inflict(d, c.Target, c.Params[generic.KeyLoss])
				return
			}
			if c.Has(generic.KeyLoss) {
				d.Reject("name the unit that is pursued, to take the loss")
			}
			for _, id := range c.Units {
				d.Tell(d.Unit(id), "%s pursues.", d.Unit(id))
			}
		},
	}
}

func hold() *engine.Procedure {
	return generic.Record("hold", "Record that a unit holds its ground, or that its charge stops", func(d *engine.Draft, u *forces.Unit) {
		if c, charging := d.ChargeBy(u.ID); charging {
			d.Say("%d's charge on %d stops.", u.ID, c.Target)
			generic.EndCharge(d, u.ID)
		}
		d.Tell(u, "%s holds its ground.", u)
	})
}
