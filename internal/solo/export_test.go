package solo

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// ReactionOf is the answer that the opponent would give to the charge on a unit.
func ReactionOf(s *engine.State, id forces.UnitID) (r rulebook.Reaction) {
	_, _ = engine.Direct(s, func(d *engine.Draft) {
		g := &general{s.Book.Opponent.(opponent).weights.Tables, d, s.Unit(id).Side, nil}
		r = g.bestReaction(g.known(), s.Unit(id))
	})
	return r
}
