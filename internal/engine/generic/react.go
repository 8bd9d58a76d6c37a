package generic

import (
	"cmp"
	"slices"
	"strconv"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// React makes the react verb. square is the game's way of forming square under a charge, or nil for the usual.
func React(square func(*engine.Draft, *forces.Unit, forces.Charge)) *engine.Procedure {
	if square == nil {
		square = hastySquare
	}
	reaction := engine.Arg{Name: "reaction", Kind: engine.KindWord, Help: "its answer to the charge", Choices: reactions}
	distance := Optional(ArgDistance)
	distance.After = engine.Word(rulebook.StandAndFire)
	return &engine.Procedure{
		Verb: VerbReact, Summary: "Answer a charge", Args: []engine.Arg{ArgUnit, reaction, distance}, Params: []engine.Arg{ParamAt},
		Able: func(d *engine.Draft, u *forces.Unit) {
			if len(unanswered(d.State, u.ID)) == 0 {
				d.Reject("%s has no charge to answer", u)
			}
		},
		Do: engine.Each(func(d *engine.Draft, u *forces.Unit, c engine.Command) {
			charge := Answering(d, c)
			switch rulebook.Reaction(c.Word) {
			case rulebook.StandAndFire:
				standAndFire(d, u, charge, c)
			case rulebook.FormSquare:
				square(d, u, charge)
			case rulebook.CounterCharge:
				counterCharge(d, u, charge)
			case rulebook.Evade:
				evade(d, u)
			default:
				Answer(d, u.ID, rulebook.Stand)
				d.Say("%s stands to receive the charge.", u)
			}
			SayContact(d, d.ChargesOn(u.ID))
		}),
	}
}

func reactions(s *engine.State, u *forces.Unit) (choices []engine.Choice) {
	notes := map[rulebook.Reaction]string{
		rulebook.Stand: "receive the charge", rulebook.StandAndFire: "stand and fire at short range",
		rulebook.FormSquare: "form square", rulebook.CounterCharge: "counter-charge", rulebook.Evade: "fall back out of reach",
	}
	for _, r := range rulebook.Reactions {
		if u == nil || suits(s, u, r) && advisable(s, u, r) {
			choices = append(choices, engine.Choice{Word: engine.Word(r), Note: notes[r]})
		}
	}
	if s.Enabled(OptionShelter) && (u == nil || u.Formation == rulebook.Unlimbered) {
		choices = append(choices, engine.Choice{Word: engine.Word(rulebook.Shelter), Note: "leave the guns, and take shelter"})
	}
	return choices
}

// OptionShelter lets gunners answer a charge by leaving their guns.
const OptionShelter rulebook.OptionID = "gunners_shelter"

func chargers(s *engine.State, u *forces.Unit) (choices []engine.Choice) {
	if u == nil {
		return nil
	}
	for _, c := range unanswered(s, u.ID) {
		choices = append(choices, engine.Choice{Word: engine.Word(strconv.Itoa(int(c.Unit))), Note: s.Unit(c.Unit).Name + ", from " + s.Rules.Length(c.Distance)})
	}
	return choices
}

// suits reports whether a reaction is worth offering to a unit of this kind.
func suits(s *engine.State, u *forces.Unit, r rulebook.Reaction) bool {
	switch r {
	case rulebook.StandAndFire:
		return RangesOf(s, u).Long > 0 && s.Rules.Formation(u.Formation).Fire > 0 &&
			(s.Book.Written == nil || engine.Unable(s, s.Book.Procedure(VerbFire), u, forces.Referee) == nil)
	case rulebook.FormSquare:
		return slices.Contains(s.Rules.Troop(u.Type).Formations, rulebook.Square)
	case rulebook.CounterCharge:
		return s.Arm(u) != rulebook.Artillery
	}
	return true
}

// advisable reports whether a reaction would draw no warning.
func advisable(s *engine.State, u *forces.Unit, r rulebook.Reaction) bool {
	open := unanswered(s, u.ID)
	if len(open) == 0 {
		return true
	}
	charger := s.Unit(open[0].Unit)
	switch r {
	case rulebook.StandAndFire:
		return cmp.Or(SecondVolley(s, u, true), IntoMelee(s, u, charger), Outflanked(s, u, charger.ID)) == ""
	case rulebook.CounterCharge:
		return cmp.Or(SecondCharge(s, u, true), Outflanked(s, u, charger.ID)) == ""
	}
	return true
}

// Reactions is the pick list of a game whose rules are on paper, and so cannot say what a kind of unit may do.
func Reactions(s *engine.State, u *forces.Unit) []engine.Choice {
	return engine.Fixed(slices.DeleteFunc(slices.Clone(rulebook.Reactions), func(r rulebook.Reaction) bool {
		return u != nil && !advisable(s, u, r)
	})...)(s, u)
}

func standAndFire(d *engine.Draft, u *forces.Unit, charge forces.Charge, c engine.Command) {
	Answer(d, u.ID, rulebook.StandAndFire, FactStoodAndFired)
	volley := engine.Command{Verb: VerbFire, Units: c.Units, Target: charge.Unit, Span: c.Span, Facts: c.Facts, Params: c.Params}
	if !c.Span.Given {
		volley.Span = rulebook.Span{Given: true, Band: rulebook.Short}
		for _, a := range d.Rules.Ammunition {
			with := volley
			with.Facts = append(slices.Clone(c.Facts), a.ID)
			if a.Close && d.Arm(u) == rulebook.Artillery && d.Gun(u).Canister > 0 && !runOut(d, with) {
				volley = with
			}
		}
	}
	d.RunAs(volley)
}

// runOut reports whether a rule set's own rules refuse a volley, as they do one with ammunition that is all spent.
func runOut(d *engine.Draft, volley engine.Command) bool {
	if d.Book.Written == nil {
		return false
	}
	_, err := engine.Foresee(d.State, volley)
	return err != nil
}

// CanSquare refuses a square to troops that cannot form one in the face of a charge.
func CanSquare(d *engine.Draft, u *forces.Unit) {
	if !suits(d.State, u, rulebook.FormSquare) {
		d.Reject("%s cannot form square", u)
	} else if u.Disordered && u.Formation != rulebook.Square {
		d.Forbid(House, "%s is %s and cannot form square", u, d.Rules.Words.Disordered)
	}
}

func hastySquare(d *engine.Draft, u *forces.Unit, charge forces.Charge) {
	CanSquare(d, u)
	if u.Formation == rulebook.Square {
		Answer(d, u.ID, rulebook.FormSquare)
		d.Say("%s stands in square.", u)
		return
	}
	d.SetFormation(u.ID, rulebook.Square)
	if d.Rules.Number(numberHastySquare).Distance().Over(charge.Distance) {
		Answer(d, u.ID, rulebook.FormSquare, FactHastySquare)
		d.Say("%s forms square in haste.", u)
		return
	}
	Answer(d, u.ID, rulebook.FormSquare)
	d.Say("%s forms square.", u)
}

func counterCharge(d *engine.Draft, u *forces.Unit, charge forces.Charge) {
	Answer(d, u.ID, rulebook.CounterCharge)
	canCharge(d, u)
	d.CheckBans(VerbCharge, d.Situation(u, d.Unit(charge.Unit), nil))
	WarnOf(d, SecondCharge(d.State, u, true), Outflanked(d.State, u, charge.Unit))
	d.Mark(u.ID, MarkMoved, 1)
	d.Mark(u.ID, MarkCharged, 1)
	counter := forces.Charge{
		Unit: u.ID, Target: charge.Unit, Stage: forces.UnderWay, Distance: charge.Distance / 2, Reach: charge.Distance,
	}
	if slices.Contains(charge.Facts, FactImpetus) {
		counter.Facts = []rulebook.Fact{FactImpetus}
	}
	launch(d, counter)
	if d.Field.NoFigures() {
		d.Say("%s counter-charges, to meet %d half way.", u, charge.Unit).Weigh(speech.Notable)
	} else {
		d.Say("%s counter-charges: move it half way to %d.", u, charge.Unit).Weigh(speech.Notable)
	}
}

// Evasion is how far a unit gets when it evades.
func Evasion(s *engine.State, u *forces.Unit) rulebook.Distance {
	return s.Rules.Troop(u.Type).Rout * s.Rules.Number(numberEvade).Distance()
}

func evade(d *engine.Draft, u *forces.Unit) {
	distance := Evasion(d.State, u)
	if u.Formation == rulebook.Unlimbered {
		d.Forbid(House, "%s is unlimbered and cannot evade", u)
	}
	d.Measure(distance)
	d.Mark(u.ID, MarkMoved, 1)
	d.Say("%s evades %s.", u, d.Rules.Length(distance)).Weigh(speech.Notable)
	for i, c := range unanswered(d.State, u.ID) {
		if i == 0 {
			d.Drive(u.ID, forces.Evading, distance, c.Unit)
		}
		c.Distance += distance
		if c.Distance.Over(c.Reach) {
			c.Reaction = rulebook.Evade // for the battle's story
			d.SetCharge(c)
			if EndChargeOn(d, c) {
				d.Say("%d runs its full %s and does not catch it.", c.Unit, d.Rules.Length(c.Reach))
				d.Drive(c.Unit, forces.Chasing, c.Reach, u.ID)
			}
		} else {
			d.SetCharge(c)
			d.Say("%d catches it.", c.Unit)
		}
	}
	Answer(d, u.ID, rulebook.Evade, FactCaught)
}
