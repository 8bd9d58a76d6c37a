package forces

import (
	"slices"

	"s7tui/internal/rulebook"
)

// Party is a unit with what is true of it at this moment.
type Party struct {
	*Unit
	Arm   rulebook.Arm
	Facts []rulebook.Fact
}

// Is reports whether a fact holds.
func (p Party) Is(fact rulebook.Fact) bool { return slices.Contains(p.Facts, fact) }

// With returns the party with more facts.
func (p Party) With(facts ...rulebook.Fact) Party {
	p.Facts = slices.Concat(p.Facts, facts)
	return p
}

// Situation is what conditions are matched against. Target has no unit in a test.
type Situation struct {
	Unit, Target Party
	Range        rulebook.Band
	Weather      rulebook.Weather
	Odds         float64 // the unit's fighting strength over the target's
}

// Meets reports whether the situation meets a condition.
func (s Situation) Meets(c *rulebook.Condition) bool { return c.Holds(new(s.Case())) }

// Case is the situation as a rule set's conditions read it.
func (s Situation) Case() rulebook.Case {
	return rulebook.Case{Unit: s.Unit.subject(), Target: s.Target.subject(), Range: s.Range, Weather: s.Weather, Odds: s.Odds}
}

func (p Party) subject() rulebook.Subject {
	u := p.Unit
	if u == nil {
		return rulebook.Subject{Facts: p.Facts}
	}
	return rulebook.Subject{
		Arm: p.Arm, Type: u.Type, Formation: u.Formation, Grade: u.Grade, Nation: u.Nation, Weapon: u.Weapon,
		Morale: u.Morale, Disordered: u.Disordered, LostPercent: u.LostPercent(), Facts: p.Facts,
	}
}
