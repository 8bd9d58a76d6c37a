package forces

import (
	"slices"

	"s7tui/internal/rulebook"
)

// How a unit is cut into counters, by our own design.
const (
	gunsToSection = 2
	leastCompany  = 3 // strength, below which a battalion is not shown by companies
	maxCounters   = 12
)

func divideUp(a, b int) int { return (a + b - 1) / b }

// CountersOf shares a unit's strength evenly among its companies, squadrons or sections.
func CountersOf(t *rulebook.Troop, strength, guns int) []Counter {
	n, flanked := 1, false
	switch {
	case t.Arm == rulebook.Artillery:
		n = min(divideUp(guns, gunsToSection), strength)
	case t.Companies > 0 && strength >= leastCompany*t.Companies:
		n, flanked = t.Companies, t.Companies > 1
	case t.Counter > 0:
		n = min(divideUp(strength, t.Counter), maxCounters)
	}
	counters := make([]Counter, n)
	for i := range counters {
		share := divideUp(strength, n-i)
		counters[i], strength = Counter{Full: share, Left: share}, strength-share
	}
	if flanked {
		counters[0].Role, counters[n-1].Role = Lights, Grenadiers
	}
	return counters
}

// Transfer moves one counter, with its share of the men, guns and losses, from one unit to a place in another.
func Transfer(from, to *Unit, counter, place int) {
	c := from.Counters[counter]
	men, guns := from.Men*c.Full/max(from.Full(), 1), from.Guns/len(from.Counters)
	from.Counters, to.Counters = slices.Delete(from.Counters, counter, counter+1), slices.Insert(to.Counters, place, c)
	from.Men, to.Men = from.Men-men, to.Men+men
	from.Guns, to.Guns = from.Guns-guns, to.Guns+guns
	from.Hits, to.Hits = from.Losses(), to.Losses()
}

// Carve takes some strength evenly from a unit's counters, with its share of the men and guns, and makes it
// the counters of an empty unit. The losses stay behind.
func Carve(from, to *Unit, troop *rulebook.Troop, strength int) {
	to.Men, to.Guns = from.Men*strength/from.Full(), from.Guns*strength/from.Full()
	from.Men, from.Guns = from.Men-to.Men, from.Guns-to.Guns
	for i, left := range from.Spread(from.Strength() - strength) {
		c := &from.Counters[i]
		c.Full, c.Left = c.Full-(c.Left-left), left
	}
	from.Counters = slices.DeleteFunc(from.Counters, func(c Counter) bool { return c.Full == 0 })
	to.Counters, to.Hits = CountersOf(troop, strength, max(to.Guns, 1)), 0
	for i := range to.Counters {
		to.Counters[i].Role = ""
	}
}
