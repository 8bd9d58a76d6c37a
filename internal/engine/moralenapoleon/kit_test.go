package moralenapoleon_test

import (
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

const (
	foot   = "101 British men=600"
	column = "201 French men=600 formation=column"
	horse  = "202 French men=400 type=heavy-cavalry"
	hussar = "203 French men=400 type=light-cavalry"
	guns   = "102 British guns=6 type=foot-artillery"
)

// field opens a game with the players' own dice and one unit of each kind.
func field(t *testing.T, options ...string) *enginetest.Battle {
	t.Helper()
	scenario := enginetest.Units(foot, guns, column, horse, hussar)
	return enginetest.New(t, "morale-napoleon", scenario, append(options, "dice=table")...)
}

// duel opens such a game with the units given.
func duel(t *testing.T, units ...string) *enginetest.Battle {
	t.Helper()
	return enginetest.New(t, "morale-napoleon", enginetest.Units(units...), "dice=table")
}

// goes enters lines, of which the last must give a distance.
func goes(t *testing.T, b *enginetest.Battle, want rulebook.Distance, lines ...string) engine.Result {
	t.Helper()
	r := b.Do(lines...)
	if r.Distance == nil || *r.Distance != want {
		t.Errorf("%q: distance %v, want %v", lines, r.Distance, want)
	}
	return r
}

func is(t *testing.T, b *enginetest.Battle, id forces.UnitID, f rulebook.Formation, unformed bool) {
	t.Helper()
	if u := b.Unit(id); u.Formation != f || u.Disordered != unformed {
		t.Errorf("%d is in %s, Unformed %t; want %s, %t", id, u.Formation, u.Disordered, f, unformed)
	}
}
