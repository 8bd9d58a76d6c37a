package engine

import "slices"

// The enemy that a side reckons with, when it cannot see the real one.
const (
	ordinaryFoot  = 600
	ordinaryHorse = 400
	ordinaryGuns  = 6
)

// AsKnownTo is the state from which a seat may work out a command's odds. Cards that it has not seen go back in
// the deck, and each enemy that the command could touch becomes an ordinary unit of its type, as it shows across
// the table.
func (s *State) AsKnownTo(seat Seat, c Command) *State {
	if !seat.Player {
		return s
	}
	known := s.Fork()
	for i, army := range s.Armies {
		if army.Side == seat.Side {
			continue
		}
		known.Pack.move(s.Pack.At(s.HandOf(army.Side)), InDeck)
		if bid := s.Initiative.Bids[i]; slices.Contains(s.Pack.At(Committed), bid) {
			known.Pack.move([]Card{bid}, InDeck)
		}
	}
	known.Generals = slices.Clone(s.Generals)
	for i, g := range s.Generals {
		if !seat.Knows(g.Side) {
			known.Generals[i].Rating = Average
		}
	}
	touched := append(slices.Clone(c.Units), c.Target)
	for _, charge := range s.Charges {
		touched = append(touched, charge.Unit, charge.Target)
	}
	for _, value := range c.Params {
		for _, placed := range value.Placed {
			touched = append(touched, placed.Unit)
		}
	}
	for _, id := range touched {
		if u := s.Unit(id); u != nil && !seat.Knows(u.Side) {
			known.changed[id] = s.ordinary(u)
		}
	}
	return known
}

// ordinary is built field by field from what is public, so that no secret can slip through.
func (s *State) ordinary(u *Unit) *Unit {
	r, troop := s.Rules, s.Rules.Troop(u.Type)
	plain := &Unit{
		ID: u.ID, Side: u.Side, Brigade: u.Brigade, Name: u.Name, Type: u.Type, Nation: u.Nation, Grade: r.UsualGrade(),
		Weapon: troop.Weapon, Men: ordinaryFoot, Formation: u.Formation, Disordered: u.Disordered, Morale: u.Morale,
		Removed: u.Gone(),
	}
	switch troop.Arm {
	case Cavalry:
		plain.Men = ordinaryHorse
	case Artillery:
		plain.Guns, plain.Calibre, plain.Men = ordinaryGuns, r.Scale.Calibre, ordinaryGuns*r.Scale.Crew
	}
	strength := r.Scale.Strength(plain.Men, troop.Arm)
	plain.Counters = []Counter{{Full: strength, Left: strength}}
	return plain
}
