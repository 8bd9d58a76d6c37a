// Package several lets one unit fire on, or charge, more than one target. It is house in every game.
package several

import (
	"slices"
	"strconv"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// Targets is the part of a game that does so, whichever procedures it has for fire and charges.
func Targets() *engine.Book {
	return &engine.Book{Additions: []engine.Addition{
		{Verbs: []rulebook.Verb{generic.VerbFire}, Around: splitFire},
		{Verbs: []rulebook.Verb{generic.VerbCharge}, Around: chargeAll},
	}}
}

// splitFire gives each target an equal share, and a roll of its own.
func splitFire(d *engine.Draft, c engine.Command, fire func(*engine.Draft, engine.Command)) {
	targets := c.Targets()
	if len(targets) < 2 {
		fire(d, c)
		return
	}
	if c.Has(generic.KeyLoss) {
		d.Reject("loss= is for one target: enter the fire on the first, and then a loss for each of the others")
	}
	var unfired []forces.Stamp
	for _, id := range c.Units {
		unfired = append(unfired, d.Unit(id).Stamp(generic.MarkFired))
	}
	total := 0
	for i, target := range targets {
		// It is all one volley, so no share is a second one.
		for n, id := range c.Units {
			if i > 0 {
				d.Do(engine.Effect{Kind: engine.DoStamp, Unit: id, Stamp: &unfired[n]})
			}
		}
		share := c
		share.Target, share.Others, share.Part = target, nil, engine.Part{Index: i, Of: len(targets)}
		fire(d, share)
		loss, _ := strconv.Atoi(string(d.SoFar().Outcome)) // a game whose fire has no number for an outcome has none to add
		total += loss
	}
	d.Conclude(rulebook.Outcome(strconv.Itoa(total)))
}

// chargeAll declares a charge on its first target, and then on the others, each of which reacts for itself.
func chargeAll(d *engine.Draft, c engine.Command, declare func(*engine.Draft, engine.Command)) {
	declare(d, c)
	for _, target := range c.Others {
		struck, on := false, c
		on.Target = target
		for _, id := range c.Units {
			_, against := d.Apportion(on.For(id).Facts, true)
			first, charging := d.ChargeBy(id)
			if !charging {
				continue
			}
			further := first
			further.Target, further.Stage, further.Reaction, further.Against = target, forces.Declared, "", slices.Clone(against)
			further.Others, further.Further, struck = nil, true, true
			if slices.Contains(first.Against, generic.FactCharged) {
				further.Against = append(further.Against, generic.FactCharged)
			}
			generic.Reveal(d, target)
			d.SetCharge(further)
			d.Say("%d charges %s too.", id, d.Unit(target)).Weigh(speech.Notable)
		}
		if struck && generic.Challenge(d, target) {
			generic.AskReaction(d, target)
		}
	}
}

// InContact lists both sides of a melee: a unit and its friends, and all the enemies that charges join them to.
func InContact(s *engine.State, id forces.UnitID) (friends, foes []forces.UnitID) {
	joined := []forces.UnitID{id}
	for i := 0; i < len(joined); i++ {
		var touching []forces.UnitID
		if c, ok := s.ChargeBy(joined[i]); ok && c.Stage != forces.Declared {
			touching = c.Targets()
		}
		for _, charger := range s.Chargers(joined[i]) {
			if c, _ := s.ChargeBy(charger); c.Stage != forces.Declared {
				touching = append(touching, charger)
			}
		}
		for _, other := range touching {
			if !slices.Contains(joined, other) {
				joined = append(joined, other)
			}
		}
	}
	for _, other := range joined {
		if s.Unit(other).Side == s.Unit(id).Side {
			friends = append(friends, other)
		} else {
			foes = append(foes, other)
		}
	}
	return friends, foes
}
