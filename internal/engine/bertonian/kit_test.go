package bertonian_test

import (
	"slices"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

var armies = enginetest.Units(
	"101 British men=600 formation=line", "102 British men=600 formation=column", "103 British men=600 formation=square",
	"104 British men=600 type=skirmishers", "105 British men=600 formation=line grade=veteran",
	"106 British men=400 type=heavy-cavalry", "107 British guns=6 calibre=6",
	"201 French men=600 formation=line", "202 French men=600 formation=column", "203 French men=600 formation=square",
) + enginetest.Generals("1 French name=Leval")

func open(t *testing.T, options ...string) *enginetest.Battle {
	t.Helper()
	return enginetest.New(t, "bertonian", armies, options...)
}

// inGo is a game played with the players' own cards, in the British go with five activations.
func inGo(t *testing.T, scenario string, options ...string) *enginetest.Battle {
	t.Helper()
	b := enginetest.New(t, "bertonian", scenario, append(options, "dice=table")...)
	b.Do("bid British 9", "bid French 2", "first British", "activate K")
	return b
}

// duel is inGo with one British unit of the test's own making, against a French line.
func duel(t *testing.T, unit string, options ...string) *enginetest.Battle {
	t.Helper()
	return inGo(t, enginetest.Units("101 British "+unit, "201 French strength=12 formation=line"), options...)
}

func gives(t *testing.T, b *enginetest.Battle, line string, want rulebook.Outcome) engine.Result {
	t.Helper()
	r := b.Do(line)
	if r.Outcome != want {
		t.Errorf("%s: %q, want %q: %s", line, r.Outcome, want, enginetest.Text(r))
	}
	return r
}

func measures(t *testing.T, r engine.Result, want rulebook.Distance) {
	t.Helper()
	if r.Distance == nil || *r.Distance != want {
		t.Errorf("%s: distance %v, want %v", enginetest.Text(r), r.Distance, want)
	}
}

func quiet(t *testing.T, b *enginetest.Battle, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if r := b.Do(line); len(r.Warnings) > 0 {
			t.Errorf("%s: warned %q", line, r.Warnings)
		}
	}
}

func owes(t *testing.T, b *enginetest.Battle, want ...string) {
	t.Helper()
	if got := b.Owed(); !slices.Equal(got, want) {
		t.Errorf("owed %q, want %q", got, want)
	}
}
