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
	return &engine.Procedure{
		Verb: VerbCharge, Summary: "Declare a charge", Able: canCharge,
		Args: []engine.Arg{ArgUnits, ArgTarget, ArgDistance}, Params: game.Params,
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
	charge.Reach, charge.Distance = may, c.Span.Within(engine.Ranges{Short: may / 2, Long: may})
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

// React makes the react verb. square is the game's way of forming square under a charge, or nil for the usual.
func React(square func(*engine.Draft, *engine.Unit, engine.Charge)) *engine.Procedure {
	if square == nil {
		square = hastySquare
	}
	reaction := engine.Arg{Name: "reaction", Kind: engine.KindWord, Help: "its answer to the charge", Choices: reactions}
	return &engine.Procedure{
		Verb: VerbReact, Summary: "Answer a charge", Args: []engine.Arg{ArgUnit, reaction, Optional(ArgDistance)},
		Able: func(d *engine.Draft, u *engine.Unit) {
			if len(unanswered(d, u.ID)) == 0 {
				d.Reject("%s has no charge to answer", u)
			}
		},
		Do: engine.Each(func(d *engine.Draft, u *engine.Unit, c engine.Command) {
			charge := unanswered(d, u.ID)[0]
			switch engine.Reaction(c.Word) {
			case engine.StandAndFire:
				standAndFire(d, u, charge, c)
			case engine.FormSquare:
				square(d, u, charge)
			case engine.CounterCharge:
				counterCharge(d, u, charge)
			case engine.Evade:
				evade(d, u)
			default:
				Answer(d, u.ID, engine.Stand)
				d.Say("%s stands to receive the charge.", u)
			}
			sayContact(d, d.ChargesOn(u.ID))
		}),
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

func reactions(s *engine.State, u *engine.Unit) (choices []engine.Choice) {
	notes := map[engine.Reaction]string{
		engine.Stand: "receive the charge", engine.StandAndFire: "stand and fire at short range",
		engine.FormSquare: "form square", engine.CounterCharge: "counter-charge", engine.Evade: "fall back out of reach",
	}
	for _, r := range engine.Reactions {
		if u == nil || suits(s, u, r) {
			choices = append(choices, engine.Choice{Word: engine.Word(r), Note: notes[r]})
		}
	}
	return choices
}

// suits reports whether a reaction is worth offering to a unit of this kind.
func suits(s *engine.State, u *engine.Unit, r engine.Reaction) bool {
	switch r {
	case engine.StandAndFire:
		return RangesOf(s, u).Long > 0 && s.Rules.Formation(u.Formation).Fire > 0
	case engine.FormSquare:
		return slices.Contains(s.Rules.Troop(u.Type).Formations, engine.Square)
	case engine.CounterCharge:
		return s.Arm(u) != engine.Artillery
	}
	return true
}

func standAndFire(d *engine.Draft, u *engine.Unit, charge engine.Charge, c engine.Command) {
	Answer(d, u.ID, engine.StandAndFire, FactStoodAndFired)
	volley := engine.Command{Verb: VerbFire, Units: c.Units, Target: charge.Unit, Span: c.Span, Facts: c.Facts}
	if !c.Span.Given {
		volley.Span = engine.Span{Given: true, Band: engine.Short}
		for _, a := range d.Rules.Ammunition {
			if a.Close && d.Arm(u) == engine.Artillery && d.Rules.Gun(u).Canister > 0 {
				volley.Facts = append(slices.Clone(c.Facts), a.ID)
			}
		}
	}
	d.RunAs(volley)
}

// CanSquare refuses a square to troops that cannot form one in the face of a charge.
func CanSquare(d *engine.Draft, u *engine.Unit) {
	if !suits(d.State, u, engine.FormSquare) {
		d.Reject("%s cannot form square", u)
	} else if u.Disordered && u.Formation != engine.Square {
		d.Forbid(House, "%s is %s and cannot form square", u, d.Rules.Words.Disordered)
	}
}

func hastySquare(d *engine.Draft, u *engine.Unit, charge engine.Charge) {
	CanSquare(d, u)
	if u.Formation == engine.Square {
		Answer(d, u.ID, engine.FormSquare)
		d.Say("%s stands in square.", u)
		return
	}
	d.SetFormation(u.ID, engine.Square)
	if d.Rules.Number(numberHastySquare).Distance().Over(charge.Distance) {
		Answer(d, u.ID, engine.FormSquare, FactHastySquare)
		d.Say("%s forms square in haste.", u)
		return
	}
	Answer(d, u.ID, engine.FormSquare)
	d.Say("%s forms square.", u)
}

func counterCharge(d *engine.Draft, u *engine.Unit, charge engine.Charge) {
	Answer(d, u.ID, engine.CounterCharge)
	canCharge(d, u)
	d.CheckBans(VerbCharge, d.Situation(u, d.Unit(charge.Unit), nil))
	d.Mark(u.ID, MarkMoved, 1)
	counter := engine.Charge{
		Unit: u.ID, Target: charge.Unit, Stage: engine.UnderWay, Distance: charge.Distance / 2, Reach: charge.Distance,
	}
	if slices.Contains(charge.Facts, FactImpetus) {
		counter.Facts = []engine.Fact{FactImpetus}
	}
	launch(d, counter)
	d.Say("%s counter-charges: move it half way to %d.", u, charge.Unit)
}

// Evasion is how far a unit gets when it evades.
func Evasion(s *engine.State, u *engine.Unit) engine.Distance {
	return s.Rules.Troop(u.Type).Rout * s.Rules.Number(numberEvade).Distance()
}

func evade(d *engine.Draft, u *engine.Unit) {
	distance := Evasion(d.State, u)
	if u.Formation == engine.Unlimbered {
		d.Forbid(House, "%s is unlimbered and cannot evade", u)
	}
	d.Measure(distance)
	d.Mark(u.ID, MarkMoved, 1)
	d.Say("%s evades %s.", u, d.Rules.Length(distance))
	for _, c := range unanswered(d, u.ID) {
		if c.Distance += distance; c.Distance.Over(c.Reach) {
			EndCharge(d, c.Unit)
			d.Say("%d runs its full %s and does not catch it.", c.Unit, d.Rules.Length(c.Reach))
		} else {
			d.SetCharge(c)
			d.Say("%d catches it.", c.Unit)
		}
	}
	Answer(d, u.ID, engine.Evade, FactCaught)
}
