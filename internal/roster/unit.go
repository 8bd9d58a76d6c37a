package roster

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
	"s7tui/internal/tomlfile"
)

// What a unit is unless the scenario says.
const (
	defaultTroop   rulebook.TroopType = "infantry"
	defaultBattery rulebook.TroopType = "foot-artillery"
)

func (m *muster) unit(at *tomlfile.Node, u Unit) *forces.Unit {
	r, army := m.Rules, m.army(u.Side)
	grades := vocabulary[rulebook.Grade]{"grade", rulebook.Keys(r.Grades), rulebook.Keys(m.own.Grades)}
	troop, known := m.troop(at.Get("type"), u)
	unit := &forces.Unit{
		ID: u.ID, Side: army.Side, Brigade: m.enrol(army.Side, u.Command), Name: u.Name, Type: troop.ID,
		Grade:     grades.read(m, at.Get("grade"), u.Grade, r.UsualGrade()),
		Nation:    cmp.Or(slug(u.Nation), army.Nation),
		Formation: m.formation(at.Get("formation"), u, troop),
		Morale:    rulebook.Steady, RangeBonus: u.RangeBonus, MoraleModifier: u.MoraleModifier,
		Hidden: u.Hidden, Arrives: u.Arrives,
	}
	if len(r.Weapons) > 0 {
		weapons := vocabulary[rulebook.Weapon]{"weapon", rulebook.Keys(r.Weapons), rulebook.Keys(m.own.Weapons)}
		unit.Weapon = weapons.read(m, at.Get("weapon"), u.Weapon, troop.Weapon)
	}
	var strength int
	unit.Men, strength = m.size(u, troop.Arm)
	if strength > maxStrength {
		m.problems.Add(at, "%q comes to %s, past the limit of %d", u.Name, r.Points(strength), maxStrength)
	}
	switch {
	case troop.Arm == rulebook.Artillery:
		unit.Guns = cmp.Or(u.Guns, min(r.Scale.GunsFor(unit.Men), MaxGuns))
		unit.Calibre = cmp.Or(rulebook.Calibre(u.Calibre), r.Scale.Calibre)
		if len(r.Guns) > 0 && r.Gun(unit.Calibre, unit.Nation).ID == "" {
			m.warn(at.Get("calibre"), "%s gives no range for a %s battery, so it cannot fire", r.Name, unit.Calibre)
		}
	case !known, m.own != r && m.own.Troop(slug(u.Type)).Arm == rulebook.Artillery: // these rules have no guns, and have said so
	case u.Guns != 0:
		m.problems.Add(at.Get("guns"), "only artillery has guns, and %q is %s", u.Name, troop.ID)
	case u.Calibre != 0:
		m.problems.Add(at.Get("calibre"), "only artillery has a calibre, and %q is %s", u.Name, troop.ID)
	}
	m.profile(at, u, unit)
	unit.Counters = forces.CountersOf(troop, strength, unit.Guns)
	return unit
}

// Without goes before a special rule that a unit does not have after all.
const Without = "not-"

// profile gives a unit its own stats and special rules. Those of the scenario's own rule set alone are passed over.
func (m *muster) profile(at *tomlfile.Node, u Unit, unit *forces.Unit) {
	stats := vocabulary[rulebook.StatID]{"stat", rulebook.Keys(m.Rules.Stats), rulebook.Keys(m.own.Stats)}
	for _, written := range slices.Sorted(maps.Keys(u.Stats)) {
		if id := stats.read(m, at.Follow("stats", string(written)), written, ""); id != "" {
			unit.Stats = put(unit.Stats, id, u.Stats[written])
		}
	}
	specials := vocabulary[rulebook.Fact]{"special rule", rulebook.Keys(m.Rules.Specials), rulebook.Keys(m.own.Specials)}
	for i, written := range u.Special {
		name, lacks := strings.CutPrefix(string(slug(written)), Without)
		if slices.Contains(specials.here, slug(written)) {
			name, lacks = string(written), false
		}
		if id := specials.read(m, at.Get("special").At(i), rulebook.Fact(name), ""); id != "" {
			unit.Special = put(unit.Special, id, !lacks)
		}
	}
}

func put[K comparable, V any](into map[K]V, key K, value V) map[K]V {
	if into == nil {
		into = map[K]V{}
	}
	into[key] = value
	return into
}

// troop finds a unit's type, and reports whether either rule set knows it. Where the rules in play lack it, one of
// the same arm stands in.
func (m *muster) troop(at *tomlfile.Node, u Unit) (*rulebook.Troop, bool) {
	arm, usual := m.own.Troop(slug(u.Type)).Arm, defaultTroop
	switch {
	case arm == rulebook.Artillery, arm == "" && u.Guns > 0:
		arm, usual = rulebook.Artillery, defaultBattery
	case arm == "":
		arm = rulebook.Infantry
	}
	var alike []rulebook.TroopType
	for _, t := range m.Rules.Troops {
		if t.Arm == arm {
			alike = append(alike, t.ID)
		}
	}
	types := vocabulary[rulebook.TroopType]{"type", rulebook.Keys(m.Rules.Troops), rulebook.Keys(m.own.Troops)}
	if alike == nil {
		alike = types.here
	}
	known := u.Type == "" || slices.Contains(types.here, slug(u.Type)) || slices.Contains(types.own, slug(u.Type))
	return m.Rules.Troop(types.read(m, at, u.Type, firstOr(alike, usual))), known
}

func (m *muster) formation(at *tomlfile.Node, u Unit, troop *rulebook.Troop) rulebook.Formation {
	usual := troop.Formations[0]
	words := vocabulary[rulebook.Formation]{"formation", rulebook.Keys(m.Rules.Formations), rulebook.Keys(m.own.Formations)}
	written := named(u.Formation, m.Rules.Formations, m.own.Formations)
	formation := words.read(m, at, written, usual)
	if !slices.Contains(troop.Formations, formation) {
		m.warn(at, "%s cannot be in %q under %s, so %q stands in", troop.ID, formation, m.Rules.Name, usual)
		return usual
	}
	return formation
}

// named turns a name as the screen shows it, such as "battalion mass", into its key. A key stands as it is.
func named[K ~string, T interface {
	rulebook.Keyed[K]
	Title() string
}](written K, lists ...[]T) K {
	all := slices.Concat(lists...)
	if slices.Contains(rulebook.Keys(all), slug(written)) {
		return written
	}
	for _, item := range all {
		if slug(K(item.Title())) == slug(written) {
			return item.Key()
		}
	}
	return written
}

// size works out a unit's men and its strength from whichever the scenario gives.
func (m *muster) size(u Unit, arm rulebook.Arm) (men, strength int) {
	here, own := m.Rules.Scale, m.own.Scale
	men = u.Men
	switch {
	case men != 0:
	case u.Strength != 0:
		men = own.MenFor(u.Strength, arm)
	default:
		men = u.Guns * here.Crew
	}
	sameMeasure := here.MenToPoint(arm) == own.MenToPoint(arm) && here.Base == own.Base &&
		m.Rules.Words.Strength == m.own.Words.Strength
	if u.Strength != 0 && sameMeasure {
		return men, u.Strength
	}
	return men, here.Strength(men, arm)
}
