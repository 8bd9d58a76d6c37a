package ui

import (
	"strings"
	"testing"
	"unicode"

	"s7tui/internal/game"
)

var skirmish = game.Settings{Scenario: "skirmish"}

func TestHelpExplainsEachScreenAndLeavesItAsItWas(t *testing.T) {
	ownDataFolder(t)
	check := func(d driver, key, want string) {
		t.Helper()
		before := d.text()
		d.press(key).reads(want)
		if after := d.press("⎋").text(); after != before {
			t.Fatalf("help changed the screen from\n%s\nto\n%s", before, after)
		}
	}
	for keys, want := range map[string]string{
		"": "New here?", "⏎": "A scenario is", "⏎⏎": "A rule set decides", "⏎⏎⏎": "Start begins", "G↑⏎": "Help · Import", "G⏎": "Pick what to begin",
	} {
		check(launch(t, "", small).press(keys), "?", want)
	}
	check(launch(t, "", small).press("G⏎↓⏎"), "Ⓕ", "The army editor")
	for keys, want := range map[string]string{
		"": "in the order of battle", "⇥": "on the card", "L": "in the log", "101f": "flank", ":": "The entry line", "101⏎": "Pick a row",
		"/": "pieces of a unit's name", "R": "Help · The recap", "A": "Help · The report", "101t⏎w": "Help · The workings",
		"C": "Help · Cards", "P": "Help · Phones", "S↓⏎": "Help · The curtain",
	} {
		check(play(t, skirmish, small).press(keys), "?", want)
	}
	check(play(t, skirmish, small).press(":note why?").sees("note why?"), "Ⓕ", "Help · note")
}

func TestRulesOpenAtWhatIsShown(t *testing.T) {
	for keys, want := range map[string]string{"101f201 long": "long range", "101f201 long⏎w": "long range", "202": "light-cavalry", "101f201 99": "musket"} {
		play(t, skirmish, small).press(keys+"Ⓡ").sees("For what you were looking at", want, "house")
	}
	d := play(t, skirmish, small).press("101f201 longⓇ").sees("By: -3", "When: long range")
	d.press("bounce-depth").sees("ball carries").lacks("long range").press("zz").sees("Nothing matches").press("⎋").sees("> fire 101 201 long")
}

func TestRulesKeepAnEnemysGradeSecret(t *testing.T) {
	play(t, skirmish, large).press("101Ⓡ").sees("veteran")
	d := play(t, skirmish, large).press("S↓↓⏎⏎").sees("French seat")
	for _, keys := range []string{"101", "201x101"} {
		for _, rule := range d.press(keys).battle().reference().here {
			if strings.Contains(rule.Name, "veteran") {
				t.Fatalf("after %s the French seat is shown %v", keys, rule)
			}
		}
	}
}

func TestASCIIFramesArePureAndAligned(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s size) {
		ownDataFolder(t)
		d := launchWith(t, Options{ASCII: true}, s)
		for _, key := range "?⎋⏎⏎⏎⏎107f205 4Ⓡ⎋⏎w⎋:note 大砲 Le\u0301ger ½ 🐎⏎C⎋A⎋?⎋P" {
			lines := strings.Split(d.press(string(key)).text(), "\n")
			for _, line := range lines {
				if len(lines) != s.h || len(line) != s.w || strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) {
					t.Fatalf("after %q, %q is not %d cells of ASCII:\n%s", key, line, s.w, d.text())
				}
			}
		}
		d.resize(small).sees("http://", "too small").resize(size{160, 60}).sees("##############")
	})
}
