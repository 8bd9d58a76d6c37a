package several_test

import (
	"fmt"
	"slices"
	"testing"

	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/view"
)

// Expected values are worked by hand from the rule sets. Neither side has a national modifier.
var armies = enginetest.Units(
	"101 Austrian men=600", "102 Austrian men=600", "103 Austrian men=400 type=light-cavalry",
	"201 French men=600", "202 French men=400 type=light-cavalry", "203 French men=400 type=light-cavalry",
)

func owes(t *testing.T, b *enginetest.Battle, want ...string) {
	t.Helper()
	if got := b.Owed(); !slices.Equal(got, want) {
		t.Errorf("owed %q, want %q", got, want)
	}
}

func TestSplitFireIsOneVolleyShared(t *testing.T) {
	b := enginetest.New(t, "system7", armies, "dice=table", "ammunition=true")
	b.To("fire")
	b.Refused("fire 201 101+101 4", "named twice")
	b.Refused("fire 201 101+202 4", "same side")
	b.Refused("fire 201 101+102 4 loss=3", "one target")
	// Both have the first volley's +1. Half of 30 SP is 1.8 at 12%, and 2.55 at 17%.
	r := b.Do("fire 201 101+102 4 total=9,12")
	if first, second := b.Unit(101).Losses(), b.Unit(102).Losses(); first != 2 || second != 3 || r.Outcome != "5" || r.Warnings != nil {
		t.Errorf("losses of %d and %d, outcome %s, warnings %q", first, second, r.Outcome, r.Warnings)
	}
	if left := b.Track(201, "ammunition"); left != 9 {
		t.Errorf("%d rounds are left of 10, want 9", left)
	}
}

func TestSplitFireInAWrittenGameKeepsItsMean(t *testing.T) {
	b := enginetest.New(t, "handfuls", armies)
	// Three dice that hit on 4+ and are saved on 4+ give 3/4 of a hit.
	if mean := b.Mean("fire 201 101+102 long"); mean != 0.75 {
		t.Errorf("a mean of %g hits", mean)
	}
}

func TestAChargeOnTwoIsAnsweredByEachAndFoughtAsOne(t *testing.T) {
	for rules, melee := range map[string]string{"system7": "melee 202 total=7,7", "tracker": "melee 202 drawn"} {
		b := enginetest.New(t, rules, armies, "dice=table")
		b.Do("charge 202 101+102 18")
		owes(t, b, "react 101", "react 102")
		b.Do("react 102 stand")
		owes(t, b, "react 101")
		b.Do("react 101 stand")
		owes(t, b, "melee 202")
		r := b.Do(melee)
		i := slices.IndexFunc(r.Events, func(e events.Event) bool { return e.Kind == events.Fought })
		if i < 0 || !slices.Equal(r.Events[i].Foes, []forces.UnitID{101, 102}) || len(b.State.Charges) != 0 {
			t.Errorf("%s: %+v, leaving %+v", rules, r.Events, b.State.Charges)
		}
	}
}

func TestTheChargeGoesOnWhenOneTargetIsGone(t *testing.T) {
	for gone, left := range map[string]forces.UnitID{"101": 102, "102": 101} {
		b := enginetest.New(t, "system7", armies, "dice=table")
		b.Do("charge 202 101+102 18", "remove "+gone)
		owes(t, b, fmt.Sprint("react ", left))
		b.Do(fmt.Sprint("react ", left, " stand"))
		owes(t, b, "melee 202")
		if c, _ := b.State.ChargeBy(202); !slices.Equal(c.Targets(), []forces.UnitID{left}) || c.Further {
			t.Errorf("without %s the charge is %+v", gone, c)
		}
	}
}

func TestADefenderChoosesWhichChargerToShoot(t *testing.T) {
	b := enginetest.New(t, "system7", armies, "dice=table")
	b.Do("charge 202 101 12", "charge 203 101 18")
	b.Refused("react 101 fire at=201", "no charge by 201")
	b.Do("react 101 fire at=203 loss=1")
	if near, far := b.Unit(202).Losses(), b.Unit(203).Losses(); near != 0 || far != 1 {
		t.Errorf("the nearer lost %d, and the one chosen %d", near, far)
	}
}

func TestUnitsJoinedByContactAreOfferedAsOneMelee(t *testing.T) {
	b := enginetest.New(t, "system7", armies, "dice=table")
	b.Do("charge 202 101+102 18", "charge 203 102 18", "react 101 stand", "react 102 stand")
	b.To("melee")
	if line := view.New(b.State, forces.Referee).OwnNext().Line; line != "melee 202+203 101+102" {
		t.Errorf("space offers %q", line)
	}
}

func TestNamingPartOfAChargeOnTwoFightsAllOfIt(t *testing.T) {
	for _, rules := range []string{"system7", "tracker"} {
		for line, want := range map[string]events.Event{
			"melee 201 102 lost": {Side: "French", Foes: []forces.UnitID{102, 101}},
			"melee 202 101 lost": {Side: "French", Foes: []forces.UnitID{101, 102}},
		} {
			b := enginetest.New(t, rules, armies, "dice=table")
			b.Do("charge 202 101+102 10", "charge 201 102 4", "react 101 stand", "react 102 stand")
			r := b.Do(line)
			if got := r.Events[0]; got.Kind != events.Fought || !slices.Equal(got.Foes, want.Foes) || len(b.State.Charges) != 0 {
				t.Errorf("%s: %s gave %+v, and left %+v", rules, line, got, b.State.Charges)
			}
		}
	}
}

func TestACounterChargeWaitsForTheOtherTargetsReaction(t *testing.T) {
	for _, reaction := range []string{"stand", "evade"} {
		b := enginetest.New(t, "tracker", armies)
		b.Do("charge 202 101+103 10", "react 103 counter")
		owes(t, b, "react 101")
		b.Do("react 101 " + reaction)
		owes(t, b, "melee 202")
	}
}
