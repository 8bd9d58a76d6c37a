// Package survey reads the plan of the table as a referee would with a tape: what is in sight, how far off it is, and
// which circumstances hold. It changes nothing.
package survey

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
)

// Post is where a general is: with his unit, where he was put, or else in the middle of his command.
func Post(s *engine.State, g forces.General) (field.Point, bool) {
	switch u := s.Unit(g.With); {
	case g.Fate != "":
		return field.Point{}, false
	case u != nil && u.Piece != nil:
		return u.Piece.Centre(), true
	case g.Post.Placed:
		return g.Post.At, true
	}
	return s.Board.Middle(forces.Group(s.ArmyIndex(g.Side), g.Brigade))
}
