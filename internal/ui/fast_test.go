package ui

import (
	"strings"
	"testing"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/game/newgame"
	"s7tui/internal/ui/kit"
)

func TestKeyCounts(t *testing.T) {
	const single, charge = 12, 25
	for _, c := range []struct {
		rules, keys string
		most        int
		verbs       string
	}{
		{"system7", "107f205 4⏎", single, "fire"},
		{"system7", "107t⏎", single, "morale"},
		{"system7", "213c102 8⏎ st⏎213x⏎", charge, "charge react melee"},
		{"morale-napoleon", "107f205 2⏎", single, "fire"},
		{"morale-napoleon", "107t⏎", single, "morale"},
		{"morale-napoleon", "213c102 2⏎ st⏎213x⏎", charge, "charge react melee"},
		{"bertonian", "107f205 4⏎", single, "fire"},
		{"bertonian", "107t⏎", single, "morale"},
		{"bertonian", "213x102⏎", charge, "melee"},
		{"tracker", "107f205⏎", single, "fire"},
		{"tracker", "107tp⏎", single, "morale"},
		{"tracker", "213c102⏎ st⏎213xwon⏎", charge, "charge react melee"},
	} {
		t.Run(c.rules+" "+c.verbs, func(t *testing.T) {
			d := play(t, newgame.Settings{Scenario: "barrosa", Rules: c.rules}, small).press(c.keys)
			var verbs []string
			for n := range d.game.Entries() {
				verbs = append(verbs, strings.Fields(d.game.Entry(d.view().Seat, n+1).Line)[0])
			}
			if keys := utf8.RuneCountInString(c.keys); keys > c.most || strings.Join(verbs, " ") != c.verbs {
				t.Fatalf("%d keys, of at most %d, entered %v:\n%s", keys, c.most, verbs, d.text())
			}
		})
	}
}

func TestEarlierLinesComeBackEvenAfterARestart(t *testing.T) {
	d := play(t, theMill, small).press("107l1⏎101l2⏎:↑").sees("> loss 101 2").press("↑").sees("> loss 107 1")
	d.press("↓↓").lacks("> loss").press("note halfⓅ").sees("> loss 101 2").press("Ⓝ").sees("> note half")
	d.resumed().press("Ⓟ↑⌫3⏎").entered("loss 107 3")
}

func TestFindingAUnitByName(t *testing.T) {
	d := play(t, theMill, small).press("/legere⏎").sees("▸  206").press("/foot wheat 87⏎").sees("▸  107")
	d.press("/lignes⏎").sees("▸  205").press("/ligness").sees("No unit has that")
	play(t, barrosa, small).press("/legere").lacks("No unit has that").sees("Lég")
}

func TestFilters(t *testing.T) {
	d := play(t, theMill, small).press(":disorder 206⏎vd⏎").sees("Only disordered", "▸  206", "Leval").lacks("1/28th")
	d.press("101").sees("Only disordered", "▸  101").lacks("2/87th").press("⎋").sees("Order of battle", "▸  101", "2/87th")
	d.press("vr⏎").sees("No unit is routed").press(":rout 205⏎").sees("Only routed").lacks("No unit is")
	d.press("210c107 9⏎vo⏎").sees("Only owing", "▸ !107").lacks("1/28th")
	d.press("vwheat⏎").sees("Only Wheatley", "1/28th").lacks("Leval").lacks("battery")
}

func TestSeveralUnitsInOneLine(t *testing.T) {
	d := play(t, theMill, small).press("101+107").sees("units 101+107", "+101").press("f205 4⏎").entered("fire 101+107 205 4")
	d.press("205+↓+↓++↑l1⏎").entered("loss 205+206 1")
	d.press("199+107l1⏎").sees("no unit 199").press("⎋101+⎋107Mwoods⏎").entered("mark 107 woods")
}

func TestRepeatingABombardment(t *testing.T) {
	d := play(t, theMill, small).press("108f205 20⏎")
	for d.view().Turn == 1 {
		d.onward()
	}
	for d.view().Phase.ID != "fire" {
		d.onward()
	}
	d.sees("a fire again").press("108a").sees("> repeat 108").press("⎋a⏎").entered("repeat").reads("fires ball on 205")
}

func TestLookingAboutKeepsTheLine(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, theMill, s).press("107f205 ").sees("pgup/dn cards").press("⇞").sees("─ 101 1/28th Foot ─", "> fire 107 205")
		d.press("⇩").sees("─ 107 2/87th Foot ─").click("1er Dragons").sees("─ 210 1er Dragons ─", "> fire 107 205")
		d.press("Ⓞ206l1⏎").entered("loss 206 1").sees("back to fire 107 205").press("Ⓞ4⏎").entered("fire 107 205 4")
	})
}

func TestTheMouse(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, theMill, s).click("2/87th").sees("▸  107").mouse(tea.MouseButtonWheelUp, "Leval").sees("▸  101")
		d.click("Strength").sees("┏━ 101").click("2/87th").press("⏎").click("f fire").click("206  1/9e").click("within short")
		d.press("⏎").entered("fire 107 206 short").click("#1").sees("Typed", "Dice").click("The mill").lacks("Typed").sees("▸ #1")
		d.press("/").click("┃   210 1er").sees("▸  210")
	})
	ownDataFolder(t)
	launch(t, "", large).click("New battle").sees("1 of 3")
}

func TestTypingNarrowsTheMenu(t *testing.T) {
	d := play(t, theMill, small).press("107⏎dis").sees("▸   disorder").lacks("c charge").press("⏎⏎").entered("disorder 107")
	d.press("⏎f205 4⏎").entered("fire 107 205 4").press("⏎loss 1⏎").entered("loss 107 1")
}

func TestADoubledEnterDoesNotSwallowTheNextEntry(t *testing.T) {
	d := play(t, theMill, small).press("107l1⏎⏎").sees("type to narrow the list")
	d.press("101f205 4⏎").entered("fire 101 205 4")
}

func TestOptionalWordsDoNotCoverARefusal(t *testing.T) {
	d := play(t, theMill, small).press("107f205 4 ").sees("enfilade")
	d.press("⌫⌫999 ").sees("✗").lacks("enfilade")
}
