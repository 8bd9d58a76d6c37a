// Package called takes results that were settled at the table, as the referee's rulings, in a game that would
// otherwise roll for them.
package called

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

const keyRouts engine.Key = "routs"

// Falter is what a game does to a unit that neither passes a morale test nor breaks.
type Falter func(*engine.Draft, *forces.Unit, rulebook.Row)

// Results is the part of a game that takes them. falter is nil if a test can only be passed or failed.
func Results(falter Falter) *engine.Book {
	loss := engine.Arg{Name: generic.KeyLoss, Kind: engine.KindCount, Help: "what the enemy loses, if the table has settled it"}
	tests := []rulebook.Outcome{generic.Passed, generic.Shaken, generic.Routed}
	if falter == nil {
		tests = slices.Delete(tests, 1, 2)
	}
	return &engine.Book{Additions: []engine.Addition{
		// Each game's fire reads the loss itself, since what follows from one is its own affair.
		{Verbs: []rulebook.Verb{generic.VerbFire, generic.VerbReact}, Params: []engine.Arg{loss}, Before: checkVolley},
		instead(generic.VerbMelee, generic.Melee(melee).Do, result(generic.Won, generic.Drawn, generic.Lost), loss,
			engine.Arg{Name: generic.KeyTaken, Kind: engine.KindCount, Help: "what the first unit named loses, likewise"},
			engine.Arg{Name: keyRouts, Kind: engine.KindFlag, Help: "the loser routs, likewise"}),
		instead(generic.VerbMorale, tested(generic.OweMorale, func(d *engine.Draft, u *forces.Unit, outcome rulebook.Outcome) {
			morale(d, u, outcome, falter)
		}), result(tests...)),
		instead(generic.VerbRally, rally, result(generic.Rallied, generic.Failed)),
	}}
}

// Given reports whether an entry says how it came out.
func Given(c engine.Command) bool {
	return slices.ContainsFunc([]engine.Key{generic.KeyResult, generic.KeyLoss, generic.KeyTaken, keyRouts}, c.Has)
}

func result(outcomes ...rulebook.Outcome) engine.Arg {
	return engine.Arg{
		Name: generic.KeyResult, Kind: engine.KindWord, Unnamed: true, Choices: engine.Fixed(outcomes...),
		Help: wording.Or(outcomes) + ", if the table has settled it",
	}
}

func outcomeOf(c engine.Command) rulebook.Outcome {
	return rulebook.Outcome(c.Params[generic.KeyResult].Word)
}

func rule(d *engine.Draft) { d.Ruled("enter a result that was settled at the table") }

// instead has an entry that gives its result made another way.
func instead(verb rulebook.Verb, record func(*engine.Draft, engine.Command), params ...engine.Arg) engine.Addition {
	return engine.Addition{Verbs: []rulebook.Verb{verb}, Params: params, Around: func(d *engine.Draft, c engine.Command, usual func(*engine.Draft, engine.Command)) {
		if !Given(c) {
			usual(d, c)
			return
		}
		rule(d)
		record(d, c)
	}}
}

func checkVolley(d *engine.Draft, c engine.Command) {
	switch {
	case !c.Has(generic.KeyLoss):
	case c.Verb == generic.VerbReact && rulebook.Reaction(c.Word) != rulebook.StandAndFire:
		d.Reject("loss= goes with the reaction %s", rulebook.StandAndFire)
	case c.Verb == generic.VerbFire:
		rule(d)
		generic.CappedLoss(d, d.Unit(c.Target), int(c.Params[generic.KeyLoss].Number))
	}
}

// melee takes each side's loss from its leading unit. With no result given, whoever lost less has won.
func melee(d *engine.Draft, c engine.Command, f generic.Fight) {
	winners, losers := f.Sides()
	dealt, taken := int(c.Params[generic.KeyLoss].Number), int(c.Params[generic.KeyTaken].Number)
	us, them := d.Unit(winners[0]), d.Unit(losers[0])
	outcome := cmp.Or(outcomeOf(c), []rulebook.Outcome{generic.Lost, generic.Drawn, generic.Won}[1+cmp.Compare(dealt, taken)])
	if outcome == generic.Lost {
		winners, losers = losers, winners
	}
	f.Join(d)
	f.Conclude(d, outcome)
	if ours, theirs := f.Sides(); len(ours)+len(theirs) > 2 {
		d.Say("%s and %s fight one melee.", forces.Joined(ours), forces.Joined(theirs))
	}
	if outcome == generic.Drawn {
		d.Say("%s and %s fight to a draw.", us, them).Weigh(speech.Notable)
	} else {
		d.Say("%s beats %s.", d.Unit(winners[0]), d.Unit(losers[0])).Weigh(speech.Notable)
	}
	lose(d, them, dealt)
	lose(d, us, taken)
	if outcome == generic.Drawn {
		if c.Has(keyRouts) {
			d.Reject("nobody routs from a draw: say whether %d won or lost", us.ID)
		}
		return
	}
	for _, id := range losers {
		if u := d.Unit(id); c.Has(keyRouts) && !u.Gone() {
			rout(d, u)
		}
	}
	if d.Book.Procedure(generic.VerbPursue) != nil {
		generic.OfferPursuit(d, d.Unit(winners[0]), d.Unit(losers[0]))
	}
}

func lose(d *engine.Draft, u *forces.Unit, loss int) {
	if loss > 0 {
		d.Say("%d loses %s.", u.ID, d.Rules.Points(generic.CappedLoss(d, u, loss))).Weigh(speech.Notable)
		generic.Casualties(d, u.ID, loss)
	}
}

func rout(d *engine.Draft, u *forces.Unit) {
	d.Tell(u, "%s breaks and %s.", u, generic.Flight(d, d.Rules.Troop(u.Type).Rout)).Weigh(speech.Grave)
	d.Measure(generic.Rout(d, u.ID))
}

// tested gives each unit of an entry the result that was called.
func tested(duty rulebook.Duty, apply func(*engine.Draft, *forces.Unit, rulebook.Outcome)) func(*engine.Draft, engine.Command) {
	return func(d *engine.Draft, c engine.Command) {
		generic.Tests(c.Verb, duty, "", func(d *engine.Draft, u *forces.Unit, _ []rulebook.Fact) {
			d.Conclude(outcomeOf(c))
			apply(d, u, outcomeOf(c))
		}).Do(d, c)
	}
}

func morale(d *engine.Draft, u *forces.Unit, outcome rulebook.Outcome, falter Falter) {
	switch rows := d.Rules.Table(generic.TableMorale).Rows; outcome {
	case generic.Passed:
		d.Tell(u, "%s passes its morale test.", u)
	case generic.Routed:
		rout(d, u)
	default:
		var row rulebook.Row
		if i := slices.IndexFunc(rows, func(row rulebook.Row) bool { return row.Result == outcome }); i >= 0 {
			row = rows[i]
		}
		falter(d, u, row)
	}
}

func rally(d *engine.Draft, c engine.Command) {
	generic.Rally(func(*engine.Draft, *forces.Unit, []rulebook.Fact) bool { return outcomeOf(c) == generic.Rallied }).Do(d, c)
}
