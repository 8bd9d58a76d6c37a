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
