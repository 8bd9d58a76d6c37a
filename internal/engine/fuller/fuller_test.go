package fuller_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

// Expected values are worked by hand from docs/fights.md.
var armies = enginetest.Units(
	"101 Austrian men=600", "102 Austrian men=200 guns=6", "103 Austrian men=6000",
	"201 French men=600", "202 French men=400 type=light-cavalry",
)

func TestASquareFailsMoreOftenWhenTheChargeIsCloseOrInTheFlank(t *testing.T) {
	for charge, in36 := range map[string]int64{"long": 3, "short": 10, "long flank": 15, "short flank": 26} {
		b := enginetest.New(t, "aides", armies, "squares_fail=true", "dice=table")
		b.State.Charges = []forces.Charge{{Unit: 202, Target: 101, Stage: forces.Declared, Distance: 20, Reach: 20}}
		if strings.Contains(charge, "short") {
			b.State.Charges[0].Distance = 10
		}
		if strings.Contains(charge, "flank") {
			b.State.Charges[0].Against = []rulebook.Fact{"flank"}
		}
		if got := b.Odds("react 101 square")["failed"]; got.Cmp(big.NewRat(in36, 36)) != 0 {
			t.Errorf("%s: fails %v, want %d in 36", charge, got, in36)
		}
	}
	b := enginetest.New(t, "system7", armies, "squares_fail=true", "dice=table")
	b.Do("charge 202 101 long", "react 101 square total=3")
	if u := b.Unit(101); u.Formation == rulebook.Square || !u.Disordered || !slices.Equal(b.Owed(), []string{"melee 202"}) {
		t.Errorf("101 is in %s, disordered %v, and %q is owed", u.Formation, u.Disordered, b.Owed())
	}
}

func TestWithNoOptionNothingIsRolledOrTaken(t *testing.T) {
	b := enginetest.New(t, "system7", armies, "dice=table")
	b.Do("charge 202 101 short", "react 101 square", "charge 201 102 4")
	b.Refused("react 102 shelter", "is not one of")
	b.Do("melee 201 won routs")
	if b.Unit(102).Gone() || verdict.Trophies(b.State) != nil {
		t.Error("the guns were taken")
	}
}

func TestGunnersShelterFromHorseButLoseTheirGunsToFoot(t *testing.T) {
	b := enginetest.New(t, "system7", armies, "gunners_shelter=true", "guns_taken=true", "dice=table")
	b.Do("charge 202 102 long", "react 102 shelter")
	if b.Owed() != nil || len(b.State.Charges) != 0 || b.Unit(102).Losses() != 0 {
		t.Errorf("%q is owed after the gunners have left", b.Owed())
	}
	b.Do("next turn")
	b.Refused("fire 102 201 10 loss=1", "in shelter until turn 3")
	b.Do("next turn", "fire 102 201 10 loss=1", "charge 201 102 4", "react 102 shelter")
	if !b.Unit(102).Gone() || len(verdict.Trophies(b.State)) != 1 {
		t.Error("infantry did not take the abandoned guns")
	}
}

func TestTrophiesCountInTheVerdict(t *testing.T) {
	for _, rules := range []string{"system7", "morale-napoleon", "bertonian", "handfuls", "aides"} {
		b := enginetest.New(t, rules, armies, "guns_taken=true", "colours_taken=true", "dice=table")
		taken := func(by, from forces.UnitID, what rulebook.Outcome) events.Event {
			return events.Event{Kind: events.Taken, Side: "French", Units: []forces.UnitID{by}, Foes: []forces.UnitID{from}, Outcome: what}
		}
		b.Happens("melee 201 102 won", taken(201, 102, verdict.Guns))
		b.Do("melee 202 101 won")
		b.Happens("morale 101 routed", taken(202, 101, verdict.Colours))
		// Six guns at 1 point, and one set of colours at 3.
		if losses := 100 - b.State.ArmyTallies()[0].Percent(); verdict.Judge(b.State).Scores[1] != losses+9 || !b.Unit(102).Gone() {
			t.Errorf("%s: %v, with %d for losses", rules, verdict.Judge(b.State), losses)
		}
	}
}

func TestFootKeepsItsColoursFromFootUnlessItHasLostAQuarter(t *testing.T) {
	for loss, trophies := range map[int]int{7: 0, 8: 1} { // of 30 SP
		b := enginetest.New(t, "system7", armies, "colours_taken=true", "dice=table")
		b.Do(fmt.Sprint("melee 201 101 won routs loss=", loss))
		if got := verdict.Trophies(b.State); len(got) != trophies {
			t.Errorf("after a loss of %d: %+v", loss, got)
		}
	}
}

func TestColoursAreSafeOnceTheTestAfterTheMeleeIsPassed(t *testing.T) {
	b := enginetest.New(t, "system7", armies, "colours_taken=true", "dice=table")
	b.Do("melee 202 101 won loss=1", "morale 101 passed", "morale 101 routed")
	if got := verdict.Trophies(b.State); got != nil {
		t.Errorf("the enemy has taken %+v", got)
	}
}
