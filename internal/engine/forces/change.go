package forces

import (
	"slices"

	"s7tui/internal/rulebook"
)

// Lose records a loss and what it leaves in each counter, and reports whether those are the unit's.
func (u *Unit) Lose(n int, left []int) bool {
	if len(left) != len(u.Counters) {
		return false
	}
	u.Hits += n
	for i := range left {
		u.Counters[i].Left = left[i]
	}
	return true
}

// SetMarker puts a marker on the unit or takes it off.
func (u *Unit) SetMarker(marker rulebook.Fact, on bool) {
	u.Markers = slices.DeleteFunc(u.Markers, func(f rulebook.Fact) bool { return f == marker })
	if on {
		u.Markers = append(u.Markers, marker)
	}
}

// Restamp records a mark's latest value.
func (u *Unit) Restamp(stamp *Stamp) {
	for i := range u.Stamps {
		if u.Stamps[i].Mark == stamp.Mark {
			u.Stamps[i] = *stamp
			return
		}
	}
	const usual = 8 // few units gather more marks than this
	u.Stamps = append(slices.Grow(u.Stamps, max(0, usual-len(u.Stamps))), *stamp)
}
