package engine

import (
	"math"

	"s7tui/internal/rulebook"
)

// Tally adds units up in men. Routed and removed units do not count as fighting.
type Tally struct{ Full, Fighting float64 }

// Add counts a unit in.
func (t *Tally) Add(u *Unit) { t.count(u, 1) }

// count works in whole 1024ths of a man, which floats hold exactly, so that a running total cannot drift.
func (t *Tally) count(u *Unit, sign float64) {
	const parts = 1024
	t.Full += sign * float64(u.Men)
	if !u.Removed && u.Morale != rulebook.Routed {
		t.Fighting += sign * math.Round(u.MenLeft()*parts) / parts
	}
}

// tally keeps the armies' running totals: a unit is counted out before it changes, and in again afterwards.
func (s *State) tally(u *Unit, sign float64) {
	if u == nil {
		return
	}
	if i := s.ArmyIndex(u.Side); i >= 0 && i < len(s.tallies) {
		s.tallies[i].count(u, sign)
	}
}

// Percent is the share still fighting.
func (t Tally) Percent() int {
	if t.Full == 0 {
		return 100
	}
	return int(math.Round(100 * t.Fighting / t.Full))
}

// Spirit is what the tally makes of a command's morale, given the shares lost at which it wavers and breaks.
func (t Tally) Spirit(wavers, breaks *rulebook.Number) Spirit {
	switch lost := 100 - t.Percent(); {
	case lost >= breaks.Int():
		return Broken
	case lost >= wavers.Int():
		return Wavering
	}
	return Firm
}

// ArmyTallies adds up each side, in the order of Armies.
func (s *State) ArmyTallies() []Tally {
	tallies := make([]Tally, len(s.Armies))
	if s.disguise == nil {
		copy(tallies, s.tallies[:])
		return tallies
	}
	for u := range s.Units() {
		tallies[s.ArmyIndex(u.Side)].Add(u)
	}
	return tallies
}

// BrigadeTallies adds up each command with those under it, indexed by BrigadeID.
func (s *State) BrigadeTallies() []Tally {
	tallies := make([]Tally, len(s.Brigades)+1)
	for u := range s.Units() {
		for b := range s.Chain(u.Brigade) {
			tallies[b.ID].Add(u)
		}
	}
	return tallies
}
