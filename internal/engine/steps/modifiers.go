package steps

import (
	"reflect"
	"slices"
	"sync"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
)

// modifier is one that must be worked out.
type modifier struct {
	*rulebook.ModifierRule
	when, value, dice *expr
	matched           bool // it has a table of conditions, as well as any expression
	reads
}

func (sc scope) modifier(at Place, rule *rulebook.ModifierRule, dice rulebook.Formula) *modifier {
	m := &modifier{
		ModifierRule: rule, when: sc.expr(at.in("when", "expression"), rule.When.Expression, formula.Truth),
		value: sc.expr(at.in("value"), rule.Value, formula.Number), dice: sc.expr(at.in("dice"), dice, formula.Number),
	}
	m.reads, m.matched = readsOf(m.when, m.value, m.dice), !reflect.DeepEqual(rule.When, rulebook.Condition{Expression: rule.When.Expression})
	if m.matched {
		m.subject |= ofState | ofLine
	}
	if !reflect.ValueOf(rule.When.Target).IsZero() {
		m.subject |= ofTarget
	}
	if rule.When.Range != "" {
		m.subject |= ofSpan
	}
	if rule.When.ReadsSecrets() {
		m.subject |= theirSecret
	}
	if turned := (rulebook.Condition{Target: rule.When.Unit}); turned.ReadsSecrets() {
		m.subject |= ownSecret
	}
	return m
}

// applying lists the modifiers that make a difference, for the party that rolls.
func (s *scene) applying(modifiers []*modifier, roller int) (found rulebook.Modifiers) {
	situation := sync.OnceValue(s.situation)
	for _, m := range modifiers {
		if !s.holds(m.when) || m.matched && !situation().Meets(&m.When) {
			continue
		}
		one := rulebook.Modifier{
			Label: m.Title(), Value: s.value(m.value).Whole(), Dice: s.value(m.dice).Whole(), Times: m.Times,
			Origin: m.Origin, Secret: m.any(secretOf(1 - roller)),
		}
		if one.Value != 0 || one.Dice != 0 || one.Times.Den != 0 {
			found = append(found, one)
		}
	}
	return found
}

// compileTables compiles the expressions in bans, and in the modifiers of tables.
func (c *compiler) compileTables() {
	sc := scope{compiler: c}
	for _, ban := range c.rules.Bans {
		c.bans[ban.ID] = sc.expr(Place{"ban", ban.ID, "when", "expression"}, ban.When.Expression, formula.Truth)
	}
	for _, t := range c.rules.Tables {
		var own []*modifier
		for _, m := range t.Modifiers {
			if m.Worked() {
				own = append(own, sc.modifier(Place{"table", string(t.ID), "modifier", m.ID}, m, ""))
			}
		}
		c.tables[t.ID] = append(own, c.tables[t.ID]...)
	}
}

// Holds implements engine.Written.
func (w *set) Holds(d *engine.Draft, ban *rulebook.Ban, in forces.Situation) bool {
	when := w.bans[ban.ID]
	return when != nil && (in.Target.Unit != nil || !when.any(ofTarget)) && w.sceneOf(d, in).holds(when)
}

// Modifiers implements engine.Written.
func (w *set) Modifiers(d *engine.Draft, table rulebook.TableID, in forces.Situation) rulebook.Modifiers {
	if len(w.tables[table]) == 0 {
		return nil
	}
	return w.sceneOf(d, in).applying(w.tables[table], 0)
}

// ReadsSecrets implements engine.Written.
func (w *set) ReadsSecrets(table rulebook.TableID) bool {
	return slices.ContainsFunc(w.tables[table], func(m *modifier) bool { return m.any(theirSecret) })
}
