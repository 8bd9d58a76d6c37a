package engine

import (
	"fmt"
	"slices"
	"strings"
)

// Table is "dice plus modifiers, read a row".
type Table struct {
	Item[TableID]
	Dice Dice `json:"dice,omitzero"`
	// Read is how the dice are counted. With passes, modifiers change the number to roll at or under.
	Read Read `json:"read,omitempty"`
	// Graded tests against the unit's morale number: taken off a sum, or the rating for passes.
	Graded    bool            `json:"graded,omitempty"`
	Rows      []Row           `json:"rows,omitempty"`
	Modifiers []*ModifierRule `json:"modifier,omitempty"`
}

// Row is one result of a table. A missing From or To leaves that end open.
type Row struct {
	From      *int     `json:"from,omitempty"`
	To        *int     `json:"to,omitempty"`
	Result    Outcome  `json:"result,omitempty"`
	Loss      int      `json:"loss,omitempty"`    // points of strength
	Percent   float64  `json:"percent,omitempty"` // of the strength that does the damage
	Winner    float64  `json:"winner,omitempty"`  // the same, for a melee's winner
	Prisoners float64  `json:"prisoners,omitempty"`
	Disorder  bool     `json:"disorder,omitempty"`
	Test      bool     `json:"test,omitempty"`
	Rout      bool     `json:"rout,omitempty"`
	Retire    Distance `json:"retire,omitempty"`
}

// Holds reports whether a total falls in the row.
func (r Row) Holds(total int) bool {
	return (r.From == nil || total >= *r.From) && (r.To == nil || total <= *r.To)
}

// Row finds the row for a total. Loading checks that there is one.
func (t *Table) Row(total int) Row {
	for _, row := range t.Rows {
		if row.Holds(total) {
			return row
		}
	}
	return Row{}
}

// Applying lists the table's modifiers whose conditions hold.
func (t *Table) Applying(s Situation) Modifiers {
	var applying Modifiers
	for _, m := range t.Modifiers {
		if m.When.Holds(&s) {
			applying = append(applying, Modifier{
				Label: m.Title(), Value: m.Value, Times: m.Times, Origin: m.Origin, Secret: m.When.readsSecrets(),
			})
		}
	}
	return applying
}

// ReadsSecrets reports whether any of the table's modifiers could tell a side something about its target.
func (t *Table) ReadsSecrets() bool {
	return slices.ContainsFunc(t.Modifiers, func(m *ModifierRule) bool { return m.When.readsSecrets() })
}

// ModifierRule adds Value to a roll, or multiplies its effect by Times.
type ModifierRule struct {
	Item[string]
	Value int       `json:"value,omitempty"`
	Times Fraction  `json:"times,omitzero"`
	When  Condition `json:"when"`
}

// Modifier carries its own explanation, so a total and the reasons for it cannot differ.
type Modifier struct {
	Label string   `json:"label"`
	Value int      `json:"value"`
	Times Fraction `json:"times,omitzero"`
	Origin
	Secret bool `json:"secret,omitempty"` // it tells something about the other side's unit
}

// Amount is the modifier's size as written: "+1" or "×2/3".
func (m Modifier) Amount() string {
	switch {
	case m.Times.Den == 0 && m.Value == 0:
		return "·" // it changes how the dice are thrown or read, as its label says
	case m.Times.Den == 0:
		return fmt.Sprintf("%+d", m.Value)
	case m.Value != 0:
		return fmt.Sprintf("%+d %s", m.Value, Modifier{Times: m.Times}.Amount())
	}
	return "×" + strings.TrimSuffix(m.Times.String(), "/1")
}

// Modifiers is the list behind one total.
type Modifiers []Modifier

// Sum adds the modifiers up.
func (ms Modifiers) Sum() (sum int) {
	for _, m := range ms {
		sum += m.Value
	}
	return sum
}

// Scale multiplies an effect by every modifier that does so.
func (ms Modifiers) Scale(effect float64) float64 {
	for _, m := range ms {
		if m.Times.Den != 0 {
			effect = effect * float64(m.Times.Num) / float64(m.Times.Den)
		}
	}
	return effect
}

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
