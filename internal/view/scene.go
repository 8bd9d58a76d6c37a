package view

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// Scene is all that a seat sees on the field at one moment. Unlike a view, it stays good when the game moves on.
type Scene struct {
	Troops     []Troops
	Gone       []forces.UnitID // those known to have been removed
	Generals   []Rider
	Objectives []Prize
}

// Troops is a unit on the table.
type Troops struct {
	field.Box
	ID         forces.UnitID
	Name       string
	Side       forces.Side
	Brigade    forces.BrigadeID
	Command    string // its own name, without those above it
	Arm        rulebook.Arm
	Shape      rulebook.Shape
	Morale     rulebook.Morale
	Disordered bool
	Hidden     bool
	Marked     bool // it is in a state of the rule set's own
	Charging   forces.UnitID
}

// Rider is a general on the table.
type Rider struct {
	Name string
	Side forces.Side
	With forces.UnitID
	At   field.Point
}

// Prize is an objective that has a place on the table.
type Prize struct {
	forces.Objective
	At field.Point
}

// Scene is the field as it stands. It is nil in a game with no plan of the table.
func (v *View) Scene() *Scene {
	if v.Field() == nil {
		return nil
	}
	s := &Scene{}
	for u := range v.Units() {
		box, onTable := v.Piece(u.ID)
		if u.Removed {
			s.Gone = append(s.Gone, u.ID)
		} else if onTable {
			s.Troops = append(s.Troops, v.troops(u, box))
		}
	}
	for _, g := range v.Generals() {
		if at, ok := v.Post(g.ID); ok {
			s.Generals = append(s.Generals, Rider{g.Name, g.Side, g.With, at})
		}
	}
	for _, o := range v.Objectives() {
		if at, ok := v.Site(o.Name); ok {
			s.Objectives = append(s.Objectives, Prize{o, at})
		}
	}
	return s
}

func (v *View) troops(u Unit, box field.Box) Troops {
	t := Troops{
		Box: box, ID: u.ID, Name: u.Name, Side: u.Side, Brigade: u.Brigade, Command: v.state.Brigade(u.Brigade).Name,
		Arm: v.Rules.Troop(u.Type).Arm, Shape: v.Rules.Formation(u.Formation).Shape, Morale: u.Morale,
		Disordered: u.Disordered, Hidden: u.Secrets != nil && u.Hidden, Marked: u.States != nil,
	}
	if _, seen := v.Piece(u.Charging); seen {
		t.Charging = u.Charging
	}
	return t
}

// Site is where an objective is, if the game has a field and the objective has a place on it.
func (v *View) Site(objective string) (field.Point, bool) {
	if f := v.Field(); f != nil {
		if i := slices.IndexFunc(f.Sites, func(s forces.Site) bool { return s.Name == objective }); i >= 0 {
			return f.Sites[i].At, true
		}
	}
	return field.Point{}, false
}

// Equal reports whether two scenes, or two nils, show the same.
func (s *Scene) Equal(o *Scene) bool {
	if s == nil || o == nil {
		return s == o
	}
	return slices.Equal(s.Troops, o.Troops) && slices.Equal(s.Generals, o.Generals) && slices.Equal(s.Objectives, o.Objectives)
}
