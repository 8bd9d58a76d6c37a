package generic_test

import (
	"testing"

	"s7tui/internal/enginetest"
)

func TestLateReserves(t *testing.T) {
	b := enginetest.New(t, "system7", twoBrigades, "late_reserves=true", "dice=table")
	b.Do("next turn", "next turn")
	b.Refused("next", "202 arrives")
	b.Do("arrive 202 roll=2")
	equal(t, "arrives", b.Unit(202).Arrives, b.State.Turn+1)
	b.Refused("move 202", "until turn 4")
	b.Do("next turn", "arrive 202 roll=3", "move 202")
}

func TestLateOrders(t *testing.T) {
	b := enginetest.New(t, "system7", twoBrigades, "late_orders=true")
	b.Do("order dilkes hold roll=2")
	equal(t, "acts from", b.State.Brigade(b.Unit(101).Brigade).Pending.From, 3)
	b.Do("order dilkes hold roll=3")
	equal(t, "acts from", b.State.Brigade(b.Unit(101).Brigade).Pending.From, 2)
}

func TestAGradeIsUnknownUntilItsFirstTest(t *testing.T) {
	for rules, luck := range map[string][3]string{
		"system7": {"roll=1,6,6", "roll=6,6,6", "roll=6,6"}, "morale-napoleon": {"roll=1,1,1", "roll=6,1,1", "roll=1,1"},
		"bertonian": {"card=2,A", "card=Q,A", "card=A"},
	} {
		b := enginetest.New(t, rules, twoBrigades, "unknown_grades=true", "dice=table")
		if b.Card(101, "Grade") == "" {
			t.Errorf("%s: the card does not say that the unit is untried", rules)
		}
		b.Do("morale 101 " + luck[0])
		equal(t, "grade", b.Unit(101).Grade, "militia")
		b.Do("morale 102 " + luck[1])
		equal(t, "grade", b.Unit(102).Grade, "veteran")
		b.Do("morale 101 " + luck[2])
		if b.Unit(101).Grade != "militia" || b.Card(101, "Grade") != "" {
			t.Errorf("%s: after two tests, %+v", rules, b.Unit(101))
		}
	}
}
