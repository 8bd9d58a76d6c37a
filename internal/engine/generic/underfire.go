package generic

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// Shares of its strength that a unit must lose to one phase's fire. A figure left out never applies.
const (
	numberFireTest     rulebook.NumberID = "fire-test"
	numberFireDisorder rulebook.NumberID = "fire-disorder"
	numberWorn         rulebook.NumberID = "worn" // past this share lost in all, any loss brings a test
)

// Footing is a unit's order and morale in one phase.
type Footing struct {
	Step       int             `json:"step"`
	Disordered bool            `json:"disordered,omitempty"`
	Morale     rulebook.Morale `json:"morale,omitempty"`
}

// BeforeFire remembers how a unit stood before the first fire that it took in a phase.
var BeforeFire = &engine.Memory[Footing]{ID: "before-fire", Public: true}

// AsFireBegan is a unit as it was before this phase's fire, which makes all that fire simultaneous.
func AsFireBegan(s *engine.State, u *forces.Unit) *forces.Unit {
	footing := BeforeFire.Of(s, forces.OfUnit(u.ID))
	if footing.Step != s.Step {
		return u
	}
	before := u.Clone()
	before.Disordered, before.Morale = footing.Disordered, footing.Morale
	for i, left := range u.Spread(u.Full() - u.Hits + int(s.ThisPhase(u, MarkShot))) {
		before.Counters[i].Left = left
	}
	return before
}

// driveBack applies a fire result that moves its target.
func driveBack(d *engine.Draft, u *forces.Unit, row rulebook.Row) {
	switch {
	case u.Gone() || u.Morale == rulebook.Routed:
	case row.Rout:
		d.Say("%d %s.", u.ID, Flight(d, d.Rules.Troop(u.Type).Rout)).Weigh(speech.Grave)
		d.Measure(Rout(d, u.ID))
	case row.Retire > 0:
		d.Say("%d falls back %s.", u.ID, d.Rules.Length(row.Retire)).Weigh(speech.Notable)
		d.Measure(row.Retire)
		d.Drive(u.ID, forces.Retiring, row.Retire, 0)
		EndCharge(d, u.ID)
	}
}

// FactsOfTarget keeps the circumstances of an attack that also bear on its target's morale test.
func FactsOfTarget(d *engine.Draft, s forces.Situation) []rulebook.Fact {
	return slices.DeleteFunc(slices.Clone(s.Target.Facts), func(fact rulebook.Fact) bool {
		return rulebook.Find(d.Rules.Circumstances, fact) == nil || slices.Contains(s.Target.Markers, fact)
	})
}

// TakeFire applies a loss to fire. Disorder and tests follow from the whole phase's loss, whatever the order of entry.
func TakeFire(d *engine.Draft, id forces.UnitID, loss int, row rulebook.Row, facts []rulebook.Fact) {
	u := d.Unit(id)
	if loss == 0 && !row.Disorder && !row.Test && !row.Rout {
		return
	}
	before := AsFireBegan(d.State, u)
	shot := d.ThisPhase(u, MarkShot) + float64(loss)
	BeforeFire.Set(d, forces.OfUnit(id), Footing{d.Step, before.Disordered, before.Morale})
	d.Mark(id, MarkShot, shot)
	Casualties(d, id, loss)
	u = d.Unit(id)
	if u.Gone() || u.Morale == rulebook.Routed {
		return
	}
	reached := func(number rulebook.NumberID, percent float64) bool {
		threshold := d.Rules.Number(number).Value
		return threshold > 0 && percent >= threshold
	}
	percent := 100 * shot / float64(max(before.Strength(), 1))
	if row.Disorder || reached(numberFireDisorder, percent) {
		if !u.Disordered {
			d.Say("%d is %s.", id, d.Rules.Words.Disordered).Weigh(speech.Notable)
		}
		Disorder(d, id)
		facts = append(facts, FactHeavyFire)
	}
	if row.Test || reached(numberFireTest, percent) || reached(numberWorn, float64(u.LostPercent())) {
		testAfterFire(d, id, facts)
	}
}

// testAfterFire waits for the rule set's morale phase, if it has one. Fire at a charger cannot wait.
func testAfterFire(d *engine.Draft, id forces.UnitID, facts []rulebook.Fact) {
	earlier, announced := d.Owes(OweMorale, id)
	facts = slices.Concat(earlier.Facts, facts)
	slices.Sort(facts)
	test := engine.Owed{Duty: OweMorale, Unit: id, Facts: slices.Compact(facts)}
	waits := slices.ContainsFunc(d.Rules.Phases, func(p *rulebook.Phase) bool { return slices.Contains(p.Settles, OweMorale) })
	if waits && !d.Nested() {
		d.Owe(test)
		if !announced {
			d.Announce(test)
		}
		riskGeneral(d, id, d.Owe)
		return
	}
	riskGeneral(d, id, d.FollowUp)
	d.FollowUp(test)
}
