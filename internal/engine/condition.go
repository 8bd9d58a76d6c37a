package engine

import "slices"

// Party is a unit with what is true of it at this moment.
type Party struct {
	*Unit
	Arm   Arm
	Facts []Fact
}

// Is reports whether a fact holds.
func (p Party) Is(fact Fact) bool { return slices.Contains(p.Facts, fact) }

// With returns the party with more facts.
func (p Party) With(facts ...Fact) Party {
	p.Facts = slices.Concat(p.Facts, facts)
	return p
}

// Situation is what conditions are matched against. Target has no unit in a test.
type Situation struct {
	Unit, Target Party
	Range        Band
	Weather      Weather
	Odds         float64 // the unit's fighting strength over the target's
}

// Condition is a declarative match. Every part that is given must hold; a list holds if any of its names does.
type Condition struct {
	Unit      Match     `json:"unit,omitzero"`
	Target    Match     `json:"target,omitzero"`
	Range     Band      `json:"range,omitempty"`
	Weather   []Weather `json:"weather,omitempty"`
	OddsFrom  float64   `json:"odds_from,omitempty"`
	OddsBelow float64   `json:"odds_below,omitempty"`
}

// Match is a condition on one unit.
type Match struct {
	Arm        []Arm       `json:"arm,omitempty"`
	Type       []TroopType `json:"type,omitempty"`
	Formation  []Formation `json:"formation,omitempty"`
	Grade      []Grade     `json:"grade,omitempty"`
	Nation     []Nation    `json:"nation,omitempty"`
	NotNation  []Nation    `json:"not_nation,omitempty"`
	Weapon     []Weapon    `json:"weapon,omitempty"`
	Morale     []Morale    `json:"morale,omitempty"`
	Disordered *bool       `json:"disordered,omitempty"`
	Is         []Fact      `json:"is,omitempty"`
	And        []Fact      `json:"and,omitempty"` // a second list, of which one must hold too
	Not        []Fact      `json:"not,omitempty"`
	LostFrom   int         `json:"lost_from,omitempty"` // percent of full strength
	LostBelow  int         `json:"lost_below,omitempty"`
}

// Holds reports whether the situation meets the condition.
func (c *Condition) Holds(s *Situation) bool {
	return (c.Range == "" || c.Range == s.Range) && anyOf(c.Weather, s.Weather) &&
		s.Odds >= c.OddsFrom && (c.OddsBelow == 0 || s.Odds < c.OddsBelow) &&
		c.Unit.holds(&s.Unit) && c.Target.holds(&s.Target)
}

// readsSecrets reports whether the condition looks at what a player cannot see of the target across a table.
func (c *Condition) readsSecrets() bool {
	return c.OddsFrom != 0 || c.OddsBelow != 0 || len(c.Target.Grade)+len(c.Target.Weapon) > 0 ||
		c.Target.LostFrom+c.Target.LostBelow != 0
}

var nobody = &Unit{}

func (m *Match) holds(p *Party) bool {
	u := p.Unit
	if u == nil {
		u = nobody
	}
	return (len(m.Is) == 0 || slices.ContainsFunc(m.Is, p.Is)) &&
		anyOf(m.Arm, p.Arm) && anyOf(m.Formation, u.Formation) && anyOf(m.Grade, u.Grade) &&
		anyOf(m.Type, u.Type) && anyOf(m.Weapon, u.Weapon) && anyOf(m.Morale, u.Morale) &&
		anyOf(m.Nation, u.Nation) && !slices.Contains(m.NotNation, u.Nation) &&
		(m.Disordered == nil || *m.Disordered == u.Disordered) &&
		(len(m.And) == 0 || slices.ContainsFunc(m.And, p.Is)) && !slices.ContainsFunc(m.Not, p.Is) &&
		(m.LostFrom == 0 || u.LostPercent() >= m.LostFrom) && (m.LostBelow == 0 || u.LostPercent() < m.LostBelow)
}

func anyOf[T comparable](allowed []T, value T) bool {
	return len(allowed) == 0 || slices.Contains(allowed, value)
}
