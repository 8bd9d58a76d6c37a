package moralenapoleon_test

import (
	"fmt"
	"slices"
	"testing"

	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

func TestGunRanges(t *testing.T) {
	for nation, ranges := range map[string]map[string]float64{
		"french":  {"1": 9, "2": 9, "3": 9, "4": 9, "6": 9, "7": 9, "8": 10, "9": 10, "12": 12, "18": 12, "rocket": 6},
		"british": {"3": 9, "6": 9, "8": 10, "9": 9, "10": 9, "12": 10, "12.5": 12, "18": 12, "rocket": 6},
	} {
		for calibre, reach := range ranges {
			b := duel(t, fmt.Sprintf("101 British type=foot-artillery guns=6 nation=%s calibre=%s", nation, calibre), column)
			b.Refused(fmt.Sprintf("fire 101 201 %g roll=6,6", reach+0.1), "8.3.2")
			b.Do(fmt.Sprintf("fire 101 201 %g roll=6,6", reach))
		}
	}
}

func TestCanisterIsHouse(t *testing.T) {
	b := field(t)
	b.Refused("fire 102 201 3.1 canister roll=6,6", "house")
	b.Do("fire 102 201 3 canister roll=6,6")
}

func TestFireBringsATestAtOnce(t *testing.T) {
	// Two passes take 14% of 12 SP, which rounds to 2: over 15% of the target. It tests at 3 + 1 + 1, and passes one die.
	b := field(t)
	b.Says("fire 101 201 1 roll=1,4,5,6", "Unformed until turn 3")
	if u := b.Unit(201); u.Losses() != 2 || u.Morale != rulebook.Steady || !u.Disordered {
		t.Errorf("201 has lost %d and is %s, Unformed %t; want 2, steady and Unformed", u.Losses(), u.Morale, u.Disordered)
	}
	b.Refused("fire 201 101 1 roll=1,1", "Unformed")

	b = field(t)
	b.Do("fire 101 201 1 roll=1,4")
	if owed := b.Owed(); !slices.Equal(owed, []string{"morale 201"}) {
		t.Errorf("%q is owed, want 201's test", owed)
	}
	b.Refused("next", "201 owes")

	b = enginetest.New(t, "morale-napoleon", enginetest.Units(foot, column))
	b.Do("fire 101 201 1 roll=1,4")
	if len(b.Owed()) > 0 {
		t.Errorf("the program has the dice, yet %q is owed", b.Owed())
	}
}

func TestFireHaltsACharge(t *testing.T) {
	b := field(t)
	b.Do("charge 201 101 2 roll=2,5")
	b.Do("react 101 fire roll=1,4,5,6")
	if len(b.State.Charges)+len(b.Owed()) > 0 {
		t.Errorf("%v goes on, and %q is still owed", b.State.Charges, b.Owed())
	}
}
