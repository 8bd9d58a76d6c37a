package game

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/repeat"
	"s7tui/internal/entry"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// What the entry line works with.
type (
	Completion = entry.Completion
	Choice     = entry.Choice
	Incomplete = entry.Incomplete // the error for a line that is right as far as it goes
)

func (g *Game) context(seat forces.Seat) entry.Context {
	extra := logVerbs
	if seat.Player {
		extra = logVerbs[:2]
	}
	return entry.Context{State: g.state, Seat: seat, Extra: extra}
}

// Complete offers the words that could come at the end of a line.
func (g *Game) Complete(seat forces.Seat, line string) Completion {
	verb, _, err := logLine(seat, line)
	if past := strings.ContainsAny(strings.TrimLeft(line, " \t"), " \t"); past && err == nil && (verb == verbFix || verb == verbStrike) {
		return g.completeMend(seat, line)
	}
	completion := entry.Complete(g.context(seat), line)
	if seat.Player {
		// What could follow would describe a unit or a hand that is not this seat's.
		if c, _ := g.parse(seat, line[:completion.Start]); g.permit(c) != nil {
			completion.Choices = nil
		}
	}
	if again, ok := g.lastVolley(seat, line); ok && completion.Start == len(line) && len(completion.Choices) > 0 {
		others := slices.DeleteFunc(completion.Choices, func(c Choice) bool { return c.Text == again.Text })
		completion.Choices = slices.Insert(others, 0, again)
	}
	return completion
}

// lastVolley is the rest of a line that has got as far as its firer, if that could fire as it last did.
func (g *Game) lastVolley(seat forces.Seat, line string) (Choice, bool) {
	c, err := g.parse(seat, line)
	if c.Verb != generic.VerbFire || len(c.Units) == 0 || c.Target != 0 || !errors.As(err, new(*Incomplete)) {
		return Choice{}, false
	}
	shot := repeat.LastShot.Of(g.state, forces.OfUnit(c.Units[0]))
	targets := append([]forces.UnitID{shot.Target}, shot.Others...)
	if task, ordered := g.state.TaskOf(g.state.Unit(c.Units[0])); ordered && task.Target != 0 && task.Target != shot.Target ||
		slices.ContainsFunc(targets, func(id forces.UnitID) bool { return !g.sees(seat, id) || !g.state.Unit(id).OnTable() }) {
		return Choice{}, false
	}
	words := []string{forces.Joined(targets)}
	if g.state.Field != nil && g.state.Field.Mode == forces.OnScreen || g.state.Field != nil && shot.Band == "" && shot.Length == 0 {
		// The plan measures it afresh, and so must still allow it.
		again := repeat.Again(g.state, g.state.Unit(c.Units[0]))
		again.Span, again.By, shot.Band, shot.Length = rulebook.Span{}, seat, "", 0
		inReach := g.state.Book.Field.Shots(g.state, g.state.Unit(c.Units[0]))
		if _, err := engine.Foresee(g.state, again); err != nil || !slices.ContainsFunc(inReach, func(t forces.Placed) bool { return t.Unit == shot.Target }) {
			return Choice{}, false
		}
	}
	if shot.Band != "" || shot.Length > 0 {
		words = append(words, cmp.Or(string(shot.Band), strconv.FormatFloat(float64(shot.Length), 'g', 6, 64)))
	}
	words = append(words, wording.Strings(shot.Facts)...)
	return Choice{Text: strings.Join(words, " "), Note: "as last time", Unit: shot.Target, Whole: true, Again: true}, true
}

// Find returns the unit meant by a number or a unique piece of a name.
func (g *Game) Find(seat forces.Seat, name string) (forces.UnitID, error) {
	return entry.FindUnit(g.context(seat), name)
}

// WithLuck adds the table's dice or card to a line that was refused for want of them.
func WithLuck(line string, wanted *luck.MissingLuck, answer string) string {
	return entry.WithLuck(line, wanted, answer)
}

// ReadAnswer says how the reply to a question for dice will be taken.
func ReadAnswer(wanted *luck.MissingLuck, typed string) entry.Answer {
	return entry.ReadAnswer(wanted, typed)
}

// Begun is as much of a line as can be read. One that will not parse may still begin with a verb.
func (g *Game) Begun(seat forces.Seat, line string) engine.Command {
	c, _ := g.parse(seat, line)
	if c.Verb == "" {
		word, _ := cutWord(line)
		c.Verb = rulebook.Verb(text.Slug(word))
	}
	return c
}
