package ui

import (
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game/newgame"
	"s7tui/internal/ui/kit"
)

func TestOnAFieldTheVerdictStaysAndSpacePlaysNoMore(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, newgame.Settings{Scenario: "barrosa", Field: forces.OnScreen}, s)
		d.press(":concede British⏎").entered("concede British").sees("The battle is over")
		d.press("n").entered("next").sees("A clear French victory", "The battle is over")
		before := d.game.Entries()
		if d.press(" "); d.game.Entries() != before {
			t.Errorf("space has entered %q", d.last().Line)
		}
	})
}

func TestOnAFieldTheOpponentsMovesStayInTheLog(t *testing.T) {
	settings := newgame.Settings{Scenario: "barrosa", Seed: new(uint64(3)), Field: forces.OnTable, Solo: []string{"French"}}
	d := play(t, settings, kit.Size{W: 120, H: 40}).press("nn ").entered("solo")
	d.lacks("what to enter for it").press("⎋").sees("Ruffin:", "sees only the plan").lacks("Orders given")
}
