package engine

import (
	"slices"

	"s7tui/internal/engine/luck"
)

// Quietly is Decide for a caller that wants no words. The result is Doubted if the entry would have drawn a warning.
func Quietly(s *State, c Command, chance luck.Chance) (Result, error) {
	d := newDraft(s, chance)
	const usual = 8 // effects, so that most entries never have to copy theirs
	d.quiet, d.wary, d.result.Effects = true, true, make([]Effect, 0, usual)
	return d.decide(c)
}

// Apart decides an entry with the draft's dice, on a copy of the game that keeps step with the draft. A refusal
// changes nothing, unless it is for want of the table's dice, which stops the whole draft.
func (d *Draft) Apart(game *State, c Command) (Result, error) {
	part := newDraft(game, d.chance)
	part.quiet, part.shallow, part.mending, part.sharing, part.replaying = d.quiet, d.shallow, d.mending, true, d.replaying
	c.Luck = d.typed
	result, err := part.decide(c)
	if _, missing := luck.IsMissingLuck(err); missing || err != nil && !d.typed.Empty() {
		d.fail(err)
	}
	if err == nil {
		d.typed = part.typed
	}
	return result, err
}

// Join makes the result of Apart a part of the draft's own.
func (d *Draft) Join(r Result) {
	d.fail(d.Apply(r.Effects...))
	all := &d.result
	all.Effects, all.Events, all.Losses = append(all.Effects, r.Effects...), append(all.Events, r.Events...), append(all.Losses, r.Losses...)
	all.Text, all.Workings, all.Strokes = append(all.Text, r.Text...), append(all.Workings, r.Workings...), append(all.Strokes, r.Strokes...)
	all.Warnings = append(all.Warnings, r.Warnings...)
	all.Luck = luck.Luck{
		Dice: slices.Concat(all.Luck.Dice, r.Luck.Dice), Cards: slices.Concat(all.Luck.Cards, r.Luck.Cards),
		Values: slices.Concat(all.Luck.Values, r.Luck.Values), Faces: slices.Concat(all.Luck.Faces, r.Luck.Faces),
	}
	for _, id := range r.Units {
		d.Involve(id)
	}
}
