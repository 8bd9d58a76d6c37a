package game

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
)

// OnField reports whether the game has a plan of the table.
func (g *Game) OnField() bool { return g.state.Field != nil }

// Trace is the paths and lines of fire of a line that is being typed, even one that would be refused. It shows a
// seat nothing that the seat cannot see.
func (g *Game) Trace(seat forces.Seat, line string) []speech.Stroke {
	if g.state.Field == nil {
		return nil
	}
	c, err := g.parse(seat, line)
	if err != nil || g.permit(c) != nil || g.slow(c) {
		return nil
	}
	c.Luck = luck.Luck{}
	return engine.Sketch(g.state.AsKnownTo(seat), c)
}
