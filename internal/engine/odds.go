package engine

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"

	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// ErrTooManyBranches refuses odds that would take too long.
var ErrTooManyBranches = fmt.Errorf("the odds are past the limit of %d branches; ask for fewer units at a time", luck.MaxBranches)

// Certain is the outcome of an entry that has none of its own.
const Certain rulebook.Outcome = "done"

// Likelihood is the exact chance of one outcome.
type Likelihood struct {
	Outcome  rulebook.Outcome
	Chance   *big.Rat
	Measured bool // the outcome is a distance
}

// P is the chance as a float.
func (l Likelihood) P() float64 {
	p, _ := l.Chance.Float64()
	return p
}

// Odds runs Decide over every roll and card, stopping at follow-up tests. An entry with no outcome word is
// counted by its distance, and one with neither is Certain.
func Odds(s *State, c Command) ([]Likelihood, error) {
	totals, measured := map[rulebook.Outcome]*big.Rat{}, false
	err := Branches(s.around(c), c, func(r Result, chance *big.Rat) {
		outcome := r.Outcome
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
		odds = append(odds, Likelihood{outcome, totals[outcome], measured})
	}
	return odds, nil
}

// around leaves out the charges and owed items that cannot bear on a command's outcome, since every branch copies them.
func (s *State) around(c Command) *State {
	if len(c.Units) == 0 {
		return s
	}
	named := append(slices.Clone(c.Units), c.Target)
	near := s.Fork()
	near.Charges, near.Owed = nil, nil
	// A melee draws in the enemy that a charge joins it to, and then that enemy's other chargers.
	for range 3 {
		near.Charges = near.Charges[:0]
		for i := range s.Charges {
			if charge := &s.Charges[i]; slices.Contains(named, charge.Unit) || slices.Contains(named, charge.Target) {
				near.Charges = append(near.Charges, *charge)
			}
		}
		if len(near.Charges) == 0 {
			break
		}
		for _, charge := range near.Charges {
			named = append(named, charge.Unit, charge.Target)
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

// Branches calls visit with every result that a command can have, and its chance. Follow-up tests are left owed.
func Branches(s *State, c Command, visit func(Result, *big.Rat)) error {
	if c.Group {
		c.Units, c.Group = newDraft(s, nil).thoseAble(c), false
	}
	e := &luck.Enumerator{}
	for {
		d := newDraft(s, e)
		d.quiet, d.shallow = true, true
		result, err := d.decide(c)
		if err != nil {
			return err
		}
		// A change of phase has no outcome to tell apart, whatever the new phase deals or rolls.
		if slices.ContainsFunc(result.Effects, func(e Effect) bool { return e.Kind == DoClock }) && result.Outcome == "" {
			visit(result, big.NewRat(1, 1))
			return nil
		}
		if e.TooWide() {
			return ErrTooManyBranches
		}
		visit(result, e.Weight())
		if !e.Advance() {
			return nil
		}
	}
}

// Foresee decides a command without spending or revealing any dice, for its warnings and modifiers.
func Foresee(s *State, c Command) (Result, error) {
	d := newDraft(s, &luck.Generator{})
	d.shallow = true
	return d.decide(c)
}
