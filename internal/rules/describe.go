package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// Describe sets out a rule set within 80 columns, saying of each entry whether it is published or house.
func Describe(r *rulebook.Rules) string {
	p := &page{}
	p.paragraph(fmt.Sprintf("%s (%s)", r.Name, r.ID))
	p.paragraph(r.Summary)
	p.paragraph(r.Credits)
	p.paragraph(Legend(r))
	for _, s := range append(Sections(r), FieldSection(r)) {
		p.section(s)
	}
	return p.String()
}

// Legend says how to read the measures and sources in Sections.
func Legend(r *rulebook.Rules) string {
	return fmt.Sprintf(`Distances are in %s and strengths in %s. What is marked "published" is the authors', `+
		`with the number of their rule; what is marked "house" is not theirs.`,
		cmp.Or(when(r.Words.Distance == "in", "inches"), r.Words.Distance), r.Words.Strength)
}

// Sections puts a rule set into words, for the terminal and for paper.
func Sections(r *rulebook.Rules) []Section {
	p := &outline{}
	describeTurn(p, r)
	describeTroops(p, r)
	describeArms(p, r)
	describeBattlefield(p, r)
	describeWritten(p, r)
	for _, t := range r.Tables {
		describeTable(p, r, t)
	}
	if r.Deck != nil {
		describeDeck(p, r.Deck)
	}
	return *p
}

// listing sets one row for each entry, with its source last. Head names the other columns, between bars.
func listing[K ~string, T interface {
	rulebook.Keyed[K]
	Cite() string
}](p *outline, topic Topic, head string, items []T, cells func(T) []string) {
	if len(items) > 0 {
		g := gridOf(head+"|"+SourceColumn, rowsOf(items, cells))
		g.Keys = wording.Strings(rulebook.Keys(items))
		p.add(Section{Topic: topic}, g)
	}
}

func rowsOf[T interface{ Cite() string }](items []T, cells func(T) []string) [][]string {
	rows := make([][]string, len(items))
	for i, item := range items {
		rows[i] = append(cells(item), item.Cite())
	}
	return rows
}

// figure writes a number into a phrase, or nothing if it is 0.
func figure[N ~int | ~float64](phrase string, n N) string {
	return when(n != 0, fmt.Sprintf(phrase, strconv.FormatFloat(float64(n), 'f', -1, 64)))
}

// named writes a name into a phrase, or nothing if there is none.
func named[S ~string](phrase string, name S) string {
	return when(name != "", fmt.Sprintf(phrase, name))
}

func when(holds bool, phrase string) string {
	if holds {
		return phrase
	}
	return ""
}

// phrases joins those that are not empty.
func phrases(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), ", ")
}

func describeTurn(p *outline, r *rulebook.Rules) {
	s := r.Scale
	p.add(Section{Topic: TopicScale, Source: s.Cite(), Text: phrases(
		figure("%s men to ", s.Men)+r.Points(1), figure("%s for gunners", s.Gunners), figure("%s more for every unit", s.Base),
		figure("at least %s", s.Least), figure("at most %s", s.Most), figure("%s men to a gun", s.Crew),
		figure("%s-pounders unless stated", s.Calibre), figure("up to %s units a side", s.MaxUnits))})
	listing(p, TopicOptions, "Option|Values, default first|Meaning", r.Options, func(o *rulebook.Option) []string {
		meaning := []string{o.Label}
		for _, value := range slices.Sorted(maps.Keys(o.Needs)) {
			meaning = append(meaning, fmt.Sprintf("%s needs %s", value, o.Needs[value]))
		}
		return []string{string(o.ID), strings.Join(o.Values, ", "), phrases(meaning...)}
	})
	listing(p, TopicTurn, "Phase|What happens", r.Phases, func(ph *rulebook.Phase) []string {
		return []string{ph.Title(), ph.Text + named(" %s", ph.Reminder)}
	})
}

func describeTroops(p *outline, r *rulebook.Rules) {
	listing(p, TopicTroops, "Type|Formations and moves|Also", r.Troops, func(t *rulebook.Troop) []string {
		var moves []string
		for _, f := range t.Formations {
			moves = append(moves, string(f)+figure(" %s", t.Move[f]))
		}
		for _, way := range rulebook.Directions {
			moves = append(moves, named(string(way)+" by %s of the dice", t.Dice[way]))
		}
		var traits []string
		for _, trait := range t.Traits {
			traits = append(traits, named(strings.ReplaceAll(trait.Key, "_", " ")+": %s", wording.Or(trait.Value)))
		}
		return []string{string(t.ID), phrases(moves...), phrases(
			string(t.Weapon), figure("charge +%s", t.ChargeBonus), figure("rout %s", t.Rout),
			figure("melee weight %s", t.Weight), figure("counters of %s", t.Counter), figure("%s companies", t.Companies),
			figure("front %s a point", t.Width), phrases(traits...), describeProfile(r, t.Profile))}
	})
	listing(p, TopicFormations, "Formation|Share firing|Frontage", r.Formations, func(f *rulebook.FormationRule) []string {
		return []string{string(f.ID), figure("%s", f.Fire), figure("%s", f.Front)}
	})
	graded := len(r.Actions) == 0 || slices.ContainsFunc(r.Grades, func(g *rulebook.GradeRule) bool { return g.Morale != 0 })
	listing(p, TopicGrades, "Grade|Morale|Cohesion|Also", r.Grades, func(g *rulebook.GradeRule) []string {
		return []string{string(g.ID), when(graded, strconv.Itoa(g.Morale)), figure("%s", g.Cohesion), describeProfile(r, g.Profile)}
	})
	listing(p, "Nations", "Nation|Frontage", r.Nations, func(n *rulebook.NationRule) []string {
		return []string{string(n.ID), figure("%s", n.Width)}
	})
}

func describeArms(p *outline, r *rulebook.Rules) {
	listing(p, TopicWeapons, "Weapon|Short|Long", r.Weapons, func(w *rulebook.WeaponRule) []string {
		return []string{string(w.ID), w.Short.String(), w.Long.String()}
	})
	listing(p, TopicGuns, "Class|Short|Long|Canister|Points a gun", r.Guns, func(g *rulebook.GunRule) []string {
		class := phrases(g.Title(), figure("from %s pound", g.From)+when(g.From > 1, "s"), string(g.Nation))
		return []string{class, g.Short.String(), g.Long.String(), figure("%s", g.Canister), figure("%s", g.Points)}
	})
	listing(p, TopicAmmunition, "Ammunition|Effect", r.Ammunition, func(a *rulebook.Ammunition) []string {
		return []string{string(a.ID), a.Effect()}
	})
}

func describeBattlefield(p *outline, r *rulebook.Rules) {
	listing(p, TopicCircumstances, "Word|Meaning|"+EntriesColumn, r.Circumstances, func(c *rulebook.Circumstance) []string {
		meaning := phrases(c.Label, when(c.Target, "of the target"), when(c.Lasting, "lasting"))
		return []string{string(c.ID), meaning, phrases(wording.Strings(c.Verbs)...)}
	})
	listing(p, TopicOrders, "Order|Given to|Effect", r.Orders, func(o *rulebook.OrderRule) []string {
		return []string{string(o.ID), cmp.Or(when(o.Unit, "a unit"), "a command"), phrases(
			o.Label, when(o.Charge, "may charge"), named("forms %s", o.Form), named("if charged: %s", o.IfCharged))}
	})
	listing(p, "Weather", "Weather|Meaning", r.Weathers, func(w *rulebook.Item[rulebook.Weather]) []string {
		return []string{string(w.ID), w.Label}
	})
	listing(p, TopicTerrain, "Terrain|Sight|Notes", r.Terrains, func(t *rulebook.TerrainRule) []string {
		return []string{string(t.ID), string(t.Sight), phrases(figure("height %s", t.Height), when(t.Obstacle, "obstacle"), t.Text)}
	})
	listing(p, TopicNumbers, "Name|Value|Meaning", r.Numbers, func(n *rulebook.Number) []string {
		return []string{string(n.ID), cmp.Or(figure("%s", n.Value), "0"), n.Label}
	})
	listing(p, TopicBans, "Entry|Reason|When", r.Bans, func(b *rulebook.Ban) []string {
		return []string{phrases(wording.Strings(b.Verbs)...), b.Title(), describeCondition(r, &b.When)}
	})
}

func describeTable(p *outline, r *rulebook.Rules, t *rulebook.Table) {
	total := "Total"
	switch {
	case t.ID == marginTable:
		total = "Margin"
	case t.Read == rulebook.Passes:
		total = "Passes"
	}
	throw := phrases(t.Label, when(t.Dice.Count > 0, t.Dice.String()), when(t.Read != rulebook.Sum, named("read as %s", t.Read)),
		when(t.Graded, "against the grade's morale number"))
	rows := make([][]string, len(t.Rows))
	for i, row := range t.Rows {
		rows[i] = []string{spanOf(row).String(), cmp.Or(phrases(
			string(row.Result), when(row.Loss != 0, "loses "+r.Points(row.Loss)),
			figure("loses %s%% of the strength against it", row.Percent), figure("winner %s%%", row.Winner),
			figure("prisoners %s%%", row.Prisoners), when(row.Disorder, r.Words.Disordered), when(row.Test, "tests morale"),
			when(row.Rout, "routs"), when(row.Retire != 0, "retires "+r.Length(row.Retire))), "no effect")}
	}
	modifiers := rowsOf(t.Modifiers, func(m *rulebook.ModifierRule) []string { return describeModifier(r, m, "") })
	p.add(Section{Topic: TopicTable, Name: string(t.ID), Source: t.Cite(), Text: throw}, cellsOr(gridOf(total+"|Result", rows), t), gridOf(modifierHead, modifiers))
}

const modifierHead = "By|" + ModifierColumn + "|When|" + SourceColumn

func describeModifier(r *rulebook.Rules, m *rulebook.ModifierRule, dice rulebook.Formula) []string {
	value, plainValue := m.Value.Whole()
	more, plainDice := dice.Whole()
	by := rulebook.Modifier{Value: value, Dice: more, Times: m.Times}.Amount()
	if !plainValue || !plainDice {
		by = phrases(when(value != 0 || more != 0 || m.Times.Den != 0, by), when(!plainValue, amount(r, m.Value)), when(!plainDice, "dice: "+amount(r, dice)))
	}
	return []string{by, m.Title(), describeCondition(r, &m.When)}
}

// cellsOr sets out a table's cells, if it has any, in place of its results.
func cellsOr(results Grid, t *rulebook.Table) Grid {
	if len(t.Rows) == 0 || len(t.Rows[0].Cells) == 0 {
		return results
	}
	g := Grid{Head: append([]string{"Total"}, wording.Strings(t.Columns)...)}
	if len(t.Columns) == 0 {
		g.Head = append(g.Head, "Result")
	}
	for _, row := range t.Rows {
		cells := make([]string, len(g.Head))
		copy(cells, append([]string{spanOf(row).String()}, wording.Strings(row.Cells)...))
		g.Rows = append(g.Rows, cells)
	}
	return g
}

func describeCondition(r *rulebook.Rules, c *rulebook.Condition) string {
	return cmp.Or(phrases(
		named("unit: %s", describeMatch(r, &c.Unit)), named("target: %s", describeMatch(r, &c.Target)),
		named("%s range", c.Range), wording.Or(c.Weather),
		figure("odds of %s or more", c.OddsFrom), figure("odds below %s", c.OddsBelow), condition(r, c.Expression)), "always")
}

func describeMatch(r *rulebook.Rules, m *rulebook.Match) string {
	order := ""
	if m.Disordered != nil {
		order = when(!*m.Disordered, "not ") + r.Words.Disordered
	}
	return phrases(
		wording.Or(m.Arm), wording.Or(m.Type), wording.Or(m.Formation), wording.Or(m.Grade), wording.Or(m.Nation),
		named("not %s", wording.Or(m.NotNation)), wording.Or(m.Weapon), wording.Or(m.Morale), order,
		wording.Or(m.Is), wording.Or(m.And), named("not %s", wording.Or(m.Not)),
		figure("lost %s%% or more", m.LostFrom), figure("lost under %s%%", m.LostBelow))
}

func describeDeck(p *outline, deck *rulebook.DeckRule) {
	head, rows := "Card", make([][]string, luck.Ranks)
	for i := range rows {
		rows[i] = []string{luck.Card{Rank: int8(i + 1)}.Face()}
	}
	for _, column := range deck.Numbers {
		if len(column.Value) != len(rows) {
			continue // only in a game file that cannot be played
		}
		head += "|" + text.Capital(text.Slug(strings.ReplaceAll(column.Key, "|", " ")))
		for i, n := range column.Value {
			rows[i] = append(rows[i], strconv.Itoa(n))
		}
	}
	p.add(Section{Topic: TopicDeck, Source: deck.Cite()}, gridOf(head, rows))
}
