package engine

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
)

// Imagine makes up one game that would look to a seat just like this one, for it to play on and think with. The
// enemy's secrets and all dice to come are drawn afresh from the seed, and enemies that it has not seen are left out.
// The result shares nothing with s, and tells nothing that the seat does not know.
func (s *State) Imagine(seat forces.Seat, seed uint64) *State {
	dice := &luck.Generator{Seed: seed}
	known := s.AsKnownTo(seat)
	setup := known.Setup
	setup.Seed, setup.Dice, setup.Generals, setup.Muster = seed, forces.AutoDice, slices.Clone(known.Generals), nil
	for _, u := range known.units {
		u = known.Unit(u.ID)
		switch {
		case seat.Knows(u.Side):
			setup.Muster = append(setup.Muster, u.Clone())
		case seat.Sees(u) && !u.Merged():
			setup.Muster = append(setup.Muster, known.guess(u, seat, dice))
		}
	}
	world := NewState(setup, s.Book)
	world.Clock, world.Weather, world.First, world.Pack, world.stored = known.Clock, known.Weather, known.First, known.Pack, known.stored
	world.takeUpBusiness(known)
	world.redrawCommands(seat, dice)

	d := newDraft(world, dice)
	d.quiet = true
	for _, army := range s.Armies {
		for range len(s.Pack.At(s.HandOf(army.Side))) - len(known.Pack.At(s.HandOf(army.Side))) {
			d.Deal(s.HandOf(army.Side))
		}
	}
	if s.Book.Invent != nil {
		s.Book.Invent(d, s, seat)
	}
	world = d.Clone()
	world.Position = dice.Position
	return world
}

// guess gives an enemy the size and grade of one of the seat's own units of the same arm, which is as good a notion of
// this battle's units as the seat has. With none to go by, it stays ordinary.
func (s *State) guess(enemy *forces.Unit, seat forces.Seat, dice *luck.Generator) *forces.Unit {
	u := enemy.Clone()
	var alike []*forces.Unit
	for _, own := range s.Muster {
		if own.Side == seat.Side && s.Arm(own) == s.Arm(u) {
			alike = append(alike, own)
		}
	}
	if len(alike) > 0 {
		size, quality := alike[dice.Below(len(alike))], alike[dice.Below(len(alike))]
		u.Men, u.Guns, u.Grade = size.Men, size.Guns, quality.Grade
		u.Counters = forces.CountersOf(s.Rules.Troop(u.Type), size.Full(), u.Guns)
	}
	return u
}

// takeUpBusiness copies the charges and owed items of the units that s has.
func (s *State) takeUpBusiness(from *State) {
	s.Charges = slices.DeleteFunc(slices.Clone(from.Charges), func(c forces.Charge) bool {
		return !s.HasOrNone(c.Unit) || slices.ContainsFunc(c.Targets(), func(id forces.UnitID) bool { return !s.HasOrNone(id) })
	})
	s.Owed = slices.DeleteFunc(slices.Clone(from.Owed), func(o Owed) bool { return !s.HasOrNone(o.Unit) || !s.HasOrNone(o.Other) })
}

// redrawCommands takes the enemy's orders away, and rates its generals by chance.
func (s *State) redrawCommands(seat forces.Seat, dice *luck.Generator) {
	for i := range s.Brigades {
		if b := &s.Brigades[i]; !seat.Knows(b.Side) {
			b.Order, b.Pending = forces.Dispatch{}, forces.Dispatch{}
		}
	}
	for i := range s.Generals {
		g := &s.Generals[i]
		if !seat.Knows(g.Side) {
			g.Rating = forces.Ratings[dice.Below(len(forces.Ratings))]
		}
		if !s.HasOrNone(g.With) {
			g.With = 0
		}
	}
}
