package called_test

import (
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

// Expected values are worked by hand from the rule sets. Neither side has a national modifier.
var armies = enginetest.Units(
	"101 Austrian men=600", "102 Austrian men=600", "103 Austrian men=400 type=light-cavalry",
	"201 French men=600", "202 French men=600",
)

func TestATotalStandsForItsDice(t *testing.T) {
	b := enginetest.New(t, "system7", armies, "dice=table")
	b.Refused("fire 101 201 4 total=13", "2d6 cannot total 13")
	b.Refused("fire 101 201 4 total=1", "only 2 to 12")
	b.Refused("fire 101 201 4 total=9,9", "a total too many")
	// 9, and 1 for a first volley, is 12% of 30 SP.
	r := b.Do("fire 101 201 4 total=9")
	if w := r.Workings[0]; r.Outcome != "4" || w.Total != 9 || w.Dice != nil {
		t.Errorf("a loss of %s from %+v, want 4 from a total of 9 and no dice", r.Outcome, w)
	}
	// Totals and dice are used in the order typed.
	r = b.Do("melee 102 202 roll=1,2 total=4")
	if first, second := r.Workings[0], r.Workings[1]; !slices.Equal(first.Dice, []int{1, 2}) || second.Total != 4 {
		t.Errorf("the melee was rolled as %+v and %+v", first, second)
	}
}

func TestATotalIsRefusedForDiceThatCountOneByOne(t *testing.T) {
	enginetest.New(t, "morale-napoleon", armies).Refused("morale 101 total=7", "not added up")
	enginetest.New(t, "handfuls", armies).Refused("fire 101 201 4 total=9", "not added up")
	if r := enginetest.New(t, "aides", armies).Do("fire 101 201 4 total=2"); r.Workings[len(r.Workings)-1].Total != 2 {
		t.Errorf("the fire table was not read with the total: %+v", r.Workings)
	}
}

func TestACalledLossIsARulingInEveryGameButTracker(t *testing.T) {
	for _, rules := range []string{"system7", "morale-napoleon", "bertonian", "handfuls", "aides", "tracker"} {
		b := enginetest.New(t, rules, armies, "dice=table")
		r := b.Do("fire 101 201 2 loss=2")
		if lost := b.Unit(201).Losses(); lost != 2 || r.Ruling != (rules != "tracker") || !r.Luck.Empty() {
			t.Errorf("%s: lost %d, ruling %v, luck %+v", rules, lost, r.Ruling, r.Luck)
		}
		r = b.Happens("melee 102 202 lost loss=1 taken=3",
			events.Event{Kind: events.Fought, Side: "Austrian", Units: []forces.UnitID{102}, Foes: []forces.UnitID{202}, Outcome: "lost"})
		if ours, theirs := b.Unit(102).Losses(), b.Unit(202).Losses(); ours != 3 || theirs != 1 || r.Ruling != (rules != "tracker") {
			t.Errorf("%s: the melee cost %d and %d", rules, ours, theirs)
		}
		b.Happens("morale 201 routed", b.Befalls(events.Routed, 201))
		if rules != "morale-napoleon" { // in which nobody rallies
			b.Happens("rally 201 rallied", b.Befalls(events.Rallied, 201))
		}
	}
}

func TestWhatFollowsFromACalledLossStillFollows(t *testing.T) {
	b := enginetest.New(t, "system7", armies, "dice=table")
	b.Refused("fire 101 201 400 loss=7", "out of range")
	b.Do("fire 101+102 201 4 loss=7") // 23% is past the 15% that disorders and the 9% that brings a test
	if u := b.Unit(201); u.Losses() != 7 || !u.Disordered || !slices.Equal(b.Owed(), []string{"morale 201"}) {
		t.Errorf("201 has lost %d, disordered %v, and %q is owed", u.Losses(), u.Disordered, b.Owed())
	}
	b.Do("morale 201 shaken")
	if b.Unit(201).Morale != rulebook.Shaken || b.Owed() != nil {
		t.Errorf("201 is %s, and %q is owed", b.Unit(201).Morale, b.Owed())
	}
	b = enginetest.New(t, "handfuls", armies, "dice=table")
	if b.Do("fire 101 201 4 loss=3"); b.Track(201, "hits") != 3 || b.Unit(201).Morale != rulebook.Shaken {
		t.Errorf("201 has %d hits, and is %s", b.Track(201, "hits"), b.Unit(201).Morale)
	}
}

func TestACalledMeleeEndsItsChargeAndMayRoutTheLoser(t *testing.T) {
	b := enginetest.New(t, "system7", armies, "dice=table")
	b.Do("charge 103 201 18", "react 201 fire loss=1")
	b.Refused("melee 103 loss=2 taken=2 routs", "nobody routs from a draw")
	b.Happens("melee 103 loss=5 taken=2 routs", b.Befalls(events.Routed, 201))
	if b.Unit(103).Losses() != 3 || !slices.Equal(b.Owed(), []string{"pursue 103"}) {
		t.Errorf("103 has lost %d, and %q is owed", b.Unit(103).Losses(), b.Owed())
	}
}

func TestAPlayerCannotCallAResult(t *testing.T) {
	b := enginetest.New(t, "system7", armies)
	for _, line := range []string{"fire 101 201 4 loss=9", "morale 101 passed", "melee 101 201 won"} {
		c := b.Command(line)
		c.By = forces.Seat{Player: true, Side: "Austrian"}
		if _, err := engine.Play(b.State, c); err == nil || !strings.Contains(err.Error(), "only the referee") {
			t.Errorf("%s: %v", line, err)
		}
	}
}
