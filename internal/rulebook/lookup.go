package rulebook

import (
	"cmp"
	"slices"
	"strconv"
)

// orBlank lets a lookup of something that a rule set leaves out read as all zeros.
func orBlank[T any](item *T) *T {
	if item == nil {
		return new(T)
	}
	return item
}

// HasEmptyEntry reports whether any list has a null in it, as one from a damaged game file may. Ask before any lookup.
func (r *Rules) HasEmptyEntry() bool {
	return hasNil(r.Options) || hasNil(r.Phases) || hasNil(r.Troops) || hasNil(r.Formations) || hasNil(r.Grades) ||
		hasNil(r.Nations) || hasNil(r.Weapons) || hasNil(r.Guns) || hasNil(r.Ammunition) || hasNil(r.Circumstances) ||
		hasNil(r.Orders) || hasNil(r.Weathers) || hasNil(r.Terrains) || hasNil(r.Numbers) || hasNil(r.Bans) || hasNil(r.Tables) ||
		slices.ContainsFunc(r.Tables, func(t *Table) bool { return hasNil(t.Modifiers) }) || r.hasEmptyEntry() ||
		r.Field != nil && hasNil(r.Field.Grounds) ||
		slices.ContainsFunc(r.Troops, func(t *Troop) bool { return hasNil(t.Stats) }) ||
		slices.ContainsFunc(r.Grades, func(g *GradeRule) bool { return hasNil(g.Stats) })
}

func hasNil[T any](items []*T) bool { return slices.Contains(items, nil) }

// Troop looks up a troop type.
func (r *Rules) Troop(id TroopType) *Troop { return orBlank(Find(r.Troops, id)) }

// Formation looks up a formation.
func (r *Rules) Formation(id Formation) *FormationRule { return orBlank(Find(r.Formations, id)) }

// Grade looks up a grade.
func (r *Rules) Grade(id Grade) *GradeRule { return orBlank(Find(r.Grades, id)) }

// UsualGrade is the grade of a unit that is given none: regular, or else the rule set's first.
func (r *Rules) UsualGrade() Grade {
	const regular Grade = "regular"
	if len(r.Grades) > 0 && Find(r.Grades, regular) == nil {
		return r.Grades[0].ID
	}
	return regular
}

// Order looks up an order.
func (r *Rules) Order(id Order) *OrderRule { return orBlank(Find(r.Orders, id)) }

// Number looks up a named figure.
func (r *Rules) Number(id NumberID) *Number { return orBlank(Find(r.Numbers, id)) }

// Table looks up a table.
func (r *Rules) Table(id TableID) *Table { return orBlank(Find(r.Tables, id)) }

// Phase looks up a phase.
func (r *Rules) Phase(id PhaseID) *Phase { return orBlank(Find(r.Phases, id)) }

// PhaseIndex is a phase's place in the turn.
func (r *Rules) PhaseIndex(id PhaseID) int {
	return slices.IndexFunc(r.Phases, func(p *Phase) bool { return p.ID == id })
}

// Gun finds a battery's class: the heaviest row that it reaches, its own nation's before the general one.
// A gun lighter than every row takes the lightest.
func (r *Rules) Gun(calibre Calibre, nation Nation) *GunRule {
	var best, lightest *GunRule
	for _, g := range r.Guns {
		if g.Rocket != (calibre == Rocket) || g.Nation != "" && g.Nation != nation {
			continue
		}
		if lightest == nil || g.From < lightest.From {
			lightest = g
		}
		if g.From <= calibre && (best == nil || g.From > best.From || g.From == best.From && g.Nation != "") {
			best = g
		}
	}
	return orBlank(cmp.Or(best, lightest))
}

// Length writes a distance with its unit.
func (r *Rules) Length(d Distance) string {
	if r.Words.Distance == "in" {
		return d.String() + `"`
	}
	return d.String() + " " + r.Words.Distance
}

// Points writes a strength with its measure.
func (r *Rules) Points(n int) string {
	if n == 1 && r.Words.OneStrength != "" {
		return "1 " + r.Words.OneStrength
	}
	return strconv.Itoa(n) + " " + r.Words.Strength
}
