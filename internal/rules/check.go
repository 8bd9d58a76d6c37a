package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/rulebook"
	"s7tui/internal/tomlfile"
)

// Check reports everything in a resolved rule set that the book's procedures could not play.
func Check(r *rulebook.Rules, book *engine.Book) error {
	c := &checker{Problems: &tomlfile.Problems{}, r: r, book: book, root: tomlfile.Blank(r.ID)}
	return c.run()
}

type node = *tomlfile.Node

type checker struct {
	*tomlfile.Problems
	r        *rulebook.Rules
	book     *engine.Book // nil if the rule set names no known procedures; what depends on them goes unchecked
	root     node
	unmarked rulebook.Source // given to whatever names no source

	duties    []rulebook.Duty    // that a phase may settle
	inherited []string           // the tables of its bundled ancestor
	borrowers []rulebook.TableID // tables still to be made from others
	facts     []rulebook.Fact    // all that a condition may name; worked out when first wanted
}

// Bounds past which a figure is surely a slip.
const (
	most         = tomlfile.MaxNumber
	maxCompanies = 24
)

func (c *checker) run() error {
	if c.r.HasEmptyEntry() {
		c.Add(c.root, "a list has an empty entry")
		return c.Err()
	}
	c.learn()
	c.heading()
	c.sequence()
	c.troops()
	c.arms()
	c.battlefield()
	c.numbers()
	c.tables()
	c.deck()
	c.field()
	c.written()
	if c.fresh() {
		c.sense()
	}
	return c.Err()
}

// each checks what all named entries share, and hands each on for its own checks.
func each[K ~string, T any](c *checker, list node, items []*T, check func(node, *T) *rulebook.Item[K]) {
	seen := map[K]bool{}
	for i, entry := range items {
		id := any(entry).(rulebook.Keyed[K]).Key()
		at := list.Item(i, string(id))
		switch {
		case id == "" || strings.ContainsAny(string(id), ` "=+,`):
			c.Add(at, `a name must be one word, with none of " = + ,`)
		case seen[id]:
			c.Add(at, "%q is declared twice", id)
		}
		seen[id] = true
		c.origin(at, &check(at, entry).Origin)
	}
}

func (c *checker) origin(at node, o *rulebook.Origin) {
	if o.Source == "" && c.unmarked != "" {
		o.Source = c.unmarked
	}
	known(c, at.Get("source"), "source", o.Source, []rulebook.Source{rulebook.Published, rulebook.House})
	if o.Source == rulebook.Published && o.Rule == "" {
		c.Add(at.Get("source"), `what is published must cite its rule, as in rule = "12 B"`)
	}
}

func known[S ~string](c *checker, at node, what string, word S, choices []S) bool {
	return tomlfile.OneOf(c.Problems, at, what, word, choices)
}

// optional is known for a key that may be left out.
func optional[S ~string](c *checker, at node, what string, word S, choices ...S) {
	if word != "" {
		known(c, at, what, word, choices)
	}
}

func allKnown[S ~string](c *checker, at node, what string, words, choices []S) {
	for i, word := range words {
		known(c, at.At(i), what, word, choices)
	}
}

func within[N ~int | ~float64](c *checker, at node, n, least, most N) bool {
	return tomlfile.Within(c.Problems, at, n, least, most)
}

// amounts checks that none of a table's figures is negative.
func amounts[N ~int | ~float64](c *checker, at node, figures map[string]N) {
	for _, key := range slices.Sorted(maps.Keys(figures)) {
		within(c, at.Get(key), figures[key], 0, most)
	}
}

func (c *checker) verbs(at node, verbs []rulebook.Verb) {
	// A stored rule set may name an entry that an option has left out.
	if c.book == nil || !c.fresh() && len(c.r.Options) > 0 || !slices.ContainsFunc(verbs, func(verb rulebook.Verb) bool { return c.book.Procedure(verb) == nil }) {
		return
	}
	var all []rulebook.Verb
	for _, p := range c.book.Procedures {
		all = append(all, p.Verb)
	}
	allKnown(c, at, "entry", verbs, all)
}

func (c *checker) heading() {
	r, words, scale := c.r, c.root.Get("words"), c.root.Get("scale")
	c.Require(c.root.Get("name"), r.Name != "")
	c.Require(words.Get("strength"), r.Words.Strength != "")
	c.Require(words.Get("disordered"), r.Words.Disordered != "")
	known(c, words.Get("distance"), "unit of distance", r.Words.Distance, []string{"cm", "in"})

	s := &r.Scale
	c.origin(scale, &s.Origin)
	within(c, scale.Get("men"), s.Men, 1, most)
	within(c, scale.Get("gunners"), cmp.Or(s.Gunners, 1), 1, most)
	within(c, scale.Get("crew"), s.Crew, 1, most)
	within(c, scale.Get("base"), s.Base, 0, most)
	within(c, scale.Get("calibre"), s.Calibre, 0, most)
	amounts(c, scale, map[string]int{"least": s.Least, "max_units": s.MaxUnits})
	if s.Most != 0 {
		within(c, scale.Get("most"), s.Most, max(s.Least, 1), most)
	}

	each(c, c.root.Get("option"), r.Options, func(at node, o *rulebook.Option) *rulebook.Item[rulebook.OptionID] {
		c.Require(at.Get("values"), len(o.Values) > 0)
		for _, value := range slices.Sorted(maps.Keys(o.Needs)) {
			known(c, at.Get("needs").Get(value), "value", value, o.Values)
			known(c, at.Get("needs").Get(value), "option", o.Needs[value], rulebook.Keys(r.Options))
		}
		return &o.Item
	})
}

func (c *checker) sequence() {
	phases := c.root.Get("phase")
	halts := func(p *rulebook.Phase) bool { return p.Stop != rulebook.StopIfOwed }
	if c.Require(phases, len(c.r.Phases) > 0) && !slices.ContainsFunc(c.r.Phases, halts) {
		c.Add(phases, "every phase is passed over when nothing is owed, so play would never stop")
	}
	each(c, phases, c.r.Phases, func(at node, p *rulebook.Phase) *rulebook.Item[rulebook.PhaseID] {
		c.verbs(at.Get("verbs"), p.Verbs)
		optional(c, at.Get("stop"), "stop", p.Stop, rulebook.StopAlways, rulebook.StopIfOwed)
		optional(c, at.Get("active"), "side", p.Active, rulebook.FirstSide, rulebook.SecondSide)
		for i, duty := range p.Settles {
			if c.fresh() && !slices.Contains(c.duties, duty) {
				known(c, at.Get("settles").At(i), "duty", duty, nil)
			}
		}
		return &p.Item
	})
}

func (c *checker) troops() {
	r := c.r
	formations := rulebook.Keys(r.Formations)
	c.Require(c.root.Get("troop"), len(r.Troops) > 0)
	each(c, c.root.Get("troop"), r.Troops, func(at node, t *rulebook.Troop) *rulebook.Item[rulebook.TroopType] {
		known(c, at.Get("arm"), "arm", t.Arm, rulebook.Arms)
		c.Require(at.Get("formations"), len(t.Formations) > 0)
		allKnown(c, at.Get("formations"), "formation", t.Formations, formations)
		optional(c, at.Get("weapon"), "weapon", t.Weapon, rulebook.Keys(r.Weapons)...)
		for _, f := range slices.Sorted(maps.Keys(t.Move)) {
			known(c, at.Get("move").Get(string(f)), "formation", f, formations)
			within(c, at.Get("move").Get(string(f)), t.Move[f], 0, most)
		}
		for _, way := range slices.Sorted(maps.Keys(t.Dice)) {
			known(c, at.Get("dice").Get(string(way)), "direction", way, rulebook.Directions)
			known(c, at.Get("dice").Get(string(way)), "way to read dice", t.Dice[way], measures)
		}
		amounts(c, at, map[string]rulebook.Distance{"charge_bonus": t.ChargeBonus, "rout": t.Rout, "width": t.Width})
		within(c, at.Get("weight"), t.Weight, 0, most)
		within(c, at.Get("counter"), t.Counter, 0, most)
		within(c, at.Get("companies"), t.Companies, 0, maxCompanies)
		return &t.Item
	})
	each(c, c.root.Get("formation"), r.Formations, func(at node, f *rulebook.FormationRule) *rulebook.Item[rulebook.Formation] {
		known(c, at.Get("shape"), "shape", f.Shape, rulebook.Shapes)
		amounts(c, at, map[string]float64{"fire": f.Fire, "front": f.Front})
		return &f.Item
	})
	c.Require(c.root.Get("grade"), len(r.Grades) > 0)
	each(c, c.root.Get("grade"), r.Grades, func(_ node, g *rulebook.GradeRule) *rulebook.Item[rulebook.Grade] { return &g.Item })
	each(c, c.root.Get("nation"), r.Nations, func(at node, n *rulebook.NationRule) *rulebook.Item[rulebook.Nation] {
		within(c, at.Get("width"), n.Width, 0, most)
		return &n.Item
	})
}

func (c *checker) ranges(at node, r rulebook.Ranges) {
	within(c, at.Get("short"), r.Short, 0, most)
	if c.Require(at.Get("long"), r.Long != 0) && r.Short.Over(r.Long) {
		c.Add(at.Get("long"), "must be at least the short range of %s", r.Short)
	}
}

func (c *checker) arms() {
	r := c.r
	each(c, c.root.Get("weapon"), r.Weapons, func(at node, w *rulebook.WeaponRule) *rulebook.Item[rulebook.Weapon] {
		// Where the procedures read no table, a weapon is only a word for the card.
		if c.book == nil || len(c.book.NeededTables()) > 0 || w.Ranges != (rulebook.Ranges{}) {
			c.ranges(at, w.Ranges)
		}
		return &w.Item
	})
	each(c, c.root.Get("gun"), r.Guns, func(at node, g *rulebook.GunRule) *rulebook.Item[string] {
		c.ranges(at, g.Ranges)
		amounts(c, at, map[string]float64{"from": float64(g.From), "canister": float64(g.Canister), "points": g.Points})
		return &g.Item
	})
	each(c, c.root.Get("ammunition"), r.Ammunition, func(at node, a *rulebook.Ammunition) *rulebook.Item[rulebook.Fact] {
		if a.Accuracy != "" && known(c, at.Get("accuracy"), "table", a.Accuracy, rulebook.Keys(r.Tables)) &&
			len(r.Table(a.Accuracy).Rows) == 0 {
			c.Add(at.Get("accuracy"), "table %q has no rows to roll on", a.Accuracy)
		}
		return &a.Item
	})
}

func (c *checker) battlefield() {
	r := c.r
	each(c, c.root.Get("circumstance"), r.Circumstances, func(at node, w *rulebook.Circumstance) *rulebook.Item[rulebook.Fact] {
		c.verbs(at.Get("verbs"), w.Verbs)
		return &w.Item
	})
	each(c, c.root.Get("order"), r.Orders, func(at node, o *rulebook.OrderRule) *rulebook.Item[rulebook.Order] {
		optional(c, at.Get("form"), "formation", o.Form, rulebook.Keys(r.Formations)...)
		optional(c, at.Get("if_charged"), "reaction", o.IfCharged, rulebook.Reactions...)
		return &o.Item
	})
	type weather = rulebook.Item[rulebook.Weather]
	each(c, c.root.Get("weather"), r.Weathers, func(_ node, w *weather) *weather { return w })
	each(c, c.root.Get("terrain"), r.Terrains, func(at node, t *rulebook.TerrainRule) *rulebook.Item[rulebook.Terrain] {
		optional(c, at.Get("sight"), "effect on sight", t.Sight,
			rulebook.ScreenHeight, rulebook.ScreenGround, rulebook.ScreenNever, rulebook.ScreenTroops, rulebook.ScreenGap)
		within(c, at.Get("height"), t.Height, 0, most)
		return &t.Item
	})
	each(c, c.root.Get("ban"), r.Bans, func(at node, b *rulebook.Ban) *rulebook.Item[string] {
		c.Require(at.Get("verbs"), len(b.Verbs) > 0)
		c.verbs(at.Get("verbs"), b.Verbs)
		c.condition(at.Get("when"), &b.When)
		return &b.Item
	})
}

func (c *checker) numbers() {
	list := c.root.Get("number")
	each(c, list, c.r.Numbers, func(at node, n *rulebook.Number) *rulebook.Item[rulebook.NumberID] {
		c.Require(at.Get("value"), !at.Given() || at.Get("value").Given())
		if slices.Contains(verdict.Numbers, n.ID) {
			within(c, at.Get("value"), n.Value, 1, most)
		} else {
			within(c, at.Get("value"), n.Value, -most, most)
		}
		return &n.Item
	})
	needed := slices.Clone(verdict.Numbers)
	if c.book != nil {
		needed = append(needed, c.book.Numbers...)
	}
	slices.Sort(needed)
	for _, id := range slices.Compact(needed) {
		c.Require(list.Get(string(id)), rulebook.Find(c.r.Numbers, id) != nil)
	}
}

func (c *checker) deck() {
	at, deck := c.root.Get("deck"), c.r.Deck
	var keys []string
	if c.book != nil {
		keys = slices.Clone(c.book.Deck)
	}
	if deck == nil {
		c.Require(at, keys == nil)
		return
	}
	c.origin(at, &deck.Origin)
	for _, column := range deck.Numbers {
		keys = append(keys, column.Key)
	}
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		numbers := deck.Numbers.Get(key)
		if len(numbers) != luck.Ranks {
			c.Add(at.Get(key), "must have %d numbers, ace to king, not %d", luck.Ranks, len(numbers))
		}
		for i, n := range numbers {
			within(c, at.Get(key).At(i), n, 0, most)
		}
	}
}
