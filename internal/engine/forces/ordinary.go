package forces

import (
	"slices"

	"s7tui/internal/rulebook"
)

// The size of the enemy that a side reckons with, when it cannot see the real one.
const (
	OrdinaryFoot  rulebook.NumberID = "ordinary-foot"
	OrdinaryHorse rulebook.NumberID = "ordinary-horse"
	OrdinaryGuns  rulebook.NumberID = "ordinary-guns"
)

// Ordinary is an enemy unit as it shows across the table, less its memories and tracks. It is built
// field by field from what is public, so that no secret can slip through.
func (s *Setup) Ordinary(u *Unit) *Unit {
	r, troop := s.Rules, s.Rules.Troop(u.Type)
	plain := &Unit{
		ID: u.ID, Side: u.Side, Brigade: u.Brigade, Name: u.Name, Type: u.Type, Nation: u.Nation, Grade: r.UsualGrade(),
		Weapon: troop.Weapon, Men: r.Number(OrdinaryFoot).Int(), Formation: u.Formation, Disordered: u.Disordered, Morale: u.Morale,
		Removed: u.Gone(), Hidden: u.Hidden, Arrives: u.Arrives, Stamps: slices.Clone(u.Stamps),
	}
	if !u.Concealed() {
		plain.Pose, plain.Piece = u.Pose, u.Piece
	}
	for _, marker := range u.Markers {
		if state := rulebook.Find(r.States, marker); rulebook.Find(r.Circumstances, marker) != nil || state != nil && state.Open {
			plain.Markers = append(plain.Markers, marker)
		}
	}
	switch troop.Arm {
	case rulebook.Cavalry:
		plain.Men = r.Number(OrdinaryHorse).Int()
	case rulebook.Artillery:
		plain.Guns, plain.Calibre = r.Number(OrdinaryGuns).Int(), r.Scale.Calibre
		plain.Men = plain.Guns * r.Scale.Crew
	}
	strength := r.Scale.Strength(plain.Men, troop.Arm)
	plain.Counters = []Counter{{Full: strength, Left: strength}}
	return plain
}
