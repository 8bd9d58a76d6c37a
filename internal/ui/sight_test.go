package ui

import (
	"testing"

	"s7tui/internal/game/newgame"
	"s7tui/internal/ui/kit"
)

var barrosa = newgame.Settings{Scenario: "barrosa"}

func TestSightIsAskedForPieceByPieceAndDrawn(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, barrosa, s).press("s⏎6 ⏎0 ⏎40 ⏎farm⏎⏎10⏎")
		d.sees("Line of sight", "V•", "███", "T~~", "ball shadow").reads("Sight is clear (published 10 C-E).")
		d.press("⎋sfrom=0 to=0 range=40 over=unit at=10⏎").lacks("•T").reads("Sight is blocked (published 10 H).")
		if d.game.Entries() != 0 {
			t.Error("a question about sight was logged")
		}
	})
}

func TestAChargeShowsOnTheChecklistAndBothCards(t *testing.T) {
	d := play(t, barrosa, large).press("n213c102 18⏎").sees("Charge 213→102 declared", "Charging  102 2/3rd Guards, declared")
	d.press(" sq⏎").sees("Charge 213→102 under way", "Charged   by 213 1er Dragons, under way")
	d.press("nn").sees("Charge 213→102 in contact")
}
