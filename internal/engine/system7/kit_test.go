package system7_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

// field is the same for every test: 600 men are 30 SP in six counters of 5, and 400 sabres are 20 SP.
var field = enginetest.Units(
	"101 French men=600 command=Leval",
	"102 French men=600 command=Leval",
	"103 French men=400 type=light-cavalry command=Leval",
	"104 French guns=6 calibre=8",
	"105 French guns=6 type=horse-artillery",
	"106 French men=200 type=skirmishers",
	"107 French guns=6 type=fast-foot-artillery",
	"108 French guns=6 type=fast-foot-artillery nation=austrian",
	"109 French men=600 grade=elite morale_modifier=-1",
	"110 French men=600 morale_modifier=1",
	"201 British men=600",
	"202 British men=600",
	"203 British men=400 type=light-cavalry",
	"204 British guns=6",
	"205 British men=600",
) + enginetest.Generals("1 French name=Leval command=Leval rating=good")

func battle(t testing.TB, options ...string) *enginetest.Battle {
	t.Helper()
	return enginetest.New(t, "system7", field, options...)
}

func wantDistance(t *testing.T, r engine.Result, want rulebook.Distance) {
	t.Helper()
	if r.Distance == nil || *r.Distance != want {
		t.Errorf("%q: distance %v, want %v", enginetest.Text(r), r.Distance, want)
	}
}

func wantOutcome(t *testing.T, r engine.Result, want rulebook.Outcome) {
	t.Helper()
	if r.Outcome != want {
		t.Errorf("%q: outcome %q, want %q", enginetest.Text(r), r.Outcome, want)
	}
}

// wantModifier checks one modifier's value; 0 stands for its absence.
func wantModifier(t *testing.T, r engine.Result, label string, want int) {
	t.Helper()
	if m, _ := enginetest.Modifier(r, label); m.Value != want {
		t.Errorf("%q: %s is %+d, want %+d", enginetest.Text(r), label, m.Value, want)
	}
}

func wantCard(t *testing.T, b *enginetest.Battle, id forces.UnitID, label, want string) {
	t.Helper()
	if got := b.Card(id, label); !strings.Contains(got, want) {
		t.Errorf("%d's %s is %q, want %q in it", id, label, got, want)
	}
}

// firesAs checks that a volley after some moves has exactly the odds of one with moved= typed.
func firesAs(t *testing.T, moves []string, volley, moved string) {
	t.Helper()
	b := battle(t)
	b.Do(moves...)
	if got, want := b.Odds(volley), b.Odds(volley+" moved="+moved); !reflect.DeepEqual(got, want) {
		t.Errorf("after %q, %s has odds %v, want those of moved=%s, %v", moves, volley, got, moved, want)
	}
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func wantOwed(t *testing.T, b *enginetest.Battle, want ...string) {
	t.Helper()
	if got := b.Owed(); !slices.Equal(got, want) {
		t.Errorf("owed %q, want %q", got, want)
	}
}
