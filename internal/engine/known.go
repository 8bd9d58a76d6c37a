package engine

import (
	"cmp"
	"maps"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
)

// AsKnownTo is the state from which a seat may work out odds. Cards that it has not seen go back in the deck, and
// each enemy becomes an ordinary unit of its type, as it shows across the table. It is a fork, and costs as little.
// To play on, use Imagine.
func (s *State) AsKnownTo(seat forces.Seat) *State {
	if !seat.Player {
		return s
	}
	d := newDraft(s.WithoutUnseen(seat), nil)
	d.quiet = true
	known := d.State
	for _, army := range s.Armies {
		if army.Side != seat.Side {
			known.Pack.Move(s.Pack.At(s.HandOf(army.Side)), luck.InDeck)
		}
	}
	if s.Book.Conceal != nil {
		s.Book.Conceal(d, seat)
	}
	known.forget(seat)
	known.Generals = slices.Clone(s.Generals)
	for i, g := range s.Generals {
		if !seat.Knows(g.Side) {
			known.Generals[i].Rating = forces.Average
		}
	}
	disguised := map[forces.UnitID]*forces.Unit{}
	known.disguise = func(u *forces.Unit) *forces.Unit {
		if seat.Knows(u.Side) || u.Merged() {
			return u
		}
		if disguised[u.ID] == nil {
			disguised[u.ID] = s.Ordinary(u)
			disguised[u.ID].Slots = slices.DeleteFunc(slices.Clone(u.Slots), func(one forces.Slot) bool { return !s.Book.public(one.Key) })
		}
		return disguised[u.ID]
	}
	for id, u := range known.changed {
		known.changed[id] = known.disguise(u).Clone()
	}
	return known
}

// forget drops the memories and tracks of sides and commands that a seat may not know.
func (s *State) forget(seat forces.Seat) {
	s.stored = maps.Clone(s.stored)
	for key, all := range s.stored {
		if !s.Book.public(key) {
			s.stored[key] = slices.DeleteFunc(slices.Clone(all), func(one held) bool { return !seat.Knows(cmp.Or(one.by.Side, forces.RefereeOnly)) })
		}
	}
}
