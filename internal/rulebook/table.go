package rulebook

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
	Columns   []Face          `json:"columns,omitempty" doc:"For a step to read: each column's word, or the least number that falls in it."`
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
	Cells     []Face   `json:"cells,omitempty" doc:"For a step to read: a number or a word for each column."`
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

// Applying lists the table's modifiers whose conditions hold, less those that must be worked out.
func (t *Table) Applying(s Case) Modifiers {
	var applying Modifiers
	for _, m := range t.Modifiers {
		if m.When.Holds(&s) && !m.Worked() {
			value, _ := m.Value.Whole()
			applying = append(applying, Modifier{Label: m.Title(), Value: value, Times: m.Times, Origin: m.Origin, Secret: m.When.ReadsSecrets()})
		}
	}
	return applying
}

// ReadsSecrets reports whether any of the table's modifiers could tell a side something about its target.
func (t *Table) ReadsSecrets() bool {
	return slices.ContainsFunc(t.Modifiers, func(m *ModifierRule) bool { return m.When.ReadsSecrets() })
}

// ModifierRule adds Value to a roll, or multiplies its effect by Times.
type ModifierRule struct {
	Item[string]
	Value Formula   `json:"value,omitempty" doc:"Added to the roll."`
	Times Fraction  `json:"times,omitzero" doc:"Multiplies the effect, as in 2/3."`
	When  Condition `json:"when" doc:"When it applies: an expression, or a table of conditions."`
}

// Worked reports whether the modifier has an expression in it.
func (m *ModifierRule) Worked() bool {
	_, plain := m.Value.Whole()
	return !plain || m.When.Expression != ""
}

// Modifier carries its own explanation, so a total and the reasons for it cannot differ.
type Modifier struct {
	Label string   `json:"label"`
	Value int      `json:"value"`
	Times Fraction `json:"times,omitzero"`
	Dice  int      `json:"dice,omitempty"` // thrown more, or fewer
	Origin
	Secret bool `json:"secret,omitempty"` // it tells something about the other side's unit
}

// Amount is the modifier's size as written: "+1" or "×2/3".
func (m Modifier) Amount() string {
	switch {
	case m.Dice != 0 && m.Times.Den == 0 && m.Value == 0:
		return fmt.Sprintf("%+dd", m.Dice)
	case m.Dice != 0:
		return fmt.Sprintf("%+dd %s", m.Dice, Modifier{Value: m.Value, Times: m.Times}.Amount())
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
