package engine

import (
	"slices"

	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// The size of the enemy that a side reckons with, when it cannot see the real one.
const (
	OrdinaryFoot  rulebook.NumberID = "ordinary-foot"
	OrdinaryHorse rulebook.NumberID = "ordinary-horse"
	OrdinaryGuns  rulebook.NumberID = "ordinary-guns"
)

// AsKnownTo is the state from which a seat may work out odds. Cards that it has not seen go back in
// the deck, and each enemy becomes an ordinary unit of its type, as it shows across the table.
func (s *State) AsKnownTo(seat Seat) *State {
	if !seat.Player {
		return s
	}
	known := s.Fork()
	for i, army := range s.Armies {
		if army.Side == seat.Side {
			continue
		}
		if known.Initiative.Chooser == "" && known.Initiative.Bids[i].Rank != 0 {
			known.Initiative.Bids[i] = luck.Card{} // face down, so it must not be shown in a preview
		}
		known.Pack.Move(s.Pack.At(s.HandOf(army.Side)), luck.InDeck)
		if bid := s.Initiative.Bids[i]; slices.Contains(s.Pack.At(luck.Committed), bid) {
			known.Pack.Move([]luck.Card{bid}, luck.InDeck)
		}
	}
	known.Generals = slices.Clone(s.Generals)
	for i, g := range s.Generals {
		if !seat.Knows(g.Side) {
			known.Generals[i].Rating = Average
		}
	}
	disguised := map[UnitID]*Unit{}
	known.disguise = func(u *Unit) *Unit {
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

// ordinary is built field by field from what is public, so that no secret can slip through.
func (s *State) ordinary(u *Unit) *Unit {
	r, troop := s.Rules, s.Rules.Troop(u.Type)
	plain := &Unit{
		ID: u.ID, Side: u.Side, Brigade: u.Brigade, Name: u.Name, Type: u.Type, Nation: u.Nation, Grade: r.UsualGrade(),
		Weapon: troop.Weapon, Men: r.Number(OrdinaryFoot).Int(), Formation: u.Formation, Disordered: u.Disordered, Morale: u.Morale,
		Removed: u.Gone(), Hidden: u.Hidden, Arrives: u.Arrives, Stamps: slices.Clone(u.Stamps),
	}
	for _, marker := range u.Markers {
		if rulebook.Find(r.Circumstances, marker) != nil {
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
	plain.Counters = []Counter{{Full: strength, Left: strength}}
	return plain
}
