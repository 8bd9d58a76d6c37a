package quick

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/roster"
	"s7tui/internal/roster/ground"
	"s7tui/internal/rulebook"
)

// translate puts a battle into the words and the measure of its rule set. It sets the armies out as a game would,
// and writes down what came of that, so that the scenario begins with nothing to warn of.
func (m *Maker) translate(s *roster.Scenario) error {
	setup, _, err := s.Muster(m.rules, m.draft)
	if err != nil {
		return err
	}
	if _, err := ground.Lay(&setup, s, m.draft, forces.OnScreen); err != nil {
		return err
	}
	s.Rules = m.spec.Rules
	plan := *setup.Field
	plan.Terrain = slices.DeleteFunc(slices.Clone(plan.Terrain), meansNothing)
	s.Terrain = nil
	s.TakeGround(&plan)
	for i := range s.Objectives {
		s.Objectives[i].At = written(plan.Sites[i].At)
	}
	for i := range s.Generals {
		if g := &s.Generals[i]; rulebook.Find(m.rules.Orders, g.Order) == nil {
			g.Order = ""
		}
	}
	for i, mustered := range setup.Muster {
		u := &s.Units[i]
		u.Type, u.Grade, u.Formation, u.At = mustered.Type, mustered.Grade, mustered.Formation, written(mustered.Pose.At)
		u.Guns, u.Calibre = mustered.Guns, roster.Calibre(mustered.Calibre)
		if u.Weapon != mustered.Weapon {
			u.Weapon = ""
		}
	}
	return nil
}

func written(p field.Point) roster.Point {
	at := p.Units()
	return at[:]
}

func meansNothing(t *forces.Terrain) bool {
	return t.Level == 0 && t.Height == 0 && t.Cover == "" && t.Going == "" && t.Obstacle == ""
}
