package system7_test

import (
	"fmt"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

// These are the design targets for the house tables. go test -v -run Target prints the figures.

func pair(t testing.TB, french, british string) *enginetest.Battle {
	t.Helper()
	// A large reserve keeps the armies from wavering, and neither side has a national modifier.
	return enginetest.New(t, "system7", enginetest.Units("101 Blue "+french, "102 Blue men=9000", "201 Red "+british, "202 Red men=9000"))
}

func routs(id forces.UnitID) func(*engine.State) bool {
	return func(s *engine.State) bool { return s.Unit(id).Morale == rulebook.Routed || s.Unit(id).Gone() }
}

// stands is a unit that has been neither routed nor driven back, which would have disordered it.
func stands(id forces.UnitID) func(*engine.State) bool {
	return func(s *engine.State) bool { return !routs(id)(s) && !s.Unit(id).Disordered }
}

func atLeast(t *testing.T, what string, got, want float64) {
	t.Helper()
	t.Logf("FIGURE %s: %.3f", what, got)
	if got < want {
		t.Errorf("%s: %.3f, want at least %v", what, got, want)
	}
}

func TestTargetsForCavalry(t *testing.T) {
	for _, horse := range []string{"light-cavalry", "heavy-cavalry"} {
		charge := func(before, circumstance string) enginetest.Worlds {
			b := pair(t, "men=400 type="+horse, "men=600")
			b.Do(before, "charge 101 201 15"+circumstance, "react 201 stand")
			return b.Exactly().Then("melee 101").Tested(201)
		}
		atLeast(t, horse+" against a square, which stands", charge("form 201 square", "").Chance(stands(201)), 0.9)
		atLeast(t, horse+" against disordered foot, which breaks", charge("disorder 201", "").Chance(routs(201)), 0.7)
		atLeast(t, horse+" in the flank, which breaks", charge("form 201 line", " flank").Chance(routs(201)), 0.7)
	}
}

func TestTargetForColumnAgainstLine(t *testing.T) {
	b := pair(t, "men=600 formation=column", "men=600 grade=veteran")
	b.Do("charge 101 201 8")
	after := b.Exactly().Then("react 201 fire").Tested(101).Then("melee 101").Tested(201)
	atLeast(t, "the veteran line stands", after.Chance(stands(201)), 0.6)
}

func TestTargetsForFire(t *testing.T) {
	b := pair(t, "men=600", "men=600")
	men := 20 * b.Mean("fire 101 201 short")
	atLeast(t, "men lost to a volley", men, 25)
	if men > 70 {
		t.Errorf("a volley costs %.0f men, want at most 70", men)
	}
	b = pair(t, "guns=6", "men=600")
	atLeast(t, "canister over ball", b.Mean("fire 101 201 short canister")/b.Mean("fire 101 201 long"), 2)
}

// Two equal lines trade close volleys until one is shaken or routs. Four turns settle most duels, which brackets
// the median exactly: those still going will end with no less than they have lost, and at most everything.
func TestTargetForADuel(t *testing.T) {
	failed := func(u *forces.Unit) bool { return u.Morale != rulebook.Steady }
	loser := func(s *engine.State) *forces.Unit {
		if a, b := s.Unit(101), s.Unit(201); failed(a) && (!failed(b) || a.Losses() > b.Losses()) {
			return a
		}
		return s.Unit(201)
	}
	var ended []enginetest.Worlds
	going := pair(t, "men=600", "men=600").Exactly()
	for turn := range 4 {
		if turn > 0 {
			going = going.Then("next turn")
		}
		volleys := going.Then("fire 101 201 short", "fire 201 101 short").Tested(101, 201)
		over, rest := volleys.Split(func(s *engine.State) bool { return failed(loser(s)) })
		ended, going = append(ended, over), rest
	}
	least, most := -1, -1
	for _, percent := range []int{46, 43, 40, 36, 33, 30, 26, 23, 20, 16, 13} { // 14 SP of 30, down to 4
		sure := 0.0
		for _, over := range ended {
			sure += over.Chance(func(s *engine.State) bool { return loser(s).LostPercent() <= percent })
		}
		may := going.Chance(func(s *engine.State) bool {
			return min(s.Unit(101).LostPercent(), s.Unit(201).LostPercent()) <= percent
		})
		if sure > 0.5 {
			most = percent
		}
		if sure+may > 0.5 {
			least = percent
		}
	}
	t.Logf("FIGURE median loss on giving way: %d%% to %d%%", least, most)
	if least < 15 || most < 0 || most > 45 {
		t.Error("want a median of 15% to 45%")
	}
}

func TestTargetThatAdvantagesNeverHurt(t *testing.T) {
	type odds struct{ volley, spared, won, passed float64 }
	measure := func(unit string, lines ...string) odds {
		b := enginetest.New(t, "system7", enginetest.Units("101 Blue "+unit, "201 Red men=600")+enginetest.Generals("1 Blue"))
		b.Do(append(lines, "loss 101 3")...)
		holds := func(line string) float64 { return b.Exactly().Then(line).Chance(stands(101)) }
		return odds{b.Mean("fire 101 201 4"), -b.Mean("fire 201 101 4"), holds("melee 201 101"), holds("morale 101")}
	}
	better := func(what string, worse, best odds) {
		if min(best.volley-worse.volley, best.spared-worse.spared, best.won-worse.won, best.passed-worse.passed) < -1e-9 {
			t.Errorf("%s makes the odds worse: %+v against %+v", what, best, worse)
		}
	}
	grades := []string{"conscript", "militia", "regular", "veteran", "elite"}
	for i, grade := range grades[1:] {
		better(grade, measure("men=600 grade="+grades[i]), measure("men=600 grade="+grade))
	}
	for men := 200; men < 2000; men += 200 {
		better(fmt.Sprint(men+200, " men"), measure(fmt.Sprint("men=", men)), measure(fmt.Sprint("men=", men+200)))
	}
	for _, line := range []string{"attach 1 101", "mark 101 cover", "mark 101 woods", "mark 101 dense-woods", "mark 101 wall", "mark 101 earthwork", "mark 101 building"} {
		better(line, measure("men=600"), measure("men=600", line))
	}
}
