// Package rollcall goes through a whole order of battle, to list it, add it up by command, or find a free number.
package rollcall

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
)

// Holders lists every unit, command and side.
func Holders(s *engine.State) (all []forces.Holder) {
	for u := range s.Units() {
		all = append(all, forces.OfUnit(u.ID))
	}
	for _, b := range s.Brigades {
		all = append(all, forces.OfCommand(b.Side, b.ID))
	}
	for _, army := range s.Armies {
		all = append(all, forces.OfSide(army.Side))
	}
	return all
}

// BrigadeTallies adds up each command with those under it, indexed by BrigadeID.
func BrigadeTallies(s *engine.State) []forces.Tally {
	tallies := make([]forces.Tally, len(s.Brigades)+1)
	for u := range s.Units() {
		for b := range s.Chain(u.Brigade) {
			tallies[b.ID].Add(u)
		}
	}
	return tallies
}

// FreeNumber is the first number after one that no unit or general has.
func FreeNumber(s *engine.State, after forces.UnitID) forces.UnitID {
	for id := after + 1; ; id++ {
		if !Taken(s, id) {
			return id
		}
	}
}

// Taken reports whether a unit or a general has a number.
func Taken(s *engine.State, id forces.UnitID) bool {
	_, general := s.General(forces.GeneralID(id))
	return general || s.Unit(id) != nil
}

// SafeNumber keeps a concealed unit out of its side's run of numbers, and one that is added in plain sight within it.
func SafeNumber(s *engine.State, u *forces.Unit, added bool) forces.UnitID {
	switch {
	case u.Concealed():
		return forces.SecretNumber(u.Name, len(s.Muster), func(id forces.UnitID) bool { return Taken(s, id) })
	case !added || !forces.IsSecretNumber(u.ID):
		return u.ID
	}
	var last forces.UnitID
	for other := range s.Units() {
		if other.Side == u.Side && !forces.IsSecretNumber(other.ID) {
			last = max(last, other.ID)
		}
	}
	if last == 0 {
		return u.ID
	}
	return FreeNumber(s, last)
}
