package moralenapoleon_test

import (
	"testing"

	"s7tui/internal/rulebook"
)

func TestUnformedSitsOutATurn(t *testing.T) {
	b := field(t)
	b.Do("disorder 201")
	for _, left := range []string{"2 turns", "1 turn"} {
		b.Refused("move 201 commander roll=2,5", "7.0.2 e")
		b.Refused("charge 201 101 1 roll=2,5", "7.0.2 e")
		b.Refused("fire 201 101 1 roll=2,5", "7.0.1 d")
		b.Refused("form 201 line", "7.0.1 d")
		if got, want := b.Card(201, "Unformed"), left+" left; acts in turn 3"; got != want {
			t.Errorf("the card says %q, want %q", got, want)
		}
		b.Do("next turn")
	}
	is(t, b, 201, "column", true)
	goes(t, b, 5, "move 201 roll=2,5")
	is(t, b, 201, "line", false)
}

func TestReformingIsFree(t *testing.T) {
	b := field(t)
	b.Do("disorder 101+102", "disorder 201", "next turn", "next turn", "form 101 line", "form 201 line")
	is(t, b, 101, "line", false)
	goes(t, b, 5, "move 201 roll=2,5")
	b.Do("form 102 line")
	is(t, b, 102, rulebook.Unlimbered, false)
	goes(t, b, 5, "move 102 roll=2,5")
	b.Refused("form 102 line", "house")
}

func TestUnformedAgainRestartsTheCount(t *testing.T) {
	b := field(t)
	b.Do("disorder 101", "next turn", "disorder 101", "next turn")
	b.Refused("move 101 roll=2,5", "until turn 4")
	b.Warns("reform 101", "7.0.1 d")
	goes(t, b, 5, "move 101 roll=2,5")
}

func TestRout(t *testing.T) {
	b := field(t)
	goes(t, b, 6, "rout 101")
	goes(t, b, 12, "rout 202")
	goes(t, b, 12, "morale 203 roll=6,6")
	is(t, b, 101, "line", true)
	b.Refused("rally 101", "7.0.1 c")
	b.Do("next", "next")
	if b.Unit(101).Removed {
		t.Error("removed in the turn of its rout")
	}
	b.Do("next")
	if !b.Unit(101).Removed {
		t.Error("still there as the next turn begins")
	}
}

func TestPursuitAndFallingBack(t *testing.T) {
	b := field(t)
	goes(t, b, 6, "charge 202 101 2 roll=2,5", "react 101 stand", "melee 202 roll=1,1,6,6") // the infantry's rout
	goes(t, b, 4, "pursue 202")
	is(t, b, 202, "line", true)

	b = field(t)
	goes(t, b, 6, "charge 202 101 2 roll=2,5", "react 101 stand", "melee 202 roll=1,6,1,6")
	is(t, b, 202, "line", true)
	goes(t, b, 6, "charge 101 203 1 roll=1,1", "react 203 evade")
	is(t, b, 203, "line", true)

	// Infantry beaten by one pass, and passing its test, has not routed.
	b = field(t)
	b.Do("charge 202 101 2 roll=2,5", "react 101 stand", "melee 202 roll=1,1,1,6,1,1")
	b.Refused("pursue 202", "has not just won")
}

func TestChargeIsARolledMove(t *testing.T) {
	for line, want := range map[string]rulebook.Outcome{
		"charge 202 101 5 roll=2,5": "declared", "charge 202 101 5.5 roll=2,5": "short",
		"charge 202 101 6 commander roll=2,5": "declared", "charge 202 101 3 turn roll=2": "short",
		"charge 202 101 1 turn form=column": "short",
	} {
		if got := field(t).Do(line).Outcome; got != want {
			t.Errorf("%s: %s, want %s", line, got, want)
		}
	}
	goes(t, field(t), 7, "charge 203 101 9 roll=2,5")
}

func TestSquareUnderACharge(t *testing.T) {
	for charge, forms := range map[string]bool{
		"charge 203 101 4 roll=3,5": false, "charge 203 101 4.5 roll=3,5": true,
		"charge 203 101 4.5 commander roll=3,5": false, "charge 202 101 3 roll=3,5": true,
	} {
		b := field(t)
		b.Do(charge, "react 101 square")
		if forms {
			is(t, b, 101, rulebook.Square, false)
			continue
		}
		is(t, b, 101, "line", true)
	}
	b := field(t)
	b.Do("charge 201 101 4 roll=3,5")
	b.Refused("react 101 square", "9.2 b")

	b = field(t)
	b.Do("form 101 square", "charge 203 101 1 roll=3,5", "react 101 square")
	is(t, b, 101, rulebook.Square, false)

	b = field(t)
	b.Do("disorder 101", "charge 203 101 7 roll=3,5")
	for _, reaction := range []string{"square", "fire roll=1,1", "counter", "evade"} {
		b.Refused("react 101 "+reaction, "Unformed")
	}
}
