package report

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
)

func TestTheSetUpSheetMeasuresTheTable(t *testing.T) {
	b := enginetest.New(t, "system7", enginetest.Units(
		"101 British name=Guards men=640 command=Dilkes formation=line at=32.5x21 facing=45",
		"102 British name=Buffs men=640 command=Dilkes arrives=3",
		"201 French name=Ligne men=640 formation=line at=95x65",
		"202 French name=Ambush men=640 formation=line at=15x75 hidden=true",
	)+enginetest.Generals("1 British name=Graham at=5x5")+
		enginetest.Terrain("hill area=40x30,80x50 level=2 name=Knoll", "wall line=5x40,20x42.5 name=Dyke")+
		enginetest.Objectives("name=Mill at=61x41 points=15 holder=French"), "field=table")
	// 640 men are 32 SP at 0.25 cm each, and half as much again in two ranks.
	own := printed(t, b, british, Map)
	reads(t, own, "The table is 120 cm from west to east and 80 cm from south to north, in squares of 10 cm.",
		"Knoll hill, level 2 40 to 80 30 to 50 Corners at 40×30, 80×30, 80×50, 40×50", "Dyke wall 5 to 20 40 to 42.5 Through 5×40, 20×42.5",
		"Mill, 15 points, held by French 61 41 G5", "British from the south edge", "★ Graham 5 5 A1 Dilkes 101 Guards line 32.5 21 D3 45° 12",
		"Not on the table: 102 Buffs (arrives on turn 3).", "201 Ligne line 95 65 J7 180° 8")
	holds(t, own, false, "Ambush")
	reads(t, printed(t, b, forces.Referee, Map), "202 Ambush line, hidden 15 75 B8 180° 8")
}

func TestTheSetUpSheetIsInTheRuleSetsUnit(t *testing.T) {
	b := enginetest.New(t, "morale-napoleon", enginetest.Units(guards, ligne)+enginetest.Field(72, 48), "field=table")
	reads(t, printed(t, b, british, Map), `The table is 72" from west to east and 48" from south to north`, "All are in inches")
}

func TestNamesOnTheMapStayText(t *testing.T) {
	const name = `</text><a>&lt;`
	quoted := `"` + name + `"`
	b := enginetest.New(t, "system7", enginetest.Units("101 British men=600 at=20x20 name="+quoted+" command="+quoted, ligne)+
		enginetest.Generals("1 British at=100x10 name="+quoted)+enginetest.Terrain("hill area=40x30,80x50 name="+quoted)+
		enginetest.Objectives("at=100x40 points=5 name="+quoted), "field=table")
	page := printed(t, b, forces.Referee, Map)
	drawn := page[strings.Index(page, "<svg"):strings.Index(page, "</svg>")]
	if n := strings.Count(words(drawn), name); n != 4 {
		t.Errorf("the unit, general, hill and objective are named %d times in: %s", n, words(drawn))
	}
	if found := regexp.MustCompile(`<a>|<script|<link|<img|url\([^#]|href="[^#]|@import`).FindString(page); found != "" {
		t.Errorf("the page holds %q", found)
	}
}

// ambush has a hidden French unit at a place.
func ambush(t *testing.T, at string, lines ...string) *game.Game {
	path := filepath.Join(t.TempDir(), "s.toml")
	must(t, os.WriteFile(path, []byte("name = 'Ambush'\n"+enginetest.Units(
		"101 British name=Guards men=640 formation=line at=30x10", "201 French name=Ligne men=640 at=60x70",
		"202 French name=Ambush men=640 hidden=true at="+at,
	)+enginetest.Generals("2 French name=Victor")+enginetest.Terrain("hill area=40x30,80x50")+enginetest.Field(120, 80)), 0o600))
	g, err := game.Scratch(newgame.Settings{Scenario: path, Field: forces.OnTable, Seed: new(uint64(1))})
	must(t, err)
	enter(t, g, lines...)
	return g
}

func endTurn(t *testing.T, g *game.Game) {
	for turn := g.View(forces.Referee).Turn; g.View(forces.Referee).Turn == turn; {
		enter(t, g, "next")
	}
}

func TestTheReportMapsEachTurn(t *testing.T) {
	g := ambush(t, "100x70", "place 101 20x10", "move 101 to=20x18")
	endTurn(t, g)
	endTurn(t, g)
	enter(t, g, "move 101 to=20x26", "move 201 to=60x64")
	report := written(t, g, forces.Referee, HTML)
	maps := strings.Split(report, `<svg class="m-map"`)[1:]
	var arrows []int
	for _, m := range maps {
		arrows = append(arrows, strings.Count(m, `class="m-move"`))
	}
	// The last turn has only moves, which is enough for it to be told.
	if !slices.Equal(arrows, []int{0, 1, 0, 2}) || strings.Count(report, `id="m-ground"`) != 1 {
		t.Errorf("the maps have %v arrows, and the ground is drawn %d times", arrows, strings.Count(report, `id="m-ground"`))
	}
	story, err := g.Story(forces.Referee)
	must(t, err)
	for i, want := range []string{"20x10", "20x18", "20x18", "20x26"} {
		if got := story.Chapters[i].Scene.Troops[0].At.String(); got != want {
			t.Errorf("in map %d the Guards are at %s, want %s", i, got, want)
		}
	}
}

func TestAReportKeepsAHiddenUnitsMovesSecret(t *testing.T) {
	near, far := ambush(t, "64x76", "move 202 to=70x74"), ambush(t, "100x70")
	same := func(when string) {
		t.Helper()
		for _, seat := range []forces.Seat{british, {Player: true}, forces.Referee} {
			if (written(t, near, seat, HTML) == written(t, far, seat, HTML)) != seat.Player {
				t.Errorf("%s, the reports for %v are wrongly alike or unlike", when, seat)
			}
		}
	}
	same("after one has moved")
	for _, g := range []*game.Game{near, far} {
		enter(t, g, "place 101 20x10")
		endTurn(t, g)
	}
	same("after a turn")
	for _, g := range []*game.Game{near, far} {
		enter(t, g, "place 202 90x60 face=180", "reveal 202")
	}
	same("once it has come out at one place")
	holds(t, written(t, near, british, HTML), true, "<title>202 Ambush</title>")
}
