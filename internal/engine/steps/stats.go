package steps

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
)

// stat is worked out in turn by its usual value, the troop type and the grade, each of which may read the one before.
type stat struct {
	*rulebook.Stat
	usual   *expr
	byTroop map[rulebook.TroopType]*expr
	byGrade map[rulebook.Grade]*expr
	reads
}

func (c *compiler) compileStats() {
	for i, rule := range c.rules.Stats {
		sc, id := scope{compiler: c, own: true, fixed: true, stat: i + 1}, string(rule.ID)
		st := &stat{Stat: rule, byTroop: map[rulebook.TroopType]*expr{}, byGrade: map[rulebook.Grade]*expr{}}
		compile := func(at Place, source rulebook.Formula) *expr {
			e := sc.expr(at, source, formula.Number)
			st.add(readsOf(e))
			return e
		}
		st.usual = compile(Place{"stat", id, "value"}, rule.Value)
		for _, t := range c.rules.Troops {
			if given := rulebook.Find(t.Stats, id); given != nil {
				st.byTroop[t.ID] = compile(Place{"troop", string(t.ID), "stats", id}, given.Value)
			}
		}
		for _, g := range c.rules.Grades {
			if given := rulebook.Find(g.Stats, id); given != nil {
				st.byGrade[g.ID] = compile(Place{"grade", string(g.ID), "stats", id}, given.Value)
			}
		}
		c.stats = append(c.stats, st)
	}
}

// stat is a unit's value of the stat in a place.
func (s *scene) stat(i int, u *forces.Unit) formula.Value {
	if s.stats != nil {
		return s.stats[i]
	}
	own := &scene{State: s.State, set: s.set, judge: s.judge, stats: make([]formula.Value, i+1)}
	own.parties[0] = party{id: u.ID, fixed: u}
	from := i
	if s.set.stats[i].any(ofStats) {
		from = 0
	}
	for n := from; n <= i; n++ {
		st := s.set.stats[n]
		for _, e := range []*expr{st.usual, st.byTroop[u.Type], st.byGrade[u.Grade]} {
			if e != nil {
				own.stats[n] = formula.Of(own.value(e).Whole())
			}
		}
		if given, ok := u.Stats[st.ID]; ok {
			own.stats[n] = formula.Of(given)
		}
	}
	return own.stats[i]
}

func hasSpecial(r *rulebook.Rules, u *forces.Unit, id rulebook.Fact) bool {
	if has, given := u.Special[id]; given {
		return has
	}
	return slices.Contains(r.Troop(u.Type).Special, id) || slices.Contains(r.Grade(u.Grade).Special, id)
}

func (w *set) specials(_ *engine.State, u *forces.Unit) (facts []rulebook.Fact) {
	for _, special := range w.rules.Specials {
		if hasSpecial(w.rules, u, special.ID) {
			facts = append(facts, special.ID)
		}
	}
	return facts
}

// Stats implements engine.Written.
func (w *set) Stats(s *engine.State, u *forces.Unit) (map[rulebook.StatID]int, []rulebook.Fact) {
	values, in := map[rulebook.StatID]int{}, w.looking(s, engine.OfUnit(u.ID))
	for i, st := range w.stats {
		values[st.ID] = in.stat(i, u).Whole()
	}
	return values, w.specials(s, u)
}

func (w *set) trackLines(d *engine.Draft, u *forces.Unit) []engine.Field {
	if u.Gone() {
		return nil
	}
	return w.Notes(d.State, engine.OfUnit(u.ID))
}

// card lists a unit's stats and special rules.
func (w *set) card(d *engine.Draft, u *forces.Unit) (fields []engine.Field) {
	if u.Gone() {
		return nil
	}
	values, specials := w.Stats(d.State, u)
	var stats, titles []string
	for _, st := range w.stats {
		if !st.Quiet {
			stats = append(stats, fmt.Sprint(formula.Spaced(st.Title()), " ", values[st.ID]))
		}
	}
	for _, id := range specials {
		titles = append(titles, formula.Spaced(rulebook.Find(w.rules.Specials, id).Title()))
	}
	for i, list := range [][]string{stats, titles} {
		if line := strings.Join(list, ", "); line != "" {
			fields = append(fields, engine.Field{Label: []string{"Stats", "Special"}[i], Text: line, Lasting: line})
		}
	}
	return fields
}
