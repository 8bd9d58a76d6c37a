package engine

import (
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
)

// Opponent is a program that can command a side, as the rest of a game sees it.
type Opponent interface {
	Commands(s *State, side forces.Side) bool
	// Next is what it is waiting to do or to be told, if anything.
	Next(s *State) (Step, bool)
	// Checklist is the phase's steps less those that it takes, and then its intentions.
	Checklist(s *State) []Step
	// Errands lists what the player has yet to enter for it in this phase.
	Errands(s *State) []Step
	// Task is what it has told a unit to do in this turn.
	Task(s *State, u *forces.Unit) (Task, bool)
	// Intention lists what it has decided for a command, as far as a seat may know.
	Intention(s *State, seat forces.Seat, side forces.Side, id forces.BrigadeID) []speech.Field
}

// Task is an opponent's instruction to one unit.
type Task struct {
	Words  string
	Target forces.UnitID // of its fire or its charge, if any
}

// Automated reports whether the opponent commands a side.
func (s *State) Automated(side forces.Side) bool {
	return s.Book.Opponent != nil && s.Book.Opponent.Commands(s, side)
}

// TaskOf returns what the opponent has told a unit to do in this turn.
func (s *State) TaskOf(u *forces.Unit) (Task, bool) {
	if !s.Automated(u.Side) {
		return Task{}, false
	}
	return s.Book.Opponent.Task(s, u)
}
