package forces

import (
	"math"

	"s7tui/internal/rulebook"
)

// Tally adds units up in men. Routed and removed units do not count as fighting.
type Tally struct{ Full, Fighting float64 }

// Add counts a unit in.
func (t *Tally) Add(u *Unit) { t.Count(u, 1) }

// Count counts a unit in, or with a sign of -1 out. It works in whole 1024ths of a man, which floats hold exactly, so that a running total cannot drift.
func (t *Tally) Count(u *Unit, sign float64) {
	const parts = 1024
	t.Full += sign * float64(u.Men)
	if !u.Removed && u.Morale != rulebook.Routed {
		t.Fighting += sign * math.Round(u.MenLeft()*parts) / parts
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
