package steps_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
	"s7tui/internal/rulebook"
)

const (
	british forces.Side = "British"
	french  forces.Side = "French"
)

// armies is two brigades a side. 103 and 203 are there to keep the armies from wavering.
var armies = enginetest.Units(
	"101 British men=600 command=Left", "102 British men=600 command=Left grade=elite", "103 British men=9000 command=Right",
	"201 French men=600 command=Gauche", "202 French men=600 command=Gauche formation=column", "203 French men=9000 command=Droite")

// heading is the least that a game needs.
const heading = `
name = "Test"
procedures = "generic"
[phase]
move = {}
fight = {}
[troop.infantry]
arm = "infantry"
weapon = "musket"
rout = 6
move = { line = 4, column = 6, square = 1 }
[weapon]
musket = { short = 3, long = 6 }
`

const plainFire = `
[table.fire]
dice = "1d6"
rows = [{ to = 4 }, { from = 5, loss = 1 }]
`

func file(t testing.TB, source string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "club.toml")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func whole(written string) string {
	if !strings.Contains(written, "action.") {
		written += "\n[action.wait]\nstep = [{ say = 'It waits.' }]"
	}
	if !strings.Contains(written, "action.fire") {
		written += plainFire
	}
	return heading + written
}

// club plays some written rules.
func club(t testing.TB, written string, options ...string) *enginetest.Battle {
	t.Helper()
	return enginetest.New(t, file(t, whole(written)), armies, options...)
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func outcome(t *testing.T, b *enginetest.Battle, line string, want rulebook.Outcome) {
	t.Helper()
	equal(t, line, b.Do(line).Outcome, want)
}

func in(b *enginetest.Battle, id forces.UnitID, state rulebook.Fact) bool {
	return slices.Contains(b.Unit(id).Markers, state)
}

// opened is club as a whole game, with its log, seats and corrections.
func opened(t *testing.T, written string) *game.Game {
	t.Helper()
	scenario := filepath.Join(t.TempDir(), "scenario.toml")
	if err := os.WriteFile(scenario, []byte("rules = "+strconv.Quote(file(t, whole(written)))+"\n"+armies), 0o600); err != nil {
		t.Fatal(err)
	}
	g, err := game.Scratch(newgame.Settings{Scenario: scenario, Seed: new(uint64(1))})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func enter(t *testing.T, g *game.Game, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if _, err := g.Do(forces.Referee, line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
}
