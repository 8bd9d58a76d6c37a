package bertonian_test

import (
	"fmt"
	"strings"
	"testing"

	"s7tui/internal/engine/events"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

func TestMovement(t *testing.T) {
	b := inGo(t, armies)
	for line, want := range map[string]rulebook.Distance{
		"move 101": 4, "move 102": 6, "move 103": 1, "move 104": 8, "move 102 dist=6": 6,
		"move 102 turn=45": 6, "move 102 turn=46": 0, "move 102 turn": 0, "move 102 about": 0,
		"move 104 turn=180": 8, "move 104 back": 8, "move 104 side": 8, "move 105 form=column": 0,
	} {
		measures(t, b.Do(line), want)
	}
	if got := b.Unit(105).Formation; got != "column" {
		t.Errorf("105 is in %s", got)
	}
	b.Refused("move 102 dist=6.5", "only 6")
	b.Refused("move 101 back", "only forward")
	b.Refused("move 101 side", "only forward")
	b.Refused("form 104 line", "no formation")
	b.Refused("move 104 form=line", "no formation")
}

func TestGrades(t *testing.T) {
	// Ten figures in column, so that morale is 10 plus the grade.
	for grade, want := range map[string]struct{ morale, cohesion int }{
		"conscript": {8, 6}, "militia": {9, 7}, "regular": {10, 8}, "veteran": {11, 9}, "elite": {12, 10},
	} {
		card := func(entry string, rank int) string { return fmt.Sprintf("%s card=%d", entry, rank) }
		b := duel(t, "strength=10 formation=column grade="+grade)
		gives(t, b, card("cross 101 wood", want.cohesion-1), "crossed")
		gives(t, b, card("cross 101 wood", want.cohesion), "stopped")
		gives(t, b, card("morale 101", want.morale), "passed")
		measures(t, gives(t, b, card("morale 101", want.morale+1), "routed"), 12)
		gives(t, b, card("rally 101", want.morale), "failed")
		gives(t, b, card("rally 101", want.morale-1), "rallied")

		b = duel(t, "strength=10 type=skirmishers grade="+grade)
		gives(t, b, card("cross 101 fence", want.cohesion+1), "crossed")
		gives(t, b, card("cross 101 fence", want.cohesion+2), "stopped")
	}
}

func TestFormationCountsForMoraleButNotRally(t *testing.T) {
	for formation, morale := range map[string]int{"line": 7, "column": 8, "square": 9} {
		b := duel(t, "strength=10 formation="+formation)
		b.Do("loss 101 2")
		gives(t, b, fmt.Sprintf("morale 101 card=%d", morale), "passed")
		gives(t, b, fmt.Sprintf("morale 101 card=%d", morale+1), "routed")
		gives(t, b, "rally 101 card=8", "failed")
		gives(t, b, "rally 101 card=7", "rallied")
		b.Warns("move 101", "already used")
	}
}

func TestPublishedModifiersAreCited(t *testing.T) {
	b := inGo(t, armies)
	for _, c := range []struct {
		line, label, cite string
		value             int
	}{
		{"morale 105 card=2", "veteran", "published Grade", 1},
		{"morale 105 card=2", "in line", "published Morale a", -1},
		{"cross 104 hill card=2", "skirmish unit", "published Grade", 2},
	} {
		if m, _ := enginetest.Modifier(b.Do(c.line), c.label); m.Value != c.value || m.Cite() != c.cite {
			t.Errorf("%s: %s is %+v", c.line, c.label, m)
		}
	}
}

func TestEqualPasses(t *testing.T) {
	b := duel(t, "strength=10 formation=column", "equal_passes=true")
	gives(t, b, "cross 101 wall card=8", "crossed")
	gives(t, b, "cross 101 wall card=9", "stopped")
	gives(t, b, "morale 101 card=J", "routed")
	gives(t, b, "rally 101 card=J", "failed")
	gives(t, b, "rally 101 card=10", "rallied")
}

func TestRanges(t *testing.T) {
	for weapon, r := range map[string][2]float64{
		"musket": {5, 10}, "rifle": {8, 16}, "carbine": {4, 8}, "pistol": {3, 6},
		"musket range_bonus=1": {6, 11}, "musket range_bonus=2": {7, 12},
	} {
		b := duel(t, "strength=12 formation=line weapon="+weapon)
		at := func(inches float64) string { return fmt.Sprintf("fire 101 201 %g value=2", inches) }
		gives(t, b, at(r[0]), "2")
		gives(t, b, at(r[0]+0.5), "1")
		gives(t, b, at(r[1]), "1")
		b.Refused(at(r[1]+0.5), "out of range")
	}
}

func TestFire(t *testing.T) {
	b := inGo(t, armies)
	b.Refused("fire 201 101 4 arc=46 card=2", "outside the arc")
	r := b.Says("fire 201 101 4 arc=45 card=2", "Stop!", "finishes its move unless it routs")
	if r.Outcome != "0" || len(r.Warnings) > 0 {
		t.Errorf("the waiting side's fire took %s, and warned %q", r.Outcome, r.Warnings)
	}
	owes(t, b)
	b.Warns("fire 201 101 4 card=2", "already fired")
	b.Warns("fire 101 201 4 card=2", "not moving")

	// A king's plain number is 3, which leaves 9 figures in line with morale 8.
	gives(t, b, "fire 201 101 4 card=K,8", "3")
	if u := b.Unit(101); u.Strength() != 9 || u.Morale != rulebook.Steady {
		t.Errorf("101 has %d figures and is %s", u.Strength(), u.Morale)
	}
	if r := b.Happens("fire 201 101 4 value=1 card=8", b.Befalls(events.Routed, 101)); !strings.Contains(enginetest.Text(r), `12"`) {
		t.Errorf("the table is not told how far it runs: %s", enginetest.Text(r))
	}
	gives(t, b, "fire 202 102 4 value=4 card=2", "2")

	b.Do("next turn", "first British", "activate 5")
	quiet(t, b, "fire 201 102 4 card=2")
}

func TestAssault(t *testing.T) {
	b := inGo(t, armies)
	b.Refused("melee 101 201 2.5 card=2,2", `within 2"`)
	b.Refused("melee 107 201 card=2,2", "does not assault")
	// A king's circled number is 4 and a two's is 1.
	gives(t, b, "melee 101 201 2 card=K,2", "won")
	if ours, theirs := b.Unit(101).Strength(), b.Unit(201).Strength(); ours != 11 || theirs != 8 {
		t.Errorf("%d and %d figures left, want 11 and 8", ours, theirs)
	}
	owes(t, b, "morale 101", "morale 201")
	b.Do("morale all card=10,7")

	// Both test even when unhurt, the attacker first.
	gives(t, b, "melee 102 202 card=A,A,Q,K", "drawn")
	if ours, theirs := b.Unit(102).Morale, b.Unit(202).Morale; ours != rulebook.Steady || theirs != rulebook.Routed {
		t.Errorf("102 is %s and 202 %s", ours, theirs)
	}
	b.Says("melee 105 203 value=1,2 card=2,2", `Both stand, so 105 falls back 3"`)
	gives(t, b, "melee 105 203 value=1,2", "lost")
}

func TestAssaultLossesAreSimultaneous(t *testing.T) {
	b := duel(t, "strength=12 formation=line")
	b.Do("loss 201 10", "melee 101 201 value=3,3")
	if !b.Unit(201).Gone() || b.Unit(101).Strength() != 9 {
		t.Errorf("%d and %d figures left, want 9 and 0", b.Unit(101).Strength(), b.Unit(201).Strength())
	}
	owes(t, b, "morale 101")
}

func TestScale(t *testing.T) {
	for unit, want := range map[string]int{"men=600": 12, "men=100": 8, "men=1000": 14, "strength=20": 20} {
		if got := duel(t, unit).Unit(101).Strength(); got != want {
			t.Errorf("%s: %d figures, want %d", unit, got, want)
		}
	}
}
