package bertonian

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strconv"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
)

const keyArc engine.Key = "arc"

func fire() *engine.Procedure {
	return &engine.Procedure{
		Verb: generic.VerbFire, Summary: `Call "Stop!" and fire on the moving side`, Able: generic.CanFire,
		Args:   []engine.Arg{generic.ArgUnits, generic.ArgTarget, generic.ArgDistance},
		Params: []engine.Arg{{Name: keyArc, Kind: engine.KindNumber, Help: "degrees that the target is off its front"}},
		Do:     volleys,
	}
}

func volleys(d *engine.Draft, c engine.Command) {
	// Fire b.
	if arc, off := d.Rules.Number(numberArc), math.Abs(c.Params[keyArc].Number); off > arc.Value {
		d.Forbid(arc.Origin, "the target is outside the arc of fire: %g° is more than %g°", off, arc.Value)
	}
	// Fire a.
	stop := d.Active() == d.Unit(c.Target).Side
	if stop {
		d.Say("Stop!")
	} else if d.Active() != "" {
		d.Warn("Out of turn: only the side that is not moving fires, and it is the %s go.", d.Active())
	}
	total := 0
	var facts []engine.Fact
	for _, id := range c.Units {
		v := generic.Aim(d, d.Unit(id), d.Unit(c.Target), c)
		total, facts = total+shoot(d, v), generic.FactsOfTarget(d, v.Situation)
	}
	d.Conclude(engine.Outcome(strconv.Itoa(total)))
	if stop && canTest(d.Unit(c.Target)) {
		d.Say("If %d is moving, it finishes its move unless it routs.", c.Target)
	}
	if total > 0 {
		testMorale(d, c.Target, facts)
	}
}

// shoot draws for one unit's fire and inflicts the plain number. Fire c.
func shoot(d *engine.Draft, v generic.Volley) int {
	u, target := v.Unit.Unit, v.Target.Unit
	if d.ThisPhase(u, generic.MarkFired) == shotStamp(d.State) {
		d.Warn("%s has already fired for this activation card.", u)
	}
	generic.Reveal(d, u.ID, target.ID)
	d.Mark(u.ID, generic.MarkFired, shotStamp(d.State))
	table := d.Rules.Table(v.Table)
	w := engine.Working{Label: "Fire", Unit: u.ID, Origin: table.Origin, Guarded: table.ReadsSecrets(), Modifiers: append(firing(d, u), table.Applying(v.Situation)...)}
	card, plain := draw(d, d.Rules.Deck.Plain, generic.Of(u.ID, "fire"))
	loss := casualties(plain, w.Modifiers)
	w.Card = card
	d.Explain(w, "%s range, plain number %d: a loss of %d", v.Range, plain, loss)
	loss = min(loss, target.Strength())
	shot := "fires"
	if v.Ammunition != nil {
		shot += " " + v.Ammunition.Title()
	}
	d.Say("%s %s on %s and draws %s: %s.", u, shot, target, face(card, plain), generic.Toll(d, loss))
	generic.Casualties(d, target.ID, loss)
	return loss
}

// shotStamp tells one activation card from another within a go, and is never zero.
func shotStamp(s *engine.State) float64 { return float64(activation(s).Allowed + 1) }

// firing scales a card for how much of the unit shoots: its front rank, or the guns still served.
func firing(d *engine.Draft, u *engine.Unit) (modifiers engine.Modifiers) {
	scale := func(label string, share float64, origin engine.Origin) {
		if times := big.NewRat(int64(math.Round(100*share)), 100); share > 0 && share != 1 {
			fraction := engine.Fraction{Num: int(times.Num().Int64()), Den: int(times.Denom().Int64())}
			modifiers = append(modifiers, engine.Modifier{Label: label, Times: fraction, Origin: origin})
		}
	}
	formation := d.Rules.Formation(u.Formation)
	scale("front rank of a "+formation.Title(), formation.Fire, formation.Origin)
	if gun := d.Rules.Gun(u); d.Arm(u) == engine.Artillery {
		scale(engine.Plural(u.GunsServed(), "gun"), float64(u.GunsServed())*gun.Points, gun.Origin)
	}
	return modifiers
}

// casualties is a card's number as modified, to the nearest figure, a half going down.
func casualties(number int, modifiers engine.Modifiers) int {
	return max(0, -generic.Round(-modifiers.Scale(float64(number+modifiers.Sum()))))
}

func canTest(u *engine.Unit) bool { return u.OnTable() && u.Morale != engine.Routed }

// testMorale has a unit test at once, unless it is past testing.
func testMorale(d *engine.Draft, id engine.UnitID, facts []engine.Fact) {
	if canTest(d.Unit(id)) {
		d.FollowUp(engine.Owed{Duty: engine.OweMorale, Unit: id, Facts: facts})
	}
}

func assault() *engine.Procedure {
	gap := engine.Arg{Name: "distance", Kind: engine.KindLength, Optional: true, Help: "the distance between them"}
	return &engine.Procedure{
		Verb: generic.VerbMelee, Summary: "Assault an enemy that it has come close to", Able: generic.NotRouted,
		Args: []engine.Arg{generic.ArgUnit, generic.ArgTarget, gap}, Do: fight,
	}
}

// Assault.
func fight(d *engine.Draft, c engine.Command) {
	u, target := d.Unit(c.Units[0]), d.Unit(c.Target)
	if reach, gap := d.Rules.Number(numberAssaultRange), engine.Distance(c.Number); gap.Over(reach.Distance()) {
		d.Forbid(reach.Origin, "an assault starts within %s, not at %s", d.Rules.Length(reach.Distance()), d.Rules.Length(gap))
	}
	engage(d, u)
	if d.ThisPhase(u, generic.MarkFought) != 0 {
		d.Warn("%s has already fought in this go.", u)
	}
	generic.Reveal(d, u.ID, target.ID)
	attack := d.Situation(u, target, c.Facts)
	defence := engine.Situation{Unit: attack.Target, Target: attack.Unit, Weather: d.Weather}
	ours, dealt := strike(d, attack)
	theirs, taken := strike(d, defence)
	d.Conclude([]engine.Outcome{generic.Lost, generic.Drawn, generic.Won}[1+cmp.Compare(dealt, taken)])
	d.Say("%s assaults %s. %d draws %s and inflicts %s; %d draws %s and inflicts %d.",
		u, target, u.ID, ours, d.Rules.Points(dealt), target.ID, theirs, taken)

	attackerFacts, defenderFacts := assaultFacts(d, defence), assaultFacts(d, attack)
	generic.Casualties(d, target.ID, dealt)
	generic.Casualties(d, u.ID, taken)
	for _, id := range []engine.UnitID{u.ID, target.ID} {
		d.Mark(id, generic.MarkFought, 1)
	}
	testMorale(d, u.ID, attackerFacts)
	testMorale(d, target.ID, defenderFacts)
	recoil(d, u.ID, target.ID)
}

// strike draws one side's card and gives what its circled number inflicts.
func strike(d *engine.Draft, s engine.Situation) (drew string, loss int) {
	table := d.Rules.Table(generic.TableMelee)
	card, circled := draw(d, d.Rules.Deck.Circled, generic.Of(s.Unit.ID, "assault"))
	w := engine.Working{Label: table.Title(), Unit: s.Unit.ID, Card: card, Origin: table.Origin, Guarded: table.ReadsSecrets(), Modifiers: table.Applying(s)}
	loss = casualties(circled, w.Modifiers)
	d.Explain(w, "circled number %d: inflicts %d", circled, loss)
	return face(card, circled), min(loss, s.Target.Strength())
}

// assaultFacts is what bears on the morale test of the situation's target.
func assaultFacts(d *engine.Draft, s engine.Situation) []engine.Fact {
	facts := generic.FactsOfTarget(d, s)
	if s.Unit.Arm == engine.Cavalry {
		facts = append(facts, factAgainstHorse)
	}
	if s.Unit.Formation == engine.Square && !s.Unit.Disordered {
		facts = append(facts, factAgainstSquare)
	}
	return facts
}

// recoil parts two units that have both stood, or says that it will if their tests are still owed.
func recoil(d *engine.Draft, attacker, defender engine.UnitID) {
	if !canTest(d.Unit(attacker)) || !canTest(d.Unit(defender)) {
		return
	}
	both := "Both stand, so"
	if slices.ContainsFunc(d.Owed, func(o engine.Owed) bool {
		return o.Duty == engine.OweMorale && (o.Unit == attacker || o.Unit == defender)
	}) {
		both = "If both stand,"
	}
	d.Say("%s %d falls back %s.", both, attacker, d.Rules.Length(d.Rules.Number(numberRecoil).Distance()))
}
