package tracker_test

import (
	"slices"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/library"
	"s7tui/internal/rulebook"
)

func field(t *testing.T) *enginetest.Battle {
	return enginetest.New(t, "tracker", enginetest.Units(
		"101 British men=600", "102 British men=500", "201 French men=713", "202 French men=300 type=heavy-cavalry"))
}

func owes(t *testing.T, b *enginetest.Battle, want ...string) {
	t.Helper()
	if got := b.Owed(); !slices.Equal(got, want) {
		t.Errorf("owed %q, want %q", got, want)
	}
}

func left(t *testing.T, b *enginetest.Battle, id forces.UnitID, want int) {
	t.Helper()
	if got := b.Unit(id).Strength(); got != want {
		t.Errorf("%d has %d men, want %d", id, got, want)
	}
}

func TestFireTakesTheTypedLossOnce(t *testing.T) {
	b := field(t)
	if r := b.Do("fire 101+102 201 400 loss=40 test"); r.Outcome != "40" {
		t.Errorf("outcome %q, want 40", r.Outcome)
	}
	left(t, b, 201, 673)
	owes(t, b, "morale 201")
	b.Warns("fire 101 202 loss=301 test", "had only 300 men")
	owes(t, b, "morale 201")
	b.Do("morale 201 passed")
	owes(t, b)
}

func TestAChargeOwesAReactionAndThenAMelee(t *testing.T) {
	for _, reaction := range []string{"stand", "fire", "square", "counter", "evade caught"} {
		b := field(t)
		b.Do("charge 202 101")
		owes(t, b, "react 101")
		b.Refused("next", "101 owes a reaction")
		b.Do("react 101 " + reaction)
		owes(t, b, "melee 202")
		if r := b.Do("melee 202 lost loss=5 taken=30"); r.Outcome != "lost" {
			t.Errorf("outcome %q, want lost", r.Outcome)
		}
		owes(t, b)
		left(t, b, 101, 595)
		left(t, b, 202, 270)
		if square := b.Unit(101).Formation == rulebook.Square; square != (reaction == "square") || len(b.State.Charges) > 0 {
			t.Errorf("after %s: in %s, with charges %v", reaction, b.Unit(101).Formation, b.State.Charges)
		}
	}
}

func TestAChargeCanEndWithoutAMelee(t *testing.T) {
	for _, line := range []string{"react 101 evade", "hold 202", "morale 101 routed", "react 101 fire loss=300"} {
		b := field(t)
		b.Do("charge 202 101 short", line)
		owes(t, b)
	}
}

func TestMoraleIsWhatTheRefereeSays(t *testing.T) {
	b := field(t)
	b.Refused("rally 101", "no need to rally")
	for _, step := range []struct {
		line string
		want rulebook.Morale
	}{
		{"morale 101 shaken", rulebook.Shaken},
		{"morale 101 passed", rulebook.Shaken},
		{"morale 101 routed", rulebook.Routed},
		{"rally 101 failed", rulebook.Routed},
		{"rally 101", rulebook.Steady},
	} {
		b.Do(step.line)
		if b.Unit(101).Morale != step.want {
			t.Errorf("%s: %s, want %s", step.line, b.Unit(101).Morale, step.want)
		}
	}
}

func TestNothingRecoversOrLeavesByItself(t *testing.T) {
	b := field(t)
	b.Do("disorder 101", "rout 201", "mark 102 low on powder", "move 102 form=column dist=90")
	for range 5 {
		b.Do("next turn")
	}
	if !b.Unit(101).Disordered || b.Unit(201).Gone() || b.Card(102, "Marked") != "low on powder" || b.State.Position != 0 {
		t.Errorf("the tracker applied a rule: %+v, %+v, %+v", b.Unit(101), b.Unit(201), b.Unit(102))
	}
}

func TestDiceAndCardsAreRefused(t *testing.T) {
	b := field(t)
	for _, line := range []string{"fire 101 201 roll=3,4", "morale 101 passed card=7h", "next value=2"} {
		b.Refused(line, "rolls nothing")
	}
}

func TestItKnowsAllOfSystem7sTroops(t *testing.T) {
	s7, err := library.LoadRules("system7")
	if err != nil {
		t.Fatal(err)
	}
	r := field(t).State.Rules
	for _, troop := range s7.Troops {
		if got := r.Troop(troop.ID).Formations; !slices.Equal(got, troop.Formations) {
			t.Errorf("%s has formations %v, want %v", troop.ID, got, troop.Formations)
		}
	}
	if !slices.Equal(rulebook.Keys(r.Grades), rulebook.Keys(s7.Grades)) || !slices.Equal(rulebook.Keys(r.Weapons), rulebook.Keys(s7.Weapons)) {
		t.Errorf("grades %v and weapons %v differ from System 7's", rulebook.Keys(r.Grades), rulebook.Keys(r.Weapons))
	}
}

func TestWhatARulingLeavesOwedCanBeSettled(t *testing.T) {
	b := field(t)
	b.Do("remove 101", "remove 201", "charge 101 201 force", "react 201 stand", "melee 101")
	owes(t, b)
	b.Refused("melee 101 202", "has left the table")
}
