package terms

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
)

// stat is worked out in turn by its usual value, the troop type and the grade, each of which may read the one before.
type stat struct {
	*rulebook.Stat
	usual   *Expr
	byTroop map[rulebook.TroopType]*Expr
	byGrade map[rulebook.Grade]*Expr
	Reads
}

func (c *Compiler) compileStats() {
	for i, rule := range c.Rules.Stats {
		sc, id := Scope{Compiler: c, own: true, fixed: true, stat: i + 1}, string(rule.ID)
		st := &stat{Stat: rule, byTroop: map[rulebook.TroopType]*Expr{}, byGrade: map[rulebook.Grade]*Expr{}}
		compile := func(at Place, source rulebook.Formula) *Expr {
			e := sc.Expr(at, source, formula.Number)
			st.Add(ReadsOf(e))
			return e
		}
		st.usual = compile(Place{"stat", id, "value"}, rule.Value)
		for _, t := range c.Rules.Troops {
			if given := rulebook.Find(t.Stats, id); given != nil {
				st.byTroop[t.ID] = compile(Place{"troop", string(t.ID), "stats", id}, given.Value)
			}
		}
		for _, g := range c.Rules.Grades {
			if given := rulebook.Find(g.Stats, id); given != nil {
				st.byGrade[g.ID] = compile(Place{"grade", string(g.ID), "stats", id}, given.Value)
			}
		}
		c.stats = append(c.stats, st)
	}
}

// stat is a unit's value of the stat in a place.
func (s *Scene) stat(i int, u *forces.Unit) formula.Value {
	if s.stats != nil {
		return s.stats[i]
	}
	own := &Scene{State: s.State, set: s.set, Judge: s.Judge, stats: make([]formula.Value, i+1)}
	own.Parties[0] = party{ID: u.ID, Fixed: u}
	from := i
	if s.set.stats[i].Any(ofStats) {
		from = 0
	}
	for n := from; n <= i; n++ {
		st := s.set.stats[n]
		for _, e := range []*Expr{st.usual, st.byTroop[u.Type], st.byGrade[u.Grade]} {
			if e != nil {
				own.stats[n] = formula.Of(own.Value(e).Whole())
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

func (w *Set) specials(_ *engine.State, u *forces.Unit) (facts []rulebook.Fact) {
	for _, special := range w.Rules.Specials {
		if hasSpecial(w.Rules, u, special.ID) {
			facts = append(facts, special.ID)
		}
	}
	return facts
}

// Stats implements engine.Written.
func (w *Set) Stats(s *engine.State, u *forces.Unit) (map[rulebook.StatID]int, []rulebook.Fact) {
	values, in := map[rulebook.StatID]int{}, w.looking(s, forces.OfUnit(u.ID))
	for i, st := range w.stats {
		values[st.ID] = in.stat(i, u).Whole()
	}
	return values, w.specials(s, u)
}

func (w *Set) trackLines(d *engine.Draft, u *forces.Unit) []speech.Field {
	if u.Gone() {
		return nil
	}
	return w.Notes(d.State, forces.OfUnit(u.ID))
}

// card lists a unit's stats and special rules.
func (w *Set) card(d *engine.Draft, u *forces.Unit) (fields []speech.Field) {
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
		titles = append(titles, formula.Spaced(rulebook.Find(w.Rules.Specials, id).Title()))
	}
	for i, list := range [][]string{stats, titles} {
		if line := strings.Join(list, ", "); line != "" {
			fields = append(fields, speech.Field{Label: []string{"Stats", "Special"}[i], Text: line, Lasting: line})
		}
	}
	return fields
}
