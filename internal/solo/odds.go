package solo

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// after is the state that an entry would leave with some dice, never the game's own, if it would be accepted.
func (g *general) after(s *engine.State, c engine.Command) (*engine.State, bool) {
	r, err := engine.Foresee(s, c)
	next := s.Fork()
	return next, err == nil && next.Apply(r.Effects...) == nil
}

// worth is the balance among some units in men: the side's own less the enemy's, each marked down for its state.
func (g *general) worth(s *engine.State, ids []forces.UnitID) (total float64) {
	for _, id := range ids {
		u := s.Unit(id)
		share := 1.0
		switch {
		case u.Gone():
			share = 0
		case u.Morale == rulebook.Routed:
			share -= g.Cost.Routed
		case u.Morale == rulebook.Shaken:
			share -= g.Cost.Shaken
		case u.Disordered:
			share -= g.Cost.Disordered
		}
		if u.Side != g.side {
			share = -share
		}
		total += share * u.MenLeft()
	}
	return total
}

// expect is the exact mean worth of some units after an entry and the tests and melee that follow from it.
func (g *general) expect(s *engine.State, c engine.Command, ids []forces.UnitID) (mean float64, ok bool) {
	// A melee written in TOML may throw handfuls of dice, and counting every way would keep the player waiting.
	if c.Verb == generic.VerbMelee && s.Book.Procedure(c.Verb).Written {
		return g.sample(s, c, ids)
	}
	seen := map[string]float64{}
	err := engine.Branches(s, c, func(r engine.Result, chance *big.Rat) {
		next := s.Fork()
		if next.Apply(r.Effects...) != nil {
			return
		}
		key := likeness(next, ids)
		if _, known := seen[key]; !known {
			seen[key] = g.playOut(next, ids)
		}
		p, _ := chance.Float64()
		mean += p * seen[key]
	})
	if errors.Is(err, engine.ErrTooManyBranches) {
		return g.sample(s, c, ids)
	}
	return mean, err == nil
}

// sample stands in for expect where there are too many dice to count every way. Its dice are never the game's own.
func (g *general) sample(s *engine.State, c engine.Command, ids []forces.UnitID) (mean float64, ok bool) {
	const tries = 24
	for seed := range uint64(tries) {
		r, err := engine.Decide(s, c, &luck.Generator{Seed: seed})
		next := s.Fork()
		if err != nil || next.Apply(r.Effects...) != nil {
			return 0, false
		}
		mean += g.worth(next, ids) / tries
	}
	return mean, true
}

func (g *general) playOut(s *engine.State, ids []forces.UnitID) float64 {
	for _, duty := range []rulebook.Duty{generic.OweMorale, generic.OweMelee} {
		for _, id := range ids {
			if _, owes := s.Owes(duty, id); !owes {
				continue
			}
			if mean, ok := g.expect(s, engine.Command{Verb: s.Book.Duty(duty).Verb, Units: []forces.UnitID{id}}, ids); ok {
				return mean
			}
		}
	}
	return g.worth(s, ids)
}

// likeness is the same for two states in which a fight will go on alike.
func likeness(s *engine.State, ids []forces.UnitID) string {
	var key []byte
	for _, id := range ids {
		u := s.Unit(id)
		test, tests := s.Owes(generic.OweMorale, id)
		_, fights := s.Owes(generic.OweMelee, id)
		key = fmt.Appendln(key, u.Strength(), u.Formation, u.Morale, u.Disordered, u.Removed, tests, test.Facts, fights)
	}
	return string(key)
}

// chargeGain is what a unit stands to gain by charging an enemy that stands, or forms square against horse.
func (g *general) chargeGain(s *engine.State, u, enemy *forces.Unit) (float64, bool) {
	ids := []forces.UnitID{u.ID, enemy.ID}
	before := g.worth(s, ids)
	c := engine.Command{Verb: generic.VerbMelee, Units: ids[:1], Target: enemy.ID}
	if g.d.Book.Procedure(generic.VerbCharge) != nil {
		ordered := s.Fork()
		if ordered.Apply(engine.Effect{Kind: engine.DoOrder, Unit: u.ID, Name: string(chargeOrder(s.Rules))}) != nil {
			return 0, false
		}
		c.Verb, c.Span = generic.VerbCharge, rulebook.Span{Given: true, Band: rulebook.Long}
		var ok bool
		s, ok = g.after(ordered, c)
		if !ok {
			return 0, false
		}
		c = reaction(enemy.ID, rulebook.Stand)
		if s.Arm(u) == rulebook.Cavalry && s.Arm(enemy) == rulebook.Infantry && !enemy.Disordered {
			c.Word = engine.Word(rulebook.FormSquare)
		}
	}
	mean, ok := g.expect(s, c, ids)
	return mean - before, ok
}

func (g *general) dares(s *engine.State, u *forces.Unit, gain float64) bool {
	_, mood := g.temperOf(s, u)
	return gain > g.Nerve[mood]*u.MenLeft()
}

func reaction(id forces.UnitID, r rulebook.Reaction) engine.Command {
	return engine.Command{Verb: generic.VerbReact, Units: []forces.UnitID{id}, Word: engine.Word(r)}
}

// settle does what one of the side's units owes.
func (g *general) settle(o engine.Owed) {
	d, s := g.d, g.known()
	u, c := s.Unit(o.Unit), s.Settling(o)
	switch o.Duty {
	case generic.OweReaction:
		c = reaction(u.ID, g.bestReaction(s, u))
	case generic.OwePursuit:
		ids := []forces.UnitID{u.ID, o.Other}
		if mean, ok := g.expect(s, c, ids); !ok || givesGround(s, u) || !g.dares(s, u, mean-g.worth(s, ids)) {
			c.Verb = generic.VerbHold
		}
	}
	if _, ok := g.after(s, c); !ok && o.Optional {
		d.Settle(o.Duty, o.Unit)
		d.Tell(u, "%s lets its chance go by.", u)
	} else if u.Concealed() {
		d.Run(c) // which keeps the outcome out of the reply
	} else {
		d.Also(c)
	}
}

func givesGround(s *engine.State, u *forces.Unit) bool {
	intent := memoOf(s, u.Side, u.Brigade).Intent
	return intent == withdraw || intent == screen
}

// bestReaction is the answer to a charge with the best mean outcome.
func (g *general) bestReaction(s *engine.State, u *forces.Unit) rulebook.Reaction {
	ids := []forces.UnitID{u.ID}
	for _, c := range s.ChargesOn(u.ID) {
		ids = append(ids, c.Unit)
	}
	offered := g.d.Book.Procedure(generic.VerbReact).Args[1].Choices(s, u)
	best, top := rulebook.Stand, math.Inf(-1)
	for _, r := range rulebook.Reactions {
		if !slices.ContainsFunc(offered, func(c engine.Choice) bool { return c.Word == engine.Word(r) }) {
			continue
		}
		mean, ok := g.expect(s, reaction(u.ID, r), ids)
		if r == rulebook.Evade && s.Arm(u) != rulebook.Skirmishers && !givesGround(s, u) {
			mean -= g.Cost.Ground * u.MenLeft()
		}
		if ok && mean > top {
			best, top = r, mean
		}
	}
	return best
}
