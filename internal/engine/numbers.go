package engine

import "s7tui/internal/engine/forces"

// NumberFor gives a number for a unit detached from another: the one that it had before, if it has been out and
// come back, and otherwise the next that no unit or general has.
func (s *State) NumberFor(parent *forces.Unit) forces.UnitID {
	for _, u := range s.units {
		if now := s.Unit(u.ID); now.Parent == parent.ID && now.Merged() {
			return u.ID
		}
	}
	return s.FreeNumber(parent.ID)
}

// FreeNumber is the first number after one that no unit or general has.
func (s *State) FreeNumber(after forces.UnitID) forces.UnitID {
	for id := after + 1; ; id++ {
		if !s.Taken(id) {
			return id
		}
	}
}

// Taken reports whether a unit or a general has a number.
func (s *State) Taken(id forces.UnitID) bool {
	_, general := s.General(forces.GeneralID(id))
	return general || s.Unit(id) != nil
}
