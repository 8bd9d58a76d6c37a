package report

import (
	"regexp"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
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
