package system7

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

const keyBehind engine.Key = "behind"

func fire() *engine.Procedure {
	p := generic.Fire(generic.Firing{Adjust: adjustVolley})
	p.Params = append(p.Params,
		engine.Arg{Name: generic.KeyCounters, Kind: engine.KindCount, Help: "how many counters moved, if not all"},
		engine.Arg{Name: keyBehind, Kind: engine.KindPlaced, Help: "units behind the target of ball, as UNIT:DISTANCE"},
	)
	return p
}

func adjustVolley(d *engine.Draft, v *generic.Volley, c engine.Command) {
	u := v.Unit.Unit
	still, all := d.ThisTurn(u, markStill), float64(len(u.Counters))
	if c.Has(generic.KeyMoved) {
		still = 0
	} else {
		v.Moved = movedForFire(d.State, u)
	}
	if c.Has(generic.KeyCounters) {
		still = all - c.Params[generic.KeyCounters].Number
		if still < 0 {
			d.Reject("%s has %s", u, wording.Plural(len(u.Counters), "counter"))
		}
	}
	// 12 B.2: skirmishers fire at full effect after up to a half move.
	if v.Moved == generic.MovedHalf && skirmishing(d.State, u) {
		v.Moved = generic.MovedNone
	}
	// 12 B.3d: counters that stood still in a partial wheel fire without penalty.
	if v.Moved != generic.MovedNone {
		v.Still = still / all
	}
	if d.Did(u, markAborted) && u.Disordered {
		canMove(d, u)
	}
	if _, charging := d.ChargeBy(u.ID); charging {
		d.Foul("%s is charging, and should not stop to fire.", u)
	}
	if !c.Has(keyBehind) {
		return
	}
	if v.Ammunition == nil || !v.Ammunition.Bounces {
		d.Reject("only ball carries on into units behind the target")
	}
	v.Then = func(loss float64) { bounce(d, c, loss) }
}

// bounce carries ball into the units behind its target. 10 I: from higher ground the target shelters what is close
// behind it. Every distance is measured from the target, so a sheltered unit passes no shelter on.
func bounce(d *engine.Draft, c engine.Command, loss float64) {
	shadow, depth := d.Rules.Number(numberBallShadow), d.Rules.Number(numberBounceDepth)
	for _, behind := range c.Params[keyBehind].Placed {
		u := d.Unit(behind.Unit)
		w := speech.Working{Label: "Ball behind the target", Unit: c.Units[0]}
		switch {
		case u.ID == c.Target || slices.Contains(c.Units, u.ID) || !generic.AsFireBegan(d.State, u).OnTable():
			d.Reject("%s cannot be behind the target", u)
		case c.Says(factDownhill) && !behind.At.Over(shadow.Distance()):
			w.Origin = shadow.Origin
			d.Explain(w, "%d is within %s of it: sheltered", u.ID, d.Rules.Length(shadow.Distance()))
			d.Tell(u, "%s is sheltered behind it.", u)
		case behind.At.Over(depth.Distance()):
			d.Tell(u, "%s is too far behind to be hit.", u)
		default:
			effect := d.Rules.Number(numberBounceEffect)
			hit := generic.Round(loss * effect.Value)
			w.Origin = effect.Origin
			d.Explain(w, "%g of the effect reaches %d", effect.Value, u.ID)
			generic.Reveal(d, u.ID)
			d.Say("The ball carries into %s: %s.", u, generic.LossWords(d, hit)).Weigh(speech.Notable)
			generic.TakeFire(d, u.ID, hit, rulebook.Row{}, nil)
		}
	}
}
