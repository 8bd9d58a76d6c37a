package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/game/newgame"
	"s7tui/internal/rulebook"
)

// onField opens System 7 on the screen with lines 8 cm by 1, each given as its keys. Those from 200 up face south.
func onField(t *testing.T, phase rulebook.PhaseID, units map[string]string) *Game {
	toml := "rules = 'system7'\n[field]\nwidth = 120\ndepth = 80\n[[side]]\nname = 'Blue'\n[[side]]\nname = 'Red'\n"
	for id, keys := range units {
		toml += "[[unit]]\nname = 'Foot'\nstrength = 32\nid = " + id + "\nside = '" + map[byte]string{'1': "Blue", '2': "Red"}[id[0]] + "'\n" + keys + "\n"
		if !strings.Contains(keys, "formation") {
			toml += "formation = 'line'\n"
		}
	}
	path := filepath.Join(t.TempDir(), "field.toml")
	check(t, os.WriteFile(path, []byte(toml), 0o600))
	g, err := Scratch(newgame.Settings{Scenario: path, Dice: forces.TableDice, Field: forces.OnScreen})
	check(t, err)
	for g.state.Phase != phase {
		do(t, g, "next")
	}
	return g
}

// wantAt checks that a unit is so far up the middle of the table, and on top of nobody.
func wantAt(t *testing.T, g *Game, id forces.UnitID, y float64) {
	t.Helper()
	u := g.state.Unit(id)
	if u.Pose.At != field.At(60, y) {
		t.Errorf("%d is at %s, want 60x%g", id, u.Pose.At, y)
	}
	if under := g.state.Board.Under(&u.Piece.Box, int(id)); under != nil {
		t.Errorf("%d is on top of %d", id, under.ID)
	}
}

func TestUndoFixAndStrikeHoldForPlaces(t *testing.T) {
	g := onField(t, "movement", map[string]string{"101": "at = [60, 20]", "102": "at = [60, 15]", "201": "at = [60, 70]"})
	do(t, g, "move 101 6")
	do(t, g, "undo")
	wantAt(t, g, 101, 20)
	do(t, g, "redo")
	do(t, g, "fix 3 move 101 4")
	wantAt(t, g, 101, 24)
	// 102 takes the ground that 101 left, so 101 goes back to the nearest room, which is just behind it.
	do(t, g, "move 102 5")
	do(t, g, "strike 3")
	wantAt(t, g, 102, 20)
	wantAt(t, g, 101, 19)

	check(t, g.SaveAs(filepath.Join(t.TempDir(), "game.s7")))
	check(t, g.Close())
	reopened, err := Open(g.Path())
	check(t, err)
	wantAt(t, reopened, 101, 19)
	check(t, reopened.Close())
}

func TestStrikingAVolleyBringsItsRouterBack(t *testing.T) {
	g := onField(t, "fire", map[string]string{"101": "at = [60, 20]", "201": "at = [60, 24]\ngrade = 'conscript'"})
	do(t, g, "fire 101 201 roll=6,6")
	do(t, g, "morale 201 roll=1,1")
	wantAt(t, g, 201, 41) // about on its own ground, and then 16
	do(t, g, "strike 5")
	do(t, g, "strike 4")
	wantAt(t, g, 201, 24)
	if u := g.state.Unit(201); u.Morale != rulebook.Steady || u.Hits != 0 || u.Pose.Facing != 180 {
		t.Errorf("201 is %s with %d hits, facing %d", u.Morale, u.Hits, u.Pose.Facing)
	}
}

func TestPickListsPutTheLastTargetOrTheBestFirst(t *testing.T) {
	// The skirmishers are nearest, but 202 is in close order and also in short range. 203 is at long range.
	g := onField(t, "fire", map[string]string{
		"101": "at = [60, 20]", "201": "at = [51, 23]\nformation = 'skirmish'", "202": "at = [66, 24]", "203": "at = [58, 29]",
	})
	first := func(want string) {
		t.Helper()
		if got := g.Complete(referee, "fire 101 ").Choices[0]; got.Text != want || !got.Whole {
			t.Errorf("the first choice is %+v, want %s, ending the line", got, want)
		}
	}
	first("202")
	do(t, g, "fire 101 203 roll=1,1")
	g.state.Turn++
	first("203")
	do(t, g, "place 203 58x50")
	first("202")
	if choices := g.Complete(referee, "fire 101 ").Choices; choices[2].Note != "30 cm, out of reach: Foot, line" {
		t.Errorf("the last choices are %+v", choices[2:])
	}
}
