package rulebook

import "slices"

// Case is what conditions are matched against. Target is blank in a test.
type Case struct {
	Unit, Target Subject
	Range        Band
	Weather      Weather
	Odds         float64 // the unit's fighting strength over the target's
}

// Subject is all that a condition can ask about one unit.
type Subject struct {
	Arm         Arm
	Type        TroopType
	Formation   Formation
	Grade       Grade
	Nation      Nation
	Weapon      Weapon
	Morale      Morale
	Disordered  bool
	LostPercent int
	Facts       []Fact
}

func (s *Subject) is(fact Fact) bool { return slices.Contains(s.Facts, fact) }

// Condition is a declarative match. Every part that is given must hold; a list holds if any of its names does.
type Condition struct {
	Unit      Match     `json:"unit,omitzero"`
	Target    Match     `json:"target,omitzero"`
	Range     Band      `json:"range,omitempty"`
	Weather   []Weather `json:"weather,omitempty"`
	OddsFrom  float64   `json:"odds_from,omitempty"`
	OddsBelow float64   `json:"odds_below,omitempty"`
	// Expression must hold too, but only a game can work it out. A file may give it in place of the whole condition.
	Expression Formula `json:"expression,omitempty" toml:"lone"`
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

// Holds reports whether a case meets the condition.
func (c *Condition) Holds(s *Case) bool {
	return (c.Range == "" || c.Range == s.Range) && anyOf(c.Weather, s.Weather) &&
		s.Odds >= c.OddsFrom && (c.OddsBelow == 0 || s.Odds < c.OddsBelow) &&
		c.Unit.holds(&s.Unit) && c.Target.holds(&s.Target)
}

// ReadsSecrets reports whether the condition looks at what a player cannot see of the target across a table.
func (c *Condition) ReadsSecrets() bool {
	return c.OddsFrom != 0 || c.OddsBelow != 0 || len(c.Target.Grade)+len(c.Target.Weapon) > 0 ||
		c.Target.LostFrom+c.Target.LostBelow != 0
}

func (m *Match) holds(u *Subject) bool {
	return (len(m.Is) == 0 || slices.ContainsFunc(m.Is, u.is)) &&
		anyOf(m.Arm, u.Arm) && anyOf(m.Formation, u.Formation) && anyOf(m.Grade, u.Grade) &&
		anyOf(m.Type, u.Type) && anyOf(m.Weapon, u.Weapon) && anyOf(m.Morale, u.Morale) &&
		anyOf(m.Nation, u.Nation) && !slices.Contains(m.NotNation, u.Nation) &&
		(m.Disordered == nil || *m.Disordered == u.Disordered) &&
		(len(m.And) == 0 || slices.ContainsFunc(m.And, u.is)) && !slices.ContainsFunc(m.Not, u.is) &&
		(m.LostFrom == 0 || u.LostPercent >= m.LostFrom) && (m.LostBelow == 0 || u.LostPercent < m.LostBelow)
}

func anyOf[T comparable](allowed []T, value T) bool {
	return len(allowed) == 0 || slices.Contains(allowed, value)
}
