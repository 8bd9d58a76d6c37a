package engine

import (
	"fmt"
	"math/big"
	"slices"

	"s7tui/internal/engine/luck"
)

// ErrTooManyBranches refuses odds that would take too long.
var ErrTooManyBranches = fmt.Errorf("the odds are past the limit of %d branches; ask for fewer units at a time", luck.MaxBranches)

// Branches calls visit with every result that a command can have, and its chance. Follow-up tests are left owed.
func Branches(s *State, c Command, visit func(Result, *big.Rat)) error {
	return branch(s, c, false, visit)
}

// Outcomes is Branches for a caller that reads only the outcome and the distance, which lets a procedure merge branches.
func Outcomes(s *State, c Command, visit func(Result, *big.Rat)) error {
	return branch(s, c, true, visit)
}

// OnlyOutcome reports whether nothing is wanted of the running entry but the odds of its outcome.
func (d *Draft) OnlyOutcome() bool { return d.outcomes && d.depth == d.voice && d.typed.Empty() }

// Enumerator is what takes each way in turn, if that is where the next dice come from.
func (d *Draft) Enumerator() (*luck.Enumerator, bool) {
	e, ok := d.chance.(*luck.Enumerator)
	return e, ok && d.typed.Empty() && d.err == nil
}

// Aside is a draft of its own that goes on from this one, with no dice and no words.
func (d *Draft) Aside() *Draft {
	return &Draft{State: d.Fork(), By: d.By, force: d.force, quiet: true, shallow: true, running: d.running}
}

func branch(s *State, c Command, outcomes bool, visit func(Result, *big.Rat)) error {
	if c.Group {
		c.Units, c.Group = newDraft(s, nil).thoseAble(c), false
	}
	e := &luck.Enumerator{}
	for {
		d := newDraft(s, e)
		d.quiet, d.shallow, d.outcomes = true, true, outcomes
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
