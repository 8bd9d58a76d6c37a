package generic_test

import (
	"slices"
	"testing"

	"s7tui/internal/engine/events"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

var twoBrigades = enginetest.Units(
	"101 British men=600 command=Dilkes", "102 British men=480 command=Wheatley", "103 British guns=6 command=Wheatley",
	"201 French men=600", "202 French men=600 arrives=3",
) + enginetest.Generals("1 British name=Graham")

func TestAUnitIsAddedInMidGame(t *testing.T) {
	b := enginetest.New(t, "system7", twoBrigades)
	b.Do(`add british "2/47th Foot" 400 grade=veteran formation=column command=wheatley`)
	equal(t, "name", b.Unit(104).Name, "2/47th Foot")
	if u := b.Unit(104); u.Strength() != 20 || u.Grade != "veteran" || u.Formation != "column" || u.Brigade != b.Unit(102).Brigade || u.Nation != "british" {
		t.Errorf("added %+v", u)
	}
	b.Do(`add french Reserve guns=4 calibre=12 arrives=2`)
	equal(t, "arrives", b.Unit(203).Arrives, 2)
	if u := b.Unit(203); u.Type != "foot-artillery" || u.Calibre != 12 || u.Strength() != 8 || len(u.Counters) != 2 {
		t.Errorf("added %+v", u)
	}
	b.Refused("add french Nobody", "how large")
	b.Refused("add french Odd guns=2 type=infantry", "only artillery")
}

func TestReservesArriveOnTheirTurn(t *testing.T) {
	b := enginetest.New(t, "system7", twoBrigades)
	b.Do("next turn")
	b.Refused("move 202", "until turn 3")
	b.Happens("next turn", b.Befalls(events.Arrived, 202))
	if !slices.Equal(b.Owed(), []string{"arrive 202"}) {
		t.Errorf("owed %q", b.Owed())
	}
	b.Do("arrive 202", "move 202")
}

func TestDetachingAndMergingLoseNothingAndChangeNoNumber(t *testing.T) {
	for _, rules := range []string{"system7", "morale-napoleon", "bertonian", "tracker"} {
		b := enginetest.New(t, rules, twoBrigades)
		b.Do("loss 101 3", "attach 1 102")
		whole, other := b.Unit(101), b.Unit(102)
		b.Do(`detach 101 men=200 name="Right wing"`)
		equal(t, "name", b.Unit(104).Name, "Right wing")
		if a, d := b.Unit(101), b.Unit(104); a.Strength()+d.Strength() != whole.Strength() || a.Losses()+d.Losses() != 3 || a.Men+d.Men != 600 || d.Men != 200 {
			t.Errorf("%s: split into %+v and %+v", rules, a, d)
		}
		b.Do("merge 104 101", "merge 102 101")
		if u := b.Unit(101); u.Strength() != whole.Strength()+other.Strength() || u.Men != 1080 || b.State.Generals[0].With != 101 {
			t.Errorf("%s: merged into %+v", rules, u)
		}
		b.Do("detach 103 counters=1") // 104 is never given out again
		equal(t, "name", b.Unit(105).Name, "Guns detachment")
		if a, d := b.Unit(103), b.Unit(105); a.Guns != 4 || d.Guns != 2 {
			t.Errorf("%s: %d guns and %d", rules, a.Guns, d.Guns)
		}
		b.Refused("merge 103 101", "is artillery")
		b.Refused("detach 105 counters=1", "some stay")
	}
}

func TestAUnitIsReassigned(t *testing.T) {
	b := enginetest.New(t, "system7", twoBrigades)
	for line, want := range map[string]string{"assign 101 wheatley": "Wheatley", "assign 101 Wheatley / Guns": "Wheatley / Guns", "assign 101 british": ""} {
		b.Do(line)
		if b.State.Path(b.Unit(101).Brigade) != want {
			t.Errorf("%s: it is in %q", line, b.State.Path(b.Unit(101).Brigade))
		}
	}
	b.Warns("assign 102+103 Reserve", "new command")
	b.Do("form reserve column")
	if b.Unit(102).Formation != "column" || b.Unit(101).Formation != rulebook.Line {
		t.Error("the new command cannot be addressed")
	}
}
