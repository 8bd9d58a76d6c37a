package ui

import (
	"strings"
	"testing"

	"s7tui/internal/game/newgame"
)

func TestAHeaderShortOfRoomKeepsThePhase(t *testing.T) {
	d := play(t, newgame.Settings{Scenario: "barrosa", Rules: "morale-napoleon"}, small).press("nn")
	if header, _, _ := strings.Cut(d.text(), "\n"); !strings.Contains(header, "Turn 1 · Second side") {
		t.Errorf("the header is %q", header)
	}
}

func TestAnOwedMeleeDoesNotAskForItsTarget(t *testing.T) {
	d := play(t, newgame.Settings{Scenario: "barrosa"}, small).press("n205c107 8⏎ st⏎nnn ")
	d.sees("> melee 205").lacks("The target").press("↓").sees("The target")
}

func TestOptionsAreNamedInWords(t *testing.T) {
	atHome(t, large, nil).click("New battle").press("⏎⏎").sees("Late reserves")
}

// Two dice that each pass on 5 or less both pass 25 times in 36.
func TestACardSpellsOutItsDice(t *testing.T) {
	play(t, newgame.Settings{Scenario: "barrosa", Rules: "morale-napoleon"}, large).press("206").
		sees("2d6, each 5 or less (69%)", "higher die, lower die sideways")
}
