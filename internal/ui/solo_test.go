package ui

import (
	"slices"
	"strings"
	"testing"

	"s7tui/internal/game/newgame"
)

// atCloseQuarters plays on until the French have their orders against 107.
func atCloseQuarters(t *testing.T, rules string) driver {
	d := play(t, newgame.Settings{Scenario: "barrosa", Rules: rules, Solo: []string{"French"}}, small)
	d.press(":answer Leval close 107⏎:answer Ruffin close 107⏎")
	for range 20 {
		if strings.Contains(d.text(), "Carry out") {
			return d
		}
		if d.onward(); strings.Contains(d.text(), "┏━ The solo opponent") {
			d.press("⎋").sees("Orders given")
		}
	}
	t.Fatalf("the opponent leaves nothing to enter:\n%s", d.text())
	return d
}

func TestSpaceListsWhatToEnterForTheOpponent(t *testing.T) {
	for _, rules := range []string{"system7", "morale-napoleon"} {
		d := atCloseQuarters(t, rules)
		first, phase := d.view().Errands()[0], d.view().Phase.ID
		d.press(" ").sees("To enter for the solo opponent").press("⏎").sees("> " + first.Line)
		for before := d.game.Entries(); d.game.Entries() == before; {
			d.press("⏎")
		}
		if slices.Contains(d.view().Errands(), first) || d.view().Phase.ID != phase {
			t.Errorf("%s: %q is still listed, or the phase has ended", rules, first.Line)
		}
	}
}

func TestTheOpponentsOrdersCanBePassedOver(t *testing.T) {
	atCloseQuarters(t, "morale-napoleon").press(" n⏎").entered("next")
	atCloseQuarters(t, "morale-napoleon").press("n").entered("next")
}

func TestTheOrderedTargetIsOfferedFirst(t *testing.T) {
	atCloseQuarters(t, "morale-napoleon").press("212f").sees("enter take 107")
}
