package game

import (
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/entry"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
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
	return completion
}

// Find returns the unit meant by a number or a unique piece of a name.
func (g *Game) Find(seat forces.Seat, name string) (forces.UnitID, error) {
	return entry.FindUnit(g.context(seat), name)
}

// WithLuck adds the table's dice or card to a line that was refused for want of them.
func WithLuck(line string, wanted *luck.MissingLuck, answer string) string {
	return entry.WithLuck(line, wanted, answer)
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
