package view

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
)

// Automated reports whether the solo opponent commands a side.
func (v *View) Automated(side forces.Side) bool { return v.state.Automated(side) }

// Intention lists what the solo opponent has decided for a command. The player moves its figures, so any seat may read it.
func (v *View) Intention(side forces.Side, id forces.BrigadeID) []speech.Field {
	if !v.Automated(side) {
		return nil
	}
	return v.state.Book.Opponent.Intention(v.state, v.Seat, side, id)
}

// soloStep is what the solo opponent is waiting to do or to be told.
func (v *View) soloStep() (engine.Step, bool) {
	if v.state.Book.Opponent == nil {
		return engine.Step{}, false
	}
	return v.state.Book.Opponent.Next(v.state)
}

// Errands lists the entries that the player has yet to make for the solo opponent in this phase. None is owed, since
// only the table can tell which are possible.
func (v *View) Errands() []engine.Step {
	if v.state.Book.Opponent == nil {
		return nil
	}
	return v.state.Book.Opponent.Errands(v.state)
}
