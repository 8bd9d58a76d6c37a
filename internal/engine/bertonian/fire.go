package bertonian

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

const keyArc engine.Key = "arc"

func fire() *engine.Procedure {
	return &engine.Procedure{
		Verb: generic.VerbFire, Summary: `Call "Stop!" and fire on the moving side`, Able: generic.CanFire,
		Args:   []engine.Arg{generic.ArgUnits, generic.ArgTargets, generic.ArgDistance},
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
	if stop && c.Part.Index == 0 {
		d.Say("Stop!")
	} else if !stop && d.Active() != "" {
		d.Foul("Out of turn: only the side that is not moving fires, and it is the %s go.", d.Active())
	}
	total := 0
	var facts []rulebook.Fact
	for _, id := range c.Units {
		v := generic.Aim(d, d.Unit(id), d.Unit(c.Target), c)
		total, facts = total+shoot(d, v, c), generic.FactsOfTarget(d, v.Situation)
	}
	d.Conclude(rulebook.Outcome(strconv.Itoa(total)))
	if stop && canTest(d.Unit(c.Target)) && !d.Field.NoFigures() {
		d.Say("If %d is moving, it finishes its move unless it routs.", c.Target)
	}
	if total > 0 {
		testMorale(d, c.Target, facts)
	}
}

// shoot draws for one unit's fire and inflicts the plain number. Fire c.
func shoot(d *engine.Draft, v generic.Volley, c engine.Command) int {
	u, target := v.Unit.Unit, v.Target.Unit
	if d.ThisPhase(u, generic.MarkFired) == shotStamp(d.State) {
		d.Foul("%s has already fired for this activation card.", u)
	}
	generic.Reveal(d, u.ID, target.ID)
	d.Mark(u.ID, generic.MarkFired, shotStamp(d.State))
	d.Report(events.Fired, []forces.UnitID{u.ID}, []forces.UnitID{target.ID}, "")
	loss, ruled := generic.CalledLoss(c, u.ID)
	drew := ""
	if !ruled {
		loss, drew = drawFor(d, v, c)
	}
	loss = min(loss, target.Strength())
	shot := "fires"
	if v.Ammunition != nil {
		shot += " " + v.Ammunition.Title()
	}
	d.Say("%s %s on %s%s: %s.", u, shot, target, drew, generic.LossWords(d, loss)).Weigh(generic.LossWeight(loss))
	generic.Casualties(d, target.ID, loss)
	return loss
}

func drawFor(d *engine.Draft, v generic.Volley, c engine.Command) (loss int, drew string) {
	u := v.Unit.Unit
	w := speech.Working{Label: "Fire", Unit: u.ID, Origin: d.Rules.Table(v.Table).Origin, Guarded: d.ReadsSecrets(v.Table)}
	w.Modifiers = slices.Concat(firing(d, u), d.Modifiers(v.Table, v.Situation), v.Split)
	card, plain := draw(d, d.Rules.Deck.Numbers.Get(deckPlain), generic.FireRoll(u.ID, c))
	w.Card, loss = card, casualties(plain, w.Modifiers)
	d.Explain(w, "%s range, plain number %d: a loss of %d", v.Range, plain, loss)
	return loss, " and draws " + face(card, plain)
}

// shotStamp tells one activation card from another within a go, and is never zero.
func shotStamp(s *engine.State) float64 { return float64(activation(s).Allowed + 1) }

// firing scales a card for how much of the unit shoots: its front rank, or the guns still served.
func firing(d *engine.Draft, u *forces.Unit) (modifiers rulebook.Modifiers) {
	scale := func(label string, share float64, origin rulebook.Origin) {
		if times := big.NewRat(int64(math.Round(100*share)), 100); share > 0 && share != 1 {
			fraction := rulebook.Fraction{Num: int(times.Num().Int64()), Den: int(times.Denom().Int64())}
			modifiers = append(modifiers, rulebook.Modifier{Label: label, Times: fraction, Origin: origin})
		}
	}
	formation := d.Rules.Formation(u.Formation)
	scale("front rank of a "+formation.Title(), formation.Fire, formation.Origin)
	if gun := d.Gun(u); d.Arm(u) == rulebook.Artillery {
		scale(wording.Plural(u.GunsServed(), "gun"), float64(u.GunsServed())*gun.Points, gun.Origin)
	}
	return modifiers
}

// casualties is a card's number as modified, to the nearest figure, a half going down.
func casualties(number int, modifiers rulebook.Modifiers) int {
	return max(0, -generic.Round(-modifiers.Scale(float64(number+modifiers.Sum()))))
}
