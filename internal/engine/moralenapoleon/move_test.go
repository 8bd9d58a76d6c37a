package moralenapoleon_test

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

func TestMovementTable(t *testing.T) {
	// A 2 and a 5: the lower die is 2, the higher 5, and both 7.
	for troop, want := range map[string][3]rulebook.Distance{
		"infantry": {5, 5, 2}, "heavy-cavalry": {5, 2, 2}, "light-cavalry": {7, 5, 5},
		"foot-artillery": {5, 5, 2}, "horse-artillery": {7, 5, 5}, "skirmishers": {5, 5, 2},
	} {
		b := duel(t, "101 British men=200 type="+troop, column)
		for i, way := range []string{"forward", "back", "side"} {
			goes(t, b, want[i], "move 101 "+way+" roll=2,5")
			goes(t, b, want[i], "move 101 "+way+" roll=5,2")
		}
	}
}

func TestModifiers(t *testing.T) {
	for _, c := range []struct {
		penalty string
		lines   []string
		want    rulebook.Distance
		rule    string
	}{
		{"drop", []string{"form 101 square", "next turn", "move 101 roll=2,5"}, 2, "7.0.2 a"},
		{"drop", []string{"form 101 square", "next turn", "move 101 back roll=2,5"}, 2, "7.0.2 a"},
		{"drop", []string{"move 101 commander roll=2,5"}, 6, "7.0.2 b"},
		{"drop", []string{"move 101 commander commander roll=2,5"}, 6, "7.0.2 b"},
		{"drop", []string{"move 101 turn form=column commander"}, 0, "7.0.2 c"},
		{"drop", []string{"move 101 about form=column roll=6,6"}, 0, "7.0.2 c"},
		{"subtract", []string{"form 101 column", "move 101 turn=45 roll=6,6,1"}, 0, "7.0.2 c"},
		{"drop", []string{"move 101 turn roll=4"}, 4, "7.0.2 d"},
		{"drop", []string{"move 203 form=column commander roll=4"}, 5, "7.0.2 d"},
		{"drop", []string{"limber 102", "move 102 roll=3"}, 3, "7.0.2 d"},
		{"drop", []string{"move 101 form=square roll=4"}, 4, "7.0.2 d"}, // 9.2 a
		{"subtract", []string{"move 101 turn roll=2,5,3"}, 2, "7.0.2 d"},
		{"subtract", []string{"move 203 turn roll=2,5,3"}, 4, "7.0.2 d"},
		{"subtract", []string{"move 101 turn commander roll=2,3,3"}, 1, "7.0.2 d"},
		{"subtract", []string{"move 101 turn commander roll=2,3,6"}, 0, "7.0.2 d"},
	} {
		r := goes(t, field(t, "change_penalty="+c.penalty), c.want, c.lines...)
		cited := false
		for _, m := range r.Workings[0].Modifiers {
			cited = cited || m.Cite() == "published "+c.rule
		}
		if !cited {
			t.Errorf("%q: no modifier cites %s in %v", c.lines, c.rule, r.Workings[0].Modifiers)
		}
	}
}

func TestChanges(t *testing.T) {
	b := field(t)
	goes(t, b, 5, "move 101 form=line roll=2,5") // already in line
	b.Warns("move 101 turn form=column", "already moved")
	is(t, b, 101, "column", false)
	goes(t, b, 5, "next turn", "move 101 roll=2,5")
	b.Warns("form 101 line", "7.0.2 d")
}

func TestImpossibleDice(t *testing.T) {
	b := field(t)
	for line, want := range map[string]string{
		"move 101": "roll 2d6", "move 101 turn": "roll 1d6", "move 101 roll=7,1": "7", "move 101 roll=3": "too few",
		"move 101 roll=1,2,3": "too many", "move 101 turn roll=1,2": "too many", "move 101 turn form=column roll=7": "7",
		"move 101 dist=5.5 roll=2,5": `only 5"`,
	} {
		b.Refused(line, want)
	}
	b.Says("move 101 dist=5 roll=2,5", `moves 5"`)
	field(t, "change_penalty=subtract").Refused("move 101 turn roll=1,2", "roll 1d6")
}

func TestMoveOdds(t *testing.T) {
	b := field(t)
	// Of 36 throws, 11 have a 6; one die shows it once in 6.
	for line, want := range map[string]*big.Rat{
		"move 101": big.NewRat(11, 36), "move 101 side": big.NewRat(1, 36), "move 203": big.NewRat(5, 36), "move 101 turn": big.NewRat(1, 6),
	} {
		if got := b.Odds(line)["6"]; got.Cmp(want) != 0 {
			t.Errorf("%s: a 6 has chance %v, want %v", line, got, want)
		}
	}
}

func TestGunsMoveOrFire(t *testing.T) {
	b := field(t)
	b.Do("fire 102 201 5 roll=6,6")
	b.Refused("move 102 commander roll=1,2", "7.0.2 f")
	b.Do("next turn", "move 102 roll=1,2")
	b.Refused("fire 102 201 5 roll=6,6", "7.0.2 f")
	b.Do("next turn")
	b.Refused("fire 102 201 5 moved=half roll=6,6", "7.0.2 f")
	b.Do("move 102 turn dist=0 roll=3", "fire 102 201 5 roll=6,6", "fire 101 201 1 roll=6,6", "move 101 roll=1,2")
}

func TestPassingThrough(t *testing.T) {
	b := field(t)
	goes(t, b, 5, "move 101 through=5 at=3 roll=2,5")
	goes(t, b, 2, "move 101 through=5.5 at=3 roll=2,5")
	goes(t, b, 1, "move 101 through=5 at=3 roll=1,1")
	goes(t, b, 0, "move 101 through=3 at=0.5 roll=1,2")
	goes(t, b, 4.5, "move 101 through=5.5 roll=2,5")
	goes(t, b, 3, "move 101 through=6 roll=2,3")
	b.Says("move 101 through=6 roll=2,3", "No at=")
	b.Refused("move 101 through=5 at=3 dist=4 roll=2,5", "7.0.1 a")
	b.Refused("move 101 through=2 at=3 roll=2,5", "near edge")
	b.Refused("move 101 at=3 roll=2,5", "through=")
}

func TestOrderOfPlay(t *testing.T) {
	b := field(t)
	if next := view.New(b.State, forces.Referee).Next(); next.Line != "initiative" || len(b.Owed()) > 0 {
		t.Errorf("next is %q and %q is owed, want the initiative suggested and nothing owed", next.Line, b.Owed())
	}
	leads(t, b, "initiative roll=3,4", "French")
	b.Do("next")
	b.Warns("move 101 roll=1,2", "Out of turn")
	b.Warns("fire 101 201 1 roll=6,6", "Out of turn")
	b.Do("next turn")
	hasTheGo(t, b, "next", "French")
	b.Do("next turn")
	leads(t, b, "initiative roll=4,4", "French")
	b.Do("first British", "next")
	hasTheGo(t, b, "next", "French")

	auto := enginetest.New(t, "morale-napoleon", enginetest.Units(foot, column))
	seen := map[forces.Side]bool{}
	for range 20 {
		seen[auto.State.First] = true
		auto.Do("next turn")
	}
	if len(seen) != 2 || seen[""] {
		t.Errorf("in 20 turns the first go went to %v", seen)
	}
}

func TestGunsMayTurnOnTheSpotAfterFiring(t *testing.T) {
	b := field(t)
	b.Do("fire 102 201 5 roll=6,6", "move 102 turn dist=0 roll=3")
	b.Refused("move 102 dist=1", "7.0.2 f")
}

func TestAMoveIsRolledOnceATurn(t *testing.T) {
	b := field(t)
	goes(t, b, 7, "move 203 roll=2,5")
	goes(t, b, 7, "move 203")
	goes(t, b, 5, "move 203 back")
	if r := b.Do("move 203 dist=3"); slices.ContainsFunc(r.Warnings, func(w string) bool { return strings.Contains(w, "already") }) {
		t.Errorf("saying how much of the roll was used warns: %q", r.Warnings)
	}
	goes(t, b, 4, "move 203")
	if r := goes(t, b, 4, "charge 203 101 5"); r.Outcome != "short" {
		t.Errorf("a charge of 5 with 4 left is %s", r.Outcome)
	}
	goes(t, b, 0, "move 203")
	b.Warns("move 203 roll=6,6", "replace its roll")
	goes(t, b, 12, "move 203")
	b.Do("next turn")
	b.Refused("move 203", "roll 2d6")

	goes(t, field(t), 2, "move 101 roll=2,5", "move 101 turn") // the second die is the one dropped
	goes(t, field(t, "change_penalty=subtract"), 2, "move 101 turn roll=2,5,3", "move 101")

	auto := enginetest.New(t, "morale-napoleon", enginetest.Units(foot, hussar))
	first, position := *auto.Do("move 203").Distance, auto.State.Position
	goes(t, auto, first, "move 203")
	if auto.State.Position != position {
		t.Error("the program rolled again")
	}
}

// leads enters a line that must leave a side going first.
func leads(t *testing.T, b *enginetest.Battle, line string, want forces.Side) {
	t.Helper()
	b.Do(line)
	if got := b.State.First; got != want {
		t.Errorf("%s: got %q, want %q", line, got, want)
	}
}

// hasTheGo enters a line that must begin a side's go.
func hasTheGo(t *testing.T, b *enginetest.Battle, line string, want forces.Side) {
	t.Helper()
	b.Do(line)
	if got := b.State.Active(); got != want {
		t.Errorf("%s: got %q, want %q", line, got, want)
	}
}
