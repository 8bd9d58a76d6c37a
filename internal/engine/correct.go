package engine

import (
	"slices"

	"s7tui/internal/engine/events"
	"s7tui/internal/engine/luck"
)

// Correction is a line to be decided in the place of an old entry.
type Correction struct {
	Before  *State    // the game just before the entry
	Luck    luck.Luck // the dice or cards that the entry used
	Instead *Command  // nil cancels the entry
	// Amend is given what the line would have done then, and makes on a draft of today's game whatever is to change.
	Amend func(d *Draft, own []Effect) error
}

// Correct decides a correction. With foresight it never touches the game's own dice, and so is refused with a
// MissingLuck if the new line needs more than the old entry had.
func Correct(now *State, c Correction, foresight bool) (Result, error) {
	run := func(d *Draft) (Result, error) {
		own, err := c.replacement(d)
		if err != nil {
			return Result{}, err
		}
		d.result = Result{
			Text: own.Text, Outcome: own.Outcome, Distance: own.Distance, Luck: own.Luck, Workings: own.Workings, Units: own.Units, Ruling: true,
			Events: slices.DeleteFunc(append([]events.Event{}, own.Events...), func(e events.Event) bool { return !e.Kind.Reported() }),
		}
		d.mending = true
		d.fail(c.Amend(d, own.Effects))
		return d.result, d.err
	}
	if foresight {
		return run(newDraft(now, nil))
	}
	return generated(now, now.Position, run)
}

// replacement decides the new line as things stood, with the old dice first. The deck is today's.
func (c Correction) replacement(now *Draft) (Result, error) {
	if c.Instead == nil {
		return Result{Luck: c.Luck}, nil
	}
	line, then := *c.Instead, newDraft(c.Before, now.chance)
	then.Pack, then.mending = now.Pack, true
	if line.Luck.Empty() {
		line.Luck, then.replaying = c.Luck, true
	}
	own, err := then.decide(line)
	if own.Luck.Empty() {
		own.Luck = c.Luck // kept for the next correction, which may need them again
	}
	return own, err
}

// EffectsOf is what something would do to a state, with no dice and no words.
func EffectsOf(s *State, do func(*Draft)) ([]Effect, error) {
	d := newDraft(s, nil)
	d.quiet = true
	do(d)
	return d.result.Effects, d.err
}

// Redecide is EffectsOf for an entry.
func Redecide(s *State, c Command) ([]Effect, error) {
	return EffectsOf(s, func(d *Draft) {
		_, err := d.decide(c)
		d.fail(err)
	})
}
