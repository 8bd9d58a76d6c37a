package ui

import (
	"testing"

	"s7tui/internal/game/newgame"
	"s7tui/internal/ui/kit"
)

func TestABertonianTurnIsPlayedWithSpaceAndEnter(t *testing.T) {
	atBothSizes(t, func(t *testing.T, s kit.Size) {
		d := play(t, newgame.Settings{Scenario: "barrosa", Rules: "bertonian"}, s)
		for _, card := range d.view().Hand("British") {
			d.sees("British hand", card.String()+"│")
		}
		d.onward()
		d.sees("French hand", d.view().Hand("French")[0].String()+"│")
		for entries := 0; d.view().Turn == 1; entries++ {
			if d.onward(); entries > 8 {
				t.Fatalf("the turn does not end:\n%s", d.text())
			}
		}
		if left := len(d.view().Hand("British")); left != 4 {
			t.Errorf("%d cards are left after a bid and an activation, want 4", left)
		}
	})
}
