package game

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game/newgame"
)

const twoBattalions = `unit = [{ side = "A", name = "a", men = 500 }, { side = "B", name = "b", men = 500 }]`

func putRules(t *testing.T, dir, name, toml string) string {
	t.Helper()
	path := filepath.Join(dir, name+".toml")
	if err := os.WriteFile(path, []byte(toml), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func documentedRules(t *testing.T) (examples []string) {
	t.Helper()
	for _, block := range regexp.MustCompile("(?s)```toml(.*?)```").FindAllStringSubmatch(fileText(t, "../../docs/rule-sets.md"), -1) {
		examples = append(examples, block[1])
	}
	return examples
}

func TestTheDocumentedRuleSetsStartAGame(t *testing.T) {
	for _, toml := range documentedRules(t) {
		if _, err := Scratch(newgame.Settings{Scenario: putRules(t, t.TempDir(), "field", twoBattalions), Rules: putRules(t, t.TempDir(), "club", toml)}); err != nil {
			t.Error(err)
		}
	}
}

func TestGenericResultsThatMoveAndCost(t *testing.T) {
	dir := t.TempDir()
	putRules(t, dir, "postcard", documentedRules(t)[3])
	putRules(t, dir, "club", `extends = "postcard"
phase.move.active = "second"
table.fire.rows = [{ to = 5, retire = 2 }, { from = 6, rout = true }]
table.morale.rows = [{ result = "shaken", loss = 2 }]`)
	scenario := putRules(t, dir, "field", "rules = 'club.toml'\n"+twoBattalions)
	g, err := Scratch(newgame.Settings{Scenario: scenario})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range [][2]string{
		{"move 101", "Out of turn"}, {"morale 101", "loses 2 SP"}, {"fire 101 201 1 roll=5", `falls back 2"`}, {"fire 101 201 1 roll=6", `routs 6"`},
	} {
		if done, err := g.Do(forces.Referee, c[0]); err != nil || !strings.Contains(fmt.Sprint(done), c[1]) {
			t.Errorf("%s: got %v, %v; want %s", c[0], done, err, c[1])
		}
	}
}
