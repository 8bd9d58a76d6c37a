// Package odds gives the exact chance of each outcome of an entry.
package odds

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"strconv"

	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
)

// Certain is the outcome of an entry that has none of its own.
const Certain rulebook.Outcome = "done"

// Likelihood is the exact chance of one outcome.
type Likelihood struct {
	Outcome  rulebook.Outcome
	Chance   *big.Rat
	Measured bool    // the outcome is a distance
	Counts   *string // what it is a number of; nil for strength
}

// P is the chance as a float.
func (l Likelihood) P() float64 {
	p, _ := l.Chance.Float64()
	return p
}

// Of runs Decide over every roll and card, stopping at follow-up tests. An entry with no outcome word is
// counted by its distance, and one with neither is Certain.
func Of(s *engine.State, c engine.Command) ([]Likelihood, error) {
	totals, measured := map[rulebook.Outcome]*big.Rat{}, false
	var counts *string
	err := engine.Outcomes(around(s, c), c, func(r engine.Result, chance *big.Rat) {
		outcome := r.Outcome
		counts = cmp.Or(counts, r.Counts)
		if outcome == "" && r.Distance != nil {
			outcome, measured = rulebook.Outcome(r.Distance.String()), true
		}
		outcome = cmp.Or(outcome, Certain)
		if totals[outcome] == nil {
			totals[outcome] = new(big.Rat)
		}
		totals[outcome].Add(totals[outcome], chance)
	})
	if err != nil {
		return nil, err
	}
	var odds []Likelihood
	for _, outcome := range slices.SortedFunc(maps.Keys(totals), compareOutcomes) {
		odds = append(odds, Likelihood{outcome, totals[outcome], measured, counts})
	}
	return odds, nil
}

// around leaves out the charges and owed items that cannot bear on a command's outcome, since every branch copies them.
func around(s *engine.State, c engine.Command) *engine.State {
	if len(c.Units) == 0 {
		return s
	}
	named := slices.Concat(c.Units, c.Targets())
	near := s.Fork()
	near.Charges, near.Owed = nil, nil
	// A melee draws in the enemy that a charge joins it to, and then that enemy's other chargers.
	for range 3 {
		near.Charges = near.Charges[:0]
		for i := range s.Charges {
			if charge := &s.Charges[i]; slices.Contains(named, charge.Unit) || slices.Contains(named, charge.Target) || charge.Others != nil {
				near.Charges = append(near.Charges, *charge)
			}
		}
		if len(near.Charges) == 0 {
			break
		}
		for _, charge := range near.Charges {
			named = append(append(named, charge.Unit), charge.Targets()...)
		}
	}
	for i := range s.Owed {
		if o := &s.Owed[i]; o.Unit == 0 || slices.Contains(named, o.Unit) {
			near.Owed = append(near.Owed, *o)
		}
	}
	return near
}

// compareOutcomes puts numbers in order, and words from the best for the acting unit to the worst.
func compareOutcomes(a, b rulebook.Outcome) int {
	x, errA := strconv.ParseFloat(string(a), 64)
	y, errB := strconv.ParseFloat(string(b), 64)
	if errA == nil && errB == nil {
		return cmp.Compare(x, y)
	}
	order := []rulebook.Outcome{"won", "drawn", "lost", "passed", "shaken", "routed", "rallied", "failed", "crossed", "split"}
	return cmp.Or(cmp.Compare(uint(slices.Index(order, a)), uint(slices.Index(order, b))), cmp.Compare(a, b))
}
