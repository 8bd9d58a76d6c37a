package engine

import (
	"cmp"
	"maps"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// The size of the enemy that a side reckons with, when it cannot see the real one.
const (
	OrdinaryFoot  rulebook.NumberID = "ordinary-foot"
	OrdinaryHorse rulebook.NumberID = "ordinary-horse"
	OrdinaryGuns  rulebook.NumberID = "ordinary-guns"
)

// AsKnownTo is the state from which a seat may work out odds. Cards that it has not seen go back in the deck, and
// each enemy becomes an ordinary unit of its type, as it shows across the table. It is a fork, and costs as little.
// To play on, use Imagine.
func (s *State) AsKnownTo(seat forces.Seat) *State {
	if !seat.Player {
		return s
	}
	d := newDraft(s, nil)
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
			disguised[u.ID] = s.ordinary(u)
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

// ordinary is built field by field from what is public, so that no secret can slip through.
func (s *State) ordinary(u *forces.Unit) *forces.Unit {
	r, troop := s.Rules, s.Rules.Troop(u.Type)
	plain := &forces.Unit{
		ID: u.ID, Side: u.Side, Brigade: u.Brigade, Name: u.Name, Type: u.Type, Nation: u.Nation, Grade: r.UsualGrade(),
		Weapon: troop.Weapon, Men: r.Number(OrdinaryFoot).Int(), Formation: u.Formation, Disordered: u.Disordered, Morale: u.Morale,
		Removed: u.Gone(), Hidden: u.Hidden, Arrives: u.Arrives, Stamps: slices.Clone(u.Stamps),
	}
	plain.Slots = slices.DeleteFunc(slices.Clone(u.Slots), func(one forces.Slot) bool { return !s.Book.public(one.Key) })
	for _, marker := range u.Markers {
		if state := rulebook.Find(r.States, marker); rulebook.Find(r.Circumstances, marker) != nil || state != nil && state.Open {
			plain.Markers = append(plain.Markers, marker)
		}
	}
	switch troop.Arm {
	case rulebook.Cavalry:
		plain.Men = r.Number(OrdinaryHorse).Int()
	case rulebook.Artillery:
		plain.Guns, plain.Calibre = r.Number(OrdinaryGuns).Int(), r.Scale.Calibre
		plain.Men = plain.Guns * r.Scale.Crew
	}
	strength := r.Scale.Strength(plain.Men, troop.Arm)
	plain.Counters = []forces.Counter{{Full: strength, Left: strength}}
	return plain
}
