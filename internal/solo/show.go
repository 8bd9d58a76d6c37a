package solo

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

func (opponent) Commands(s *engine.State, side forces.Side) bool { return planOf(s, side) != "" }

// Task holds the unit's fire while friends are in the way.
func (opponent) Task(s *engine.State, u *forces.Unit) (engine.Task, bool) {
	m := memoOf(s, u.Side, u.Brigade)
	i := slices.IndexFunc(m.Tasks, func(t Task) bool { return t.Unit == u.ID })
	if m.Turn != s.Turn || i < 0 || !u.OnTable() || inMelee(s, u.ID) {
		return engine.Task{}, false
	}
	t := m.Tasks[i].safe(s)
	return engine.Task{Words: t.String(), Target: t.Target}, true
}

func (opponent) Intention(s *engine.State, seat forces.Seat, side forces.Side, id forces.BrigadeID) (fields []speech.Field) {
	if s.Field != nil {
		return fieldIntention(s, side, id)
	}
	if id == 0 {
		fields = append(fields, speech.Field{Label: "Solo", Text: "the program's, with a plan to " + string(planOf(s, side))})
	}
	m := memoOf(s, side, id)
	if m.Turn == s.Turn {
		fields = append(fields, speech.Field{Label: "Intends", Text: fmt.Sprintf("%s: %s", m.Intent, m.Reason)})
		m.Tasks = slices.Clone(m.Tasks)
		for i, t := range m.Tasks {
			m.Tasks[i] = t.safe(s)
		}
		for _, line := range m.briefs(func(u forces.UnitID) bool { return seat.Sees(s.Unit(u)) && s.Unit(u).OnTable() && !inMelee(s, u) }) {
			fields = append(fields, speech.Field{Label: "Task", Text: line.Words})
		}
	}
	if enemy := s.Unit(m.Sighting.Enemy); enemy != nil && !enemy.Merged() && seat.Sees(enemy) {
		fields = append(fields, speech.Field{Label: "Enemy", Text: fmt.Sprintf("%s, %s; change with answer", enemy, m.Sighting.Gap)})
	}
	return fields
}

// Checklist is the game's own steps less those that the opponent takes, and then its intentions.
func (o opponent) Checklist(s *engine.State) []engine.Step {
	if s.Field != nil {
		return o.fieldSteps(s)
	}
	steps := s.Steps()
	for i, step := range steps {
		if !s.Automated(step.Side) {
			continue
		}
		steps[i].Side = ""
		if h := o.cards; h != nil && slices.Contains([]rulebook.Verb{h.Bid, h.First, h.Activate}, step.Verb) {
			steps[i].Verb, steps[i].Line = "", ""
		}
	}
	for _, army := range s.Armies {
		if !s.Automated(army.Side) {
			continue
		}
		for _, c := range commands(s, army.Side) {
			if c.Turn == s.Turn && c.inSight() {
				steps = append(steps, engine.Step{Text: fmt.Sprintf("%s: %s", c.name, c.Intent)})
			}
		}
	}
	return steps
}
