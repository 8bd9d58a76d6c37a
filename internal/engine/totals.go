package engine

import "s7tui/internal/engine/forces"

// tally keeps the armies' running totals: a unit is counted out before it changes, and in again afterwards.
func (s *State) tally(u *forces.Unit, sign float64) {
	if u == nil {
		return
	}
	if i := s.ArmyIndex(u.Side); i >= 0 && i < len(s.tallies) {
		s.tallies[i].Count(u, sign)
	}
}

// ArmyTallies adds up each side, in the order of Armies.
func (s *State) ArmyTallies() []forces.Tally {
	tallies := make([]forces.Tally, len(s.Armies))
	if s.disguise == nil {
		copy(tallies, s.tallies[:])
		return tallies
	}
	for u := range s.Units() {
		tallies[s.ArmyIndex(u.Side)].Add(u)
	}
	return tallies
}
