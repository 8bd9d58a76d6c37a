package generic

import (
	"slices"

	"s7tui/internal/engine"
)

const (
	numberHastySquare engine.NumberID = "hasty-square" // a square against a shorter run than this is hasty
	numberEvade       engine.NumberID = "evade"        // the share of its rout distance that a unit evades
)

// Charging is what a game adds to a charge. Any part may be left out.
type Charging struct {
	Params []engine.Arg
	// Reach sets the charge's Reach, and its Distance where only a band was given.
	Reach func(d *engine.Draft, u *engine.Unit, c engine.Command, charge *engine.Charge)
	// Declared runs once the charge stands and its target owes a reaction.
	Declared func(d *engine.Draft, charge engine.Charge)
}

// Charge makes the charge verb.
func Charge(game Charging) *engine.Procedure {
	if game.Reach == nil {
		game.Reach = ByAllowance
	}
	run := withChoices(ArgDistance, func(*engine.State, *engine.Unit) []engine.Choice {
		return []engine.Choice{{Word: engine.Word(engine.Short), Note: "half its move away"}, {Word: engine.Word(engine.Long), Note: "a full move away"}}
	})
	return &engine.Procedure{
		Verb: VerbCharge, Summary: "Declare a charge", Able: canCharge,
		Args: []engine.Arg{ArgUnits, ArgTarget, run}, Params: game.Params,
		Do: func(d *engine.Draft, c engine.Command) {
			var declared []engine.Charge
			for _, id := range c.Units {
				if charge, ok := declare(d, d.Unit(id), c, game); ok {
					declared = append(declared, charge)
				}
			}
			if len(declared) == 0 {
				d.Conclude(FellShort)
				return
			}
			d.Conclude(Declared)
			if !Challenge(d, declared[0]) {
				sayContact(d, declared)
			} else if game.Declared != nil {
				game.Declared(d, declared[0])
			}
			if o, ok := d.Owes(engine.OweReaction, c.Target); ok {
				d.Say("%d owes a reaction.", o.Unit)
			}
		},
	}
}

// FreeToCharge refuses a unit that is fleeing, is charging already, or has a charge to answer.
func FreeToCharge(d *engine.Draft, u *engine.Unit) {
	NotRouted(d, u)
	if c, ok := d.ChargeBy(u.ID); ok {
		d.Reject("%s is already charging %d", u, c.Target)
	}
	if _, ok := d.Owes(engine.OweReaction, u.ID); ok {
		d.Reject("%s must first react to the charge against it", u)
	}
}

func canCharge(d *engine.Draft, u *engine.Unit) {
	FreeToCharge(d, u)
	if d.Arm(u) == engine.Artillery {
		d.Forbid(House, "%s is artillery, which does not charge", u)
	}
}

// ByAllowance gives a charge the unit's move as its reach. A short charge is half of that.
func ByAllowance(d *engine.Draft, u *engine.Unit, c engine.Command, charge *engine.Charge) {
	own, _ := d.Apportion(c.Facts, true)
	may, modifiers := Allowance(d, u, own)
	charge.Reach, charge.Distance = may, c.Span.Of(may)
	w := engine.Working{Label: "Charge move", Unit: u.ID, Modifiers: modifiers, Origin: d.Rules.Troop(u.Type).Origin}
	d.Explain(w, "%s", d.Rules.Length(may))
}

func declare(d *engine.Draft, u *engine.Unit, c engine.Command, game Charging) (engine.Charge, bool) {
	InTurn(d, u)
	target := d.Unit(c.Target)
	charge := engine.Charge{Unit: u.ID, Target: target.ID, Stage: engine.Declared}
	charge.Facts, charge.Against = d.Apportion(c.Facts, true)
	charge.Facts, charge.Against = append(charge.Facts, FactImpetus), append(charge.Against, FactCharged)
	game.Reach(d, u, c, &charge)
	Reveal(d, u.ID, target.ID)
	d.Mark(u.ID, MarkMoved, 1)
	d.Measure(charge.Reach)
	if charge.Distance.Over(charge.Reach) {
		d.Say("%s falls short of %s: it moves %s of the %s, and halts.",
			u, target, d.Rules.Length(charge.Reach), d.Rules.Length(charge.Distance))
		return charge, false
	}
	launch(d, charge)
	d.Say("%s charges %s from %s.", u, target, d.Rules.Length(charge.Distance))
	return charge, true
}

// launch begins a charge, for which the unit gives up any pursuit.
func launch(d *engine.Draft, charge engine.Charge) {
	d.Settle(engine.OwePursuit, charge.Unit)
	d.SetCharge(charge)
}

// MakeContact brings home every charge that is under way.
func MakeContact(d *engine.Draft) {
	for _, c := range slices.Clone(d.Charges) {
		if c.Stage == engine.UnderWay {
			c.Stage = engine.InContact
			d.SetCharge(c)
		}
	}
}

// Challenge asks a charge's target for its reaction, and reports whether it has one to give.
// A target that is fleeing, or is itself charging, has none.
func Challenge(d *engine.Draft, charge engine.Charge) bool {
	target := d.Unit(charge.Target)
	switch _, charging := d.ChargeBy(target.ID); {
	case target.Morale == engine.Routed:
		Answer(d, target.ID, engine.Evade, FactCaught)
	case charging:
		Answer(d, target.ID, "")
	default:
		d.Owe(engine.Owed{Duty: engine.OweReaction, Unit: target.ID, Other: charge.Unit})
		return true
	}
	return false
}

func unanswered(d *engine.Draft, id engine.UnitID) []engine.Charge {
	return slices.DeleteFunc(d.ChargesOn(id), func(c engine.Charge) bool { return c.Stage != engine.Declared })
}

// Answer sets under way the charges declared on a unit, each owing its melee.
func Answer(d *engine.Draft, id engine.UnitID, reaction engine.Reaction, facts ...engine.Fact) {
	d.Settle(engine.OweReaction, id)
	for _, c := range unanswered(d, id) {
		c.Stage, c.Reaction, c.Against = engine.UnderWay, reaction, slices.Concat(c.Against, facts)
		d.SetCharge(c)
		d.Owe(engine.Owed{Duty: engine.OweMelee, Unit: c.Unit, Other: id})
	}
}

func sayContact(d *engine.Draft, charges []engine.Charge) {
	for _, c := range charges {
		if _, testing := d.Owes(engine.OweMorale, c.Unit); testing {
			d.Say("If %d passes its test, move it into contact.", c.Unit)
		} else if c.Stage != engine.InContact {
			d.Say("Move %d into contact.", c.Unit)
		}
	}
}
