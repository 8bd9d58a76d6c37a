package ui

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/game/newgame"
	"s7tui/internal/ui/kit"
)

var (
	theFord   = newgame.Settings{Scenario: filepath.Join("testdata", "ford.toml"), Field: forces.OnScreen}
	theSketch = newgame.Settings{Scenario: theFord.Scenario, Field: forces.OnTable}
)

const toMovement, toFire = "nn", "nnn"

// spot is where some text first shows.
func (d driver) spot(text string) (x, y int) {
	d.Helper()
	before, _, _ := strings.Cut(d.sees(text).text(), text)
	return kit.Width(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
}

// drag takes the mouse from one cell to another with the button down. To the same cell, it is a click.
func (d driver) drag(x, y, toX, toY int) driver {
	send := func(x, y int, action tea.MouseAction) {
		d.Update(tea.MouseMsg{X: x, Y: y, Button: tea.MouseButtonLeft, Action: action})
		d.View()
	}
	send(x, y, tea.MouseActionPress)
	if x != toX || y != toY {
		send(toX, toY, tea.MouseActionMotion)
	}
	send(toX, toY, tea.MouseActionRelease)
	return d
}

func (d driver) clickAt(x, y int) driver { return d.drag(x, y, x, y) }

func (d driver) stands(id forces.UnitID) field.Point {
	box, _ := d.view().Piece(id)
	return box.At
}

func TestAGameWithNoFieldHasNoMap(t *testing.T) {
	d := play(t, theMill, large)
	before := d.View()
	if d.press("z><iIK").View() != before {
		t.Errorf("a key of the map's changed the screen:\n%s", d.text())
	}
	d.lacks("map").resize(kit.Size{W: 120, H: 400}).press("?").sees("Every entry").lacks("map")
}

func TestTheMapIsBesideTheRosterOrOneKeyAway(t *testing.T) {
	play(t, theFord, large).sees("Order of battle", "107▲", "205▼", "Copse", "The ford (French)", "☼", "N↑").
		press("z").lacks("Order of battle").sees("107▲", "End Orders").press("⎋").sees("Order of battle", "107▲")
	play(t, theFord, small).sees("107▲").press("⎋").sees("107▲").press("z").sees("Order of battle").lacks("107▲")
	play(t, theSketch, small).lacks("107▲").sees("z map").press("⇥⇥⇥⇥z").sees("107▲").
		press(":note so⏎").entered("note so").sees("107▲").press("?").sees("Signs on the map").press("⎋W").sees("map")
}

func TestSelectionFollowsBetweenRosterAndMap(t *testing.T) {
	d := play(t, theFord, large).press("↓↓↓").sees("╰─ 107 2/87th Foot").click("206▼").sees("▸  206 1/9e Légère", "┗━ 206 1/9e Légère")
	d.press("k").sees("▸  205").press("K").sees("┗━ Leval").press("101").sees("┗━ 101")
	for range 40 {
		if d.press("→"); strings.Contains(d.text(), "from 101 · 107 2/87th Foot") {
			break
		}
	}
	d.press("⏎").sees("▸  107")
}

func TestAlbueraReadsByCommandUntilZoomed(t *testing.T) {
	d := play(t, newgame.Settings{Scenario: "albuera", Field: forces.OnScreen}, small).sees("Godinot", "Hoghton", "Zayas").lacks("106")
	d.click("Hoghton").sees("┗━ Stewart").press(">>>").sees("106▲").press("<<<").lacks("106")
}

func TestTheWheelZoomsAndADragPans(t *testing.T) {
	d := play(t, theFord, small)
	apart := func() int {
		left, _ := d.spot("101▲")
		right, _ := d.spot("107▲")
		return right - left
	}
	before := apart()
	if d.mouse(tea.MouseButtonWheelUp, "107▲"); apart() < before*4/3 {
		t.Errorf("the units were %d apart, and are now %d", before, apart())
	}
	x, y := d.spot("107▲")
	if now, _ := d.drag(x+20, y+2, x+25, y+2).spot("107▲"); now != x+5 {
		t.Errorf("107 went from column %d to %d", x, now)
	}
}

func TestMovingByCursor(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, theFord, s).press(toMovement+"101m").sees("choose a place").press("↑↑").sees("> move 101 to=20x", "□")
		if d.stands(101) != field.At(20, 10) {
			t.Fatal("aiming moved the unit")
		}
		line := d.battle().EntryLine().Text()
		// Straight ahead, and within the 8 cm of a line.
		if at := d.press("⏎").entered(line).stands(101); at.X != 2000 || at.Y <= 1000 || "move 101 to="+at.String() != line {
			t.Errorf("%q took the unit to %v", line, at)
		}
		d.lacks("□").press("107m↑..").sees("face=30").press(",").sees("face=15").press("⎋").lacks("□").entered(line)
	})
}

func TestACommandMovesAsOne(t *testing.T) {
	d := play(t, theFord, small).press(toMovement + "101K↓⏎").sees("> move Wheatley to=").press("⏎")
	if a, b := d.stands(101), d.stands(107); a.Y >= 1000 || b.Minus(a) != field.At(20, 0) {
		t.Errorf("they stand at %v and %v:\n%s", a, b, d.text())
	}
}

func TestSpaceLeadsToChoosingAPlaceOrPassing(t *testing.T) {
	d := play(t, theFord, small).press(toMovement+"108m↓⏎205Km↑⏎ ").sees("> move Wheatley to= ", "choose a place", "Where to?").lacks("usage")
	// The two fronts are at 20x10 and 40x10.
	d.press("↓").sees("> move Wheatley to=30x").press("⎋ A1").sees("> move Wheatley to=A1").press("⎋ ⇥⏎").entered("pass Wheatley")
}

func TestMovingByMouseTakesTwoClicks(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, theFord, s).press(toMovement).click("101▲")
		x, y := d.spot("101▲")
		d.clickAt(x+1, y-3).sees("> move 101 to=").clickAt(x+1, y-2).entered("next")
		line := d.battle().EntryLine().Text()
		d.clickAt(x+1, y-2).entered(line)

		x, y = d.spot("107▲")
		d.drag(x, y, x, y-1).sees("> move 107 to=").entered(line).click("101▲").lacks("> move").sees("━ 101 1/28th")
	})
}

func TestAGeneralIsPlacedByClicks(t *testing.T) {
	d := play(t, theFord, small).press(toMovement + "205").click("☼").sees("General Leval").press("←←←⏎").sees("> place general Leval ")
	line := d.battle().EntryLine().Text()
	d.press("⏎")
	if at, _ := d.view().Post(2); !strings.HasSuffix(line, " "+at.String()) {
		t.Errorf("after %q he is at %v:\n%s", line, at, d.text())
	}
}

func TestAPlayerCannotAimTheEnemy(t *testing.T) {
	d := play(t, theFord, small).press(toMovement).relaunched("British").press("⏎⎋205↑↑⏎")
	d.sees("Select one of your own units").lacks("> move")
}

func TestPlaceMendsTheSketch(t *testing.T) {
	d := play(t, theSketch, small).press("101m↑↑↑↑↑↑↑↑⇥").sees("> place 101 20x").press("⏎").sees("Order of battle")
	if at := d.stands(101); at.X != 2000 || at.Y < 2200 {
		t.Errorf("101 stands at %v", at)
	}
}

func TestAVolleyOrAChargeNeedsNoDistance(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, theFord, s).press(toFire+"107").sees("shoots 205", "*").press("f").sees("•").lacks("As last time").press("⏎")
		if !strings.HasPrefix(d.last().Line, "fire 107 205") {
			t.Errorf("the last entry is %q:\n%s", d.last().Line, d.text())
		}
		d = play(t, theFord, s).press("n107").sees("charges 205", "†205").press("c⏎")
		if !strings.HasPrefix(d.last().Line, "charge 107 205") {
			t.Errorf("the last entry is %q:\n%s", d.last().Line, d.text())
		}
		d.sees("107»")
	})
}

func TestThePickListCutsNoNumberInTwo(t *testing.T) {
	numbers, list := regexp.MustCompile(`[0-9]+`), regexp.MustCompile(`[┏┃┗].*[┓┃┛]`)
	for w := 72; w <= 84; w++ {
		d := play(t, newgame.Settings{Scenario: "barrosa", Field: forces.OnScreen}, kit.Size{W: w, H: 24}).press(toFire + "110f").sees("The target")
		above, _, _ := strings.Cut(d.text(), "\n╰─")
		for _, row := range strings.Split(above, "\n")[2:] {
			for _, number := range numbers.FindAllString(list.ReplaceAllString(row, " "), -1) {
				if _, err := d.game.Find(forces.Referee, number); err != nil || len(number) != 3 {
					t.Fatalf("%s is no unit's number:\n%s", number, d.text())
				}
			}
		}
	}
}

func TestAClickPicksATarget(t *testing.T) {
	d := play(t, theFord, large).press(toFire+"108f").click("206▼").sees("> fire 108 206", "×").entered("next")
	d.press("⎋107f").click("205▼").sees("> fire 107 205").entered("next").click("205▼")
	if !strings.HasPrefix(d.last().Line, "fire 107 205") {
		t.Errorf("the last entry is %q:\n%s", d.last().Line, d.text())
	}
}

func TestAHiddenEnemysPlaceChangesNothingOnAPlayersScreen(t *testing.T) {
	source, err := os.ReadFile(theFord.Scenario)
	if err != nil {
		t.Fatal(err)
	}
	// Without figures the dragoons must stay in the forest, or be seen. With them, they stand across 101's front,
	// where they would block its path and be its best target.
	for mode, elsewhere := range map[forces.FieldMode]string{forces.OnScreen: "[79, 31]", forces.OnTable: "[20, 15]"} {
		twin := filepath.Join(t.TempDir(), "ford.toml")
		if err := os.WriteFile(twin, []byte(strings.Replace(string(source), "[82, 36]", elsewhere, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		atBothSizes(t, func(t *testing.T, s kit.Size) {
			open := func(scenario string) driver {
				return play(t, newgame.Settings{Scenario: scenario, Field: mode}, s).press(toMovement + ">").press("210")
			}
			a, b := open(theFord.Scenario), open(twin)
			if a.sees("210?").text() == b.sees("210?").text() {
				t.Fatal("the referee sees no difference between the twins")
			}
			a, b = a.relaunched("British").press("⏎"), b.relaunched("British").press("⏎")
			for _, key := range "⎋101m↑↑↑↑⇥⎋f↓⎋c⎋s⎋Km↑↑⎋z>>205<<<<101→→↑↑⏎⎋108f⎋jjjjjK?" {
				if a.press(string(key)).lacks("210").View() != b.press(string(key)).View() {
					t.Fatalf("after %c in %s mode the screens differ:\n%s\n%s", key, mode, a.text(), b.text())
				}
			}
		})
	}
}

// BenchmarkMapFrame is the program's own share of a cursor key at Albuera, without the terminal's.
func BenchmarkMapFrame(b *testing.B) {
	for name, keys := range map[string][2]string{"roster": {"", strings.Repeat("↓", 100) + strings.Repeat("↑", 100)}, "cursor": {"z", "→→→→←←←←"}} {
		b.Run(name, func(b *testing.B) {
			d := play(b, newgame.Settings{Scenario: "albuera", Field: forces.OnScreen}, large).press(keys[0])
			for n, round := 0, []rune(keys[1]); b.Loop(); n++ {
				d.press(string(round[n%len(round)]))
			}
		})
	}
}
