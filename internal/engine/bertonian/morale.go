package bertonian

import (
	"fmt"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// test is a card's rank against a unit's morale or cohesion.
type test struct {
	speech.Working
	against     string // "morale" or "cohesion"
	base        int
	basis       string // what base is
	equalPasses bool
}

func newTest(d *engine.Draft, u *forces.Unit, id rulebook.TableID, facts []rulebook.Fact) test {
	table := d.Rules.Table(id)
	return test{
		Working: speech.Working{
			Label: table.Title(), Unit: u.ID, Origin: table.Origin, Modifiers: d.Modifiers(id, d.Situation(u, nil, facts)),
		},
		equalPasses: d.Enabled(optionEqualPasses),
	}
}

// ofMorale sets a test against the figures left plus grade. Morale a.
func (t test) ofMorale(d *engine.Draft, u *forces.Unit) test {
	t.against, t.base, t.basis = "morale", u.Strength(), d.Rules.Points(u.Strength())
	var own rulebook.Modifiers
	if grade := d.Rules.Grade(u.Grade); grade.Morale != 0 {
		own = append(own, rulebook.Modifier{Label: grade.Title(), Value: grade.Morale, Origin: grade.Origin})
	}
	if u.MoraleModifier != 0 {
		own = append(own, rulebook.Modifier{Label: "its own modifier", Value: u.MoraleModifier, Origin: generic.House})
	}
	t.Modifiers = append(own, t.Modifiers...)
	return t
}

// Morale b: at or under.
func moraleTest(d *engine.Draft, u *forces.Unit, facts []rulebook.Fact) test {
	t := newTest(d, u, generic.TableMorale, facts).ofMorale(d, u)
	t.equalPasses = true
	return t
}

// Rally: under.
func rallyTest(d *engine.Draft, u *forces.Unit, facts []rulebook.Fact) test {
	return newTest(d, u, generic.TableRally, facts).ofMorale(d, u)
}

// Obstacle: under.
func cohesionTest(d *engine.Draft, u *forces.Unit, facts []rulebook.Fact) test {
	t, grade := newTest(d, u, tableCohesion, facts), d.Rules.Grade(u.Grade)
	t.against, t.base, t.basis = "cohesion", grade.Cohesion, fmt.Sprintf("%s %d", grade.Title(), grade.Cohesion)
	return t
}

func (t test) number() int { return t.base + t.Modifiers.Sum() }

// highest is the highest rank that passes.
func (t test) highest() int {
	if t.equalPasses {
		return t.number()
	}
	return t.number() - 1
}

// take draws for the test, and words the draw to follow the unit's name.
func (t test) take(d *engine.Draft) (passed bool, drew string) {
	card, rank := draw(d, nil, generic.RollOf(t.Unit, t.against))
	t.Card = card
	d.Explain(t.Working, "%s %+d = %s %d: needs %d or less, drew %d", t.basis, t.Modifiers.Sum(), t.against, t.number(), t.highest(), rank)
	return rank <= t.highest(), fmt.Sprintf("draws %s against %s %d", face(card, rank), t.against, t.number())
}

func morale() *engine.Procedure {
	p := generic.Tests(generic.VerbMorale, generic.OweMorale, "Draw for a morale test", func(d *engine.Draft, u *forces.Unit, facts []rulebook.Fact) {
		passed, drew := moraleTest(d, u, facts).take(d)
		if passed {
			d.Conclude(generic.Passed)
			report(d, u, drew, "stands")
			return
		}
		d.Conclude(generic.Routed)
		report(d, u, drew, generic.Flight(d, d.Rules.Troop(u.Type).Rout)).Weigh(speech.Grave)
		d.Measure(generic.Rout(d, u.ID))
	})
	p.Able = generic.NotRouted
	return p
}

// report says how a test went. The number tested against gives away strength and grade, so the enemy hears less.
func report(d *engine.Draft, u *forces.Unit, drew, upshot string) *speech.Phrase {
	instead := ""
	if !u.Concealed() {
		instead = fmt.Sprintf("%s %s.", u, upshot)
	}
	return d.Confide(u.Side, instead, "%s %s, and %s.", u, drew, upshot)
}

func rally() *engine.Procedure {
	p := generic.Rally(func(d *engine.Draft, u *forces.Unit, facts []rulebook.Fact) bool {
		act(d, u)
		passed, drew := rallyTest(d, u, facts).take(d)
		d.Confide(u.Side, "", "%d %s.", u.ID, drew)
		return passed
	})
	p.Summary, p.Args = "Activate a routed unit to try to rally", []engine.Arg{generic.ArgUnits}
	return p
}

func canTest(u *forces.Unit) bool { return u.OnTable() && u.Morale != rulebook.Routed }

// testMorale has a unit test at once, unless it is past testing.
func testMorale(d *engine.Draft, id forces.UnitID, facts []rulebook.Fact) {
	if canTest(d.Unit(id)) {
		d.FollowUp(engine.Owed{Duty: generic.OweMorale, Unit: id, Facts: facts})
	}
}
