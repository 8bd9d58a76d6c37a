package terms

import (
	"reflect"
	"slices"
	"sync"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
)

// Modifier is one that must be worked out.
type Modifier struct {
	*rulebook.ModifierRule
	when, value, dice *Expr
	matched           bool // it has a table of conditions, as well as any expression
	Reads
}

// Modifier compiles one, with any dice that it adds.
func (sc Scope) Modifier(at Place, rule *rulebook.ModifierRule, dice rulebook.Formula) *Modifier {
	m := &Modifier{
		ModifierRule: rule, when: sc.Expr(at.In("when", "expression"), rule.When.Expression, formula.Truth),
		value: sc.Expr(at.In("value"), rule.Value, formula.Number), dice: sc.Expr(at.In("dice"), dice, formula.Number),
	}
	m.Reads, m.matched = ReadsOf(m.when, m.value, m.dice), !reflect.DeepEqual(rule.When, rulebook.Condition{Expression: rule.When.Expression})
	if m.matched {
		m.Subject |= OfState | OfLine
	}
	if !reflect.ValueOf(rule.When.Target).IsZero() {
		m.Subject |= OfTarget
	}
	if rule.When.Range != "" {
		m.Subject |= OfSpan
	}
	if rule.When.ReadsSecrets() {
		m.Subject |= TheirSecret
	}
	if turned := (rulebook.Condition{Target: rule.When.Unit}); turned.ReadsSecrets() {
		m.Subject |= OwnSecret
	}
	return m
}

// Applying lists the modifiers that make a difference, for the party that rolls.
func (s *Scene) Applying(modifiers []*Modifier, roller int) (found rulebook.Modifiers) {
	situation := sync.OnceValue(s.Situation)
	for _, m := range modifiers {
		if !s.Holds(m.when) || m.matched && !situation().Meets(&m.When) {
			continue
		}
		one := rulebook.Modifier{
			Label: m.Title(), Value: s.Value(m.value).Whole(), Dice: s.Value(m.dice).Whole(), Times: m.Times,
			Origin: m.Origin, Secret: m.Any(SecretOf(1 - roller)),
		}
		if one.Value != 0 || one.Dice != 0 || one.Times.Den != 0 {
			found = append(found, one)
		}
	}
	return found
}

// compileTables compiles the expressions in bans, and in the modifiers of tables.
func (c *Compiler) compileTables() {
	sc := Scope{Compiler: c}
	for _, ban := range c.Rules.Bans {
		c.bans[ban.ID] = sc.Expr(Place{"ban", ban.ID, "when", "expression"}, ban.When.Expression, formula.Truth)
	}
	for _, t := range c.Rules.Tables {
		var own []*Modifier
		for _, m := range t.Modifiers {
			if m.Worked() {
				own = append(own, sc.Modifier(Place{"table", string(t.ID), "modifier", m.ID}, m, ""))
			}
		}
		c.Tables[t.ID] = append(own, c.Tables[t.ID]...)
	}
}

// Holds implements engine.Written.
func (w *Set) Holds(d *engine.Draft, ban *rulebook.Ban, in forces.Situation) bool {
	when := w.bans[ban.ID]
	return when != nil && (in.Target.Unit != nil || !when.Any(OfTarget)) && w.SceneOf(d, in).Holds(when)
}

// Modifiers implements engine.Written.
func (w *Set) Modifiers(d *engine.Draft, table rulebook.TableID, in forces.Situation) rulebook.Modifiers {
	if len(w.Tables[table]) == 0 {
		return nil
	}
	return w.SceneOf(d, in).Applying(w.Tables[table], 0)
}

// ReadsSecrets implements engine.Written.
func (w *Set) ReadsSecrets(table rulebook.TableID) bool {
	return slices.ContainsFunc(w.Tables[table], func(m *Modifier) bool { return m.Any(TheirSecret) })
}
