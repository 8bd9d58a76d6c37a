package generic_test

import (
	"fmt"
	"slices"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

// Expected values are worked by hand from rulesets/system7.toml. Neither side has a national modifier.
var armies = enginetest.Units(
	"101 Austrian men=600 command=Left", // 30 SP
	"102 Austrian men=600 command=Left",
	"103 Austrian men=400 type=light-cavalry command=Right", // 20 SP
	"104 Austrian men=200 guns=6 command=Right",
	"201 French men=600 command=Van",
	"202 French men=600 command=Van",
	"203 French men=400 type=light-cavalry command=Rear",
	"204 French men=400 command=Rear",
) + enginetest.Generals("1 Austrian name=Kray command=Left rating=good", "2 French name=Soult") +
	"[[objective]]\nname = 'Mill'\n[[objective]]\nname = 'Bridge'\npoints = 15\n"

// battle opens a game with the table's own dice, so that no test depends on the generator.
func battle(t *testing.T, phase rulebook.PhaseID) *enginetest.Battle {
	t.Helper()
	b := enginetest.New(t, "system7", armies, "dice=table")
	b.To(phase)
	return b
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// stands checks a unit against words such as "27 shaken disordered".
func stands(t *testing.T, b *enginetest.Battle, id forces.UnitID, want string) {
	t.Helper()
	u := b.Unit(id)
	got := fmt.Sprint(u.Strength(), " ", u.Morale)
	if u.Disordered {
		got += " disordered"
	}
	if u.Gone() {
		got += " gone"
	}
	equal(t, u.String(), got, want)
}

func owes(t *testing.T, b *enginetest.Battle, want ...string) {
	t.Helper()
	if got := b.Owed(); !slices.Equal(got, want) {
		t.Errorf("owed %q, want %q", got, want)
	}
}

func modified(t *testing.T, r engine.Result, label string, want int) {
	t.Helper()
	m, _ := enginetest.Modifier(r, label)
	equal(t, label, m.Value, want)
}

// odds words a line's chances in the order of their outcomes' names.
func odds(b *enginetest.Battle, line string) string { return fmt.Sprint(b.Odds(line)) }

func judged(winner forces.Side, margin rulebook.Outcome) events.Event {
	return events.Event{Kind: events.Judged, Side: winner, Outcome: margin}
}
