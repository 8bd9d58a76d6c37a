package view

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
)

// Automated reports whether the solo opponent commands a side.
func (v *View) Automated(side engine.Side) bool { return v.state.Automated(side) }

// Intention lists what the solo opponent has decided for a command. The player moves its figures, so any seat may read it.
func (v *View) Intention(side engine.Side, id engine.BrigadeID) (fields []engine.Field) {
	s := v.state
	if !s.Automated(side) {
		return nil
	}
	if id == 0 {
		fields = append(fields, engine.Field{Label: "Solo", Text: "the program's, with a plan to " + string(s.Armies[s.ArmyIndex(side)].Plan)})
	}
	m := s.Memo(side, id)
	if m.Turn == s.Turn {
		fields = append(fields, engine.Field{Label: "Intends", Text: fmt.Sprintf("%s: %s", m.Intent, m.Reason)})
		m.Tasks = slices.Clone(m.Tasks)
		for i, t := range m.Tasks {
			m.Tasks[i] = s.Safe(t)
		}
		for _, line := range m.Briefs(func(u engine.UnitID) bool { return v.Seat.Sees(s.Unit(u)) && s.Unit(u).OnTable() }) {
			fields = append(fields, engine.Field{Label: "Task", Text: line.Words})
		}
	}
	if enemy, ok := v.Unit(m.Sighting.Enemy); ok {
		fields = append(fields, engine.Field{Label: "Enemy", Text: fmt.Sprintf("%d %s, %s; change with answer", enemy.ID, enemy.Name, m.Sighting.Gap)})
	}
	return fields
}

// soloStep is what the solo opponent is waiting to do or to be told.
func (v *View) soloStep() (engine.Step, bool) {
	if v.state.Book.Solo == nil {
		return engine.Step{}, false
	}
	return v.state.Book.Solo(v.state)
}

// Errands lists the entries that the player has yet to make for the solo opponent in this phase. None is owed, since
// only the table can tell which are possible.
func (v *View) Errands() []engine.Step {
	if v.state.Book.Errands == nil {
		return nil
	}
	return v.state.Book.Errands(v.state)
}
