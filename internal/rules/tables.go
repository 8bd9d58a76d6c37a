package rules

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"

	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// marginTable is read by the difference between two sides' totals, which is never below 0.
const marginTable = generic.TableMelee

// measures are the ways to read dice that give a distance; a table may count passes too.
var measures = []rulebook.Read{rulebook.Sum, rulebook.Higher, rulebook.Lower}

func (c *checker) tables() {
	list := c.root.Get("table")
	each(c, list, c.r.Tables, func(at node, t *rulebook.Table) *rulebook.Item[rulebook.TableID] {
		optional(c, at.Get("read"), "way to read dice", t.Read, append(slices.Clone(measures), rulebook.Passes)...)
		if !slices.Contains(c.borrowers, t.ID) {
			c.rows(at, t)
		}
		each(c, at.Get("modifier"), t.Modifiers, func(at node, m *rulebook.ModifierRule) *rulebook.Item[string] {
			return c.modifier(at, m, "value", "times")
		})
		return &t.Item
	})
	if c.book != nil {
		for _, id := range slices.Sorted(maps.Keys(c.book.NeededTables())) {
			has := rulebook.Find(c.r.Tables, id) != nil || slices.Contains(c.borrowers, id)
			if !has && id == generic.TableFire && len(c.r.Actions) > 0 {
				c.Add(list.Get(string(id)), "is required, unless an action named fire takes its place")
			} else {
				c.Require(list.Get(string(id)), has)
			}
		}
	}
}

// modifier checks that it has one of some keys, and its condition.
func (c *checker) modifier(at node, m *rulebook.ModifierRule, keys ...string) *rulebook.Item[string] {
	if at.Given() && !slices.ContainsFunc(keys, func(key string) bool { return at.Get(key).Given() }) {
		c.Add(at, "needs %s", wording.Or(keys))
	}
	if n, err := strconv.ParseFloat(string(m.Value), 64); err == nil && n != math.Trunc(n) {
		c.Add(at.Get("value"), "must be a whole number, not %v", n)
	}
	c.condition(at.Get("when"), &m.When)
	return &m.Item
}

// readWithoutDice reports whether a step gives a table its total.
func (c *checker) readWithoutDice(id rulebook.TableID) bool {
	return slices.ContainsFunc(c.r.Actions, func(a *rulebook.Action) bool {
		return slices.ContainsFunc(a.Steps, func(s rulebook.Step) bool { return s.Table == id })
	})
}

func (c *checker) rows(at node, t *rulebook.Table) {
	var results []rulebook.Outcome
	if c.book != nil {
		results = c.book.NeededTables()[t.ID]
	}
	rows := at.Get("rows")
	needsDice := t.Read != "" || len(t.Rows) > 0 && c.r.Deck == nil && c.fresh() && !c.readWithoutDice(t.ID)
	c.Require(at.Get("dice"), t.Dice.Count > 0 || !needsDice)
	if len(t.Rows) == 0 {
		c.Require(rows, len(results) == 0)
		return
	}
	ordered := true
	for i, row := range t.Rows {
		at := rows.At(i)
		if len(results) > 0 {
			known(c, at.Get("result"), "result", row.Result, results)
		}
		amounts(c, at, map[string]float64{
			"loss": float64(row.Loss), "percent": row.Percent, "winner": row.Winner, "prisoners": row.Prisoners,
			"retire": float64(row.Retire),
		})
		if s := spanOf(row); s.from > s.to {
			c.Add(at, "from %d is above to %d", s.from, s.to)
			ordered = false
		}
	}
	if ordered {
		c.coverage(rows, t)
	}
}

// span is a run of totals. An open end lies beyond any number that a file may hold.
type span struct{ from, to int }

const open = math.MaxInt32 - 1

func spanOf(row rulebook.Row) span {
	return span{*cmp.Or(row.From, new(-open)), *cmp.Or(row.To, new(open))}
}

func (s span) String() string {
	switch {
	case s.from == -open && s.to == open:
		return "any total"
	case s.from == -open:
		return fmt.Sprintf("%d or less", s.to)
	case s.to == open:
		return fmt.Sprintf("%d or more", s.from)
	case s.from == s.to:
		return fmt.Sprint(s.from)
	}
	return fmt.Sprintf("%d to %d", s.from, s.to)
}

// totals is every total that a table may be asked for. Modifiers can take a sum anywhere.
func totals(t *rulebook.Table) span {
	switch {
	case t.ID == marginTable:
		return span{0, open}
	case t.Read == rulebook.Passes:
		return span{0, t.Dice.Count}
	}
	return span{-open, open}
}

// coverage checks that each total falls in exactly one row. Rows may be written in any order.
func (c *checker) coverage(rows node, t *rulebook.Table) {
	order := make([]int, len(t.Rows))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(spanOf(t.Rows[a]).from, spanOf(t.Rows[b]).from) })
	wanted, covered := totals(t), -open-1
	gap := func(at node, before int) {
		if missing := (span{max(covered+1, wanted.from), min(before-1, wanted.to)}); missing.from <= missing.to {
			c.Add(at, "gap: no row covers %s", missing)
		}
	}
	for _, i := range order {
		s := spanOf(t.Rows[i])
		gap(rows.At(i), s.from)
		if s.from <= covered {
			c.Add(rows.At(i), "overlap: two rows cover %s", span{s.from, min(s.to, covered)})
		}
		covered = max(covered, s.to)
	}
	gap(rows.At(order[len(order)-1]), open+1)
}

func (c *checker) condition(at node, when *rulebook.Condition) {
	c.match(at, "unit", &when.Unit)
	c.match(at, "target", &when.Target)
	optional(c, at.Get("range"), "range", when.Range, rulebook.Short, rulebook.Long)
	allListed(c, at, "weather", "weather", when.Weather, c.r.Weathers)
	bounds(c, at, "odds", when.OddsFrom, when.OddsBelow, most)
}

// bounds checks a pair of keys such as lost_from and lost_below.
func bounds[N int | float64](c *checker, at node, key string, from, below, most N) {
	if within(c, at.Get(key+"_from"), from, 0, most) && below != 0 && below <= from {
		c.Add(at.Get(key+"_below"), "must be above %v, or the condition never holds", from)
	}
}

// match looks only at what is given, since every game that is opened has hundreds of these, mostly blank.
func (c *checker) match(parent node, key string, m *rulebook.Match) {
	if reflect.ValueOf(m).Elem().IsZero() {
		return
	}
	r, at := c.r, parent.Get(key)
	allKnown(c, at.Get("arm"), "arm", m.Arm, rulebook.Arms)
	allListed(c, at, "type", "troop type", m.Type, r.Troops)
	allListed(c, at, "formation", "formation", m.Formation, r.Formations)
	allListed(c, at, "grade", "grade", m.Grade, r.Grades)
	allListed(c, at, "weapon", "weapon", m.Weapon, r.Weapons)
	allKnown(c, at.Get("morale"), "state of morale", m.Morale, rulebook.Morales)
	c.nations(at.Get("nation"), m.Nation...)
	c.nations(at.Get("not_nation"), m.NotNation...)
	bounds(c, at, "lost", m.LostFrom, m.LostBelow, 100)
	if c.book == nil {
		return
	}
	if c.facts == nil {
		c.facts = slices.Concat(rulebook.Keys(r.Circumstances), rulebook.Keys(r.Ammunition), c.book.Facts, rulebook.Keys(r.States), rulebook.Keys(r.Specials))
	}
	for i, facts := range [][]rulebook.Fact{m.Is, m.And, m.Not} {
		at := at.Get([]string{"is", "and", "not"}[i])
		allKnown(c, at, "circumstance", facts, c.facts)
		for _, fact := range facts {
			if state := rulebook.Find(r.States, fact); key == "target" && (state != nil && !state.Open || rulebook.Find(r.Specials, fact) != nil) {
				c.Add(at, `%s is the target's secret, which only an expression can keep: write when = "target.%s"`, fact, rulebook.OptionID(fact).Underscored())
			}
		}
	}
}

// allListed is allKnown for the words under a key that must name some of a rule set's items.
func allListed[K ~string, T rulebook.Keyed[K]](c *checker, at node, key, what string, words []K, items []T) {
	if len(words) > 0 {
		allKnown(c, at.Get(key), what, words, rulebook.Keys(items))
	}
}
