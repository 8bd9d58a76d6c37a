package generic

import (
	"cmp"
	"math"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

const (
	numberHastySquare rulebook.NumberID = "hasty-square" // a square against a shorter run than this is hasty
	numberEvade       rulebook.NumberID = "evade"        // the share of its rout distance that a unit evades
)

// Charging is what a game adds to a charge. Any part may be left out.
type Charging struct {
	Params []engine.Arg
	// Reach sets the charge's Reach, and its Distance where only a band was given. It may call the charge off, by leaving it no Stage.
	Reach func(d *engine.Draft, u *forces.Unit, c engine.Command, charge *forces.Charge)
	// Declared runs once the charge stands and its target owes a reaction.
	Declared func(d *engine.Draft, charge forces.Charge)
}

// Charge makes the charge verb.
func Charge(game Charging) *engine.Procedure {
	if game.Reach == nil {
		game.Reach = ByAllowance
	}
	run := WithChoices(ArgDistance, func(*engine.State, *forces.Unit) []engine.Choice {
		return []engine.Choice{{Word: engine.Word(rulebook.Short), Note: "half its move away"}, {Word: engine.Word(rulebook.Long), Note: "a full move away"}}
	})
	return &engine.Procedure{
		Verb: VerbCharge, Summary: "Declare a charge", Able: canCharge,
		Args: []engine.Arg{ArgUnits, ArgTargets, run}, Params: game.Params,
		Do: func(d *engine.Draft, c engine.Command) {
			var declared []forces.Charge
			for _, id := range c.Units {
				if charge, ok := declare(d, d.Unit(id), c.For(id), game); ok {
					declared = append(declared, charge)
				}
			}
			if len(declared) == 0 {
				d.Conclude(FellShort)
				d.Report(events.FellShort, c.Units, []forces.UnitID{c.Target}, FellShort)
				return
			}
			d.Conclude(Declared)
			if !Challenge(d, c.Target) {
				SayContact(d, declared)
			} else if game.Declared != nil {
				game.Declared(d, declared[0])
			}
			AskReaction(d, c.Target)
		},
	}
}

// FreeToCharge refuses a unit that is fleeing, is charging already, or has a charge to answer.
func FreeToCharge(d *engine.Draft, u *forces.Unit) {
	NotRouted(d, u)
	if c, ok := d.ChargeBy(u.ID); ok {
		d.Reject("%s is already charging %d", u, c.Target)
	}
	if _, ok := d.Owes(OweReaction, u.ID); ok {
		d.Reject("%s must first react to the charge against it", u)
	}
}

func canCharge(d *engine.Draft, u *forces.Unit) {
	FreeToCharge(d, u)
	if d.Arm(u) == rulebook.Artillery {
		d.Forbid(House, "%s is artillery, which does not charge", u)
	}
}

// ByAllowance gives a charge the unit's move as its reach. A short charge is half of that.
func ByAllowance(d *engine.Draft, u *forces.Unit, c engine.Command, charge *forces.Charge) {
	own, _ := d.Apportion(c.Facts, true)
	may, modifiers := Allowance(d, u, own)
	charge.Reach, charge.Distance = may, c.Span.Of(may)
	w := speech.Working{Label: "Charge move", Unit: u.ID, Modifiers: modifiers, Origin: d.Rules.Troop(u.Type).Origin}
	d.Explain(w, "%s", d.Rules.Length(may))
}

func declare(d *engine.Draft, u *forces.Unit, c engine.Command, game Charging) (forces.Charge, bool) {
	InTurn(d, u)
	WarnOf(d, SecondCharge(d.State, u, false), Outflanked(d.State, u, c.Target))
	target := d.Unit(c.Target)
	charge := forces.Charge{Unit: u.ID, Target: target.ID, Stage: forces.Declared}
	charge.Facts, charge.Against = d.Apportion(c.Facts, true)
	charge.Facts, charge.Against = append(charge.Facts, FactImpetus), append(charge.Against, FactCharged)
	game.Reach(d, u, c, &charge)
	Reveal(d, u.ID, target.ID)
	d.Mark(u.ID, MarkMoved, 1)
	d.Mark(u.ID, MarkCharged, 1)
	d.Measure(charge.Reach)
	if charge.Stage == "" {
		return charge, false
	}
	if charge.Distance.Over(charge.Reach) {
		d.Say("%s falls short of %s: it moves %s of the %s, and halts.",
			u, target, d.Rules.Length(charge.Reach), d.Rules.Length(charge.Distance))
		d.Drive(u.ID, forces.Advancing, charge.Reach, target.ID)
		return charge, false
	}
	launch(d, charge)
	d.Say("%s charges %s from %s.", u, target, d.Rules.Length(charge.Distance)).Weigh(speech.Notable)
	return charge, true
}

// launch begins a charge, for which the unit gives up any pursuit.
func launch(d *engine.Draft, charge forces.Charge) {
	d.Settle(OwePursuit, charge.Unit)
	d.SetCharge(charge)
}

// MakeContact brings home every charge that is under way.
func MakeContact(d *engine.Draft) {
	for _, c := range slices.Clone(d.Charges) {
		if c.Stage == forces.UnderWay {
			c.Stage = forces.InContact
			d.SetCharge(c)
		}
	}
}

// Challenge asks a unit for its reaction to the charges declared on it, and reports whether it owes one. A unit that
// is fleeing, or is itself charging, has none to give, and a run that is too short to count calls for none.
func Challenge(d *engine.Draft, id forces.UnitID) bool {
	switch _, charging := d.ChargeBy(id); {
	case d.Unit(id).Morale == rulebook.Routed:
		Answer(d, id, rulebook.Evade, FactCaught)
	case charging:
		Answer(d, id, "")
	default:
		return askFor(d, id)
	}
	return false
}

// askFor makes a unit owe its reaction to the nearest charge that waits for one, if any does.
func askFor(d *engine.Draft, id forces.UnitID) (owed bool) {
	for _, c := range unanswered(d.State, id) {
		switch {
		case c.Stage != forces.Declared:
		case c.TooShort():
			setOff(d, c)
		case !owed:
			owed = true
			d.Owe(engine.Owed{Duty: OweReaction, Unit: id, Other: c.Unit})
		}
	}
	return owed
}

// AskReaction says so if a unit owes a reaction.
func AskReaction(d *engine.Draft, id forces.UnitID) {
	if _, owed := d.Owes(OweReaction, id); owed {
		d.Remind(d.Unit(id), "%d owes a reaction.", id)
	}
}

// unanswered lists the charges that a unit may still react to: the nearest first, but those too short to count last.
func unanswered(s *engine.State, id forces.UnitID) []forces.Charge {
	_, charging := s.ChargeBy(id)
	open := slices.DeleteFunc(s.ChargesOn(id), func(c forces.Charge) bool {
		return c.Stage != forces.Declared && (!c.TooShort() || c.Reaction != "" || charging)
	})
	run := func(c forces.Charge) rulebook.Distance {
		if c.TooShort() {
			return rulebook.Distance(math.Inf(1))
		}
		return c.Distance
	}
	slices.SortFunc(open, func(a, b forces.Charge) int { return cmp.Or(cmp.Compare(run(a), run(b)), cmp.Compare(a.Unit, b.Unit)) })
	return open
}

// Answer gives a unit's reaction to the charges that wait for it, and sets them under way.
func Answer(d *engine.Draft, id forces.UnitID, reaction rulebook.Reaction, facts ...rulebook.Fact) {
	d.Settle(OweReaction, id)
	for _, c := range unanswered(d.State, id) {
		c.Reaction, c.Against = reaction, slices.Concat(c.Against, facts)
		setOff(d, c)
	}
}

// setOff records a charge as under way, and owing its melee.
func setOff(d *engine.Draft, c forces.Charge) {
	if c.Stage == forces.Declared {
		c.Stage = forces.UnderWay
	}
	d.SetCharge(c)
	if !c.Further {
		d.Owe(engine.Owed{Duty: OweMelee, Unit: c.Unit, Other: c.Target})
	}
}

// Answering is the charge that a unit reacts to: the one that at= names, or else the nearest.
func Answering(d *engine.Draft, c engine.Command) forces.Charge {
	open := unanswered(d.State, c.Units[0])
	i := slices.IndexFunc(open, func(charge forces.Charge) bool {
		return !c.Has(KeyAt) || charge.Unit == forces.UnitID(c.Params[KeyAt].Number)
	})
	if i < 0 {
		d.Reject("%s has no charge by %g to answer", d.Unit(c.Units[0]), c.Params[KeyAt].Number)
	}
	return open[max(i, 0)]
}

// SayContact tells the table to bring chargers home.
func SayContact(d *engine.Draft, charges []forces.Charge) {
	if d.Field.NoFigures() {
		return
	}
	for _, c := range charges {
		if _, testing := d.Owes(OweMorale, c.Unit); testing {
			d.Say("If %d passes its test, move it into contact.", c.Unit)
		} else if c.Stage != forces.InContact {
			d.Say("Move %d into contact.", c.Unit)
		}
	}
}
