package view

import (
	"iter"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/survey"
	"s7tui/internal/field"
)

// Field is the ground, which both sides can see. It is nil in a game with no plan of the table, and is only to be read.
func (v *View) Field() *forces.Field { return v.state.Field }

// Standing is where a unit is, in the rule set's unit of distance.
type Standing struct {
	At     [2]float64  `json:"at"`
	Facing field.Angle `json:"facing"`
	Square string      `json:"square"`
}

func (v *View) standing(u *forces.Unit) *Standing {
	if u.Piece == nil {
		return nil
	}
	return &Standing{u.Piece.At.Units(), u.Piece.Facing, v.state.Field.SquareOf(u.Piece.At)}
}

// Piece is a unit's footprint, if it is on the table and the seat knows of it.
func (v *View) Piece(id forces.UnitID) (field.Box, bool) {
	if u := v.state.Unit(id); u != nil && u.Piece != nil && v.Seat.Sees(u) {
		return u.Piece.Box, true
	}
	return field.Box{}, false
}

// Pieces yields the footprints that the seat knows of, and that may reach into a rectangle.
func (v *View) Pieces(in field.Bounds) iter.Seq2[forces.UnitID, *field.Box] {
	return func(yield func(forces.UnitID, *field.Box) bool) {
		for p := range v.state.Board.In(in) {
			id := forces.UnitID(p.ID)
			if (!p.Hidden || v.Seat.Sees(v.state.Unit(id))) && !yield(id, &p.Box) {
				return
			}
		}
	}
}

// Post is where one of Generals is, if he is on the table and not with a unit that the seat cannot see.
func (v *View) Post(id forces.GeneralID) (field.Point, bool) {
	g, ok := v.state.General(id)
	if with := v.state.Unit(g.With); !ok || v.state.Field == nil {
		return field.Point{}, false
	} else if with != nil && !v.Seat.Sees(with) {
		g.With = 0
	}
	return survey.Post(v.state, g)
}

// Reach is what one of the seat's own units could do from where it stands.
func (v *View) Reach(id forces.UnitID) (forces.Reach, bool) {
	u := v.state.Unit(id)
	if u == nil || u.Piece == nil || !v.Seat.Knows(u.Side) || v.state.Book.Field == nil {
		return forces.Reach{}, false
	}
	return v.state.Book.Field.Reach(v.state, u), true
}
