package ui

import (
	"testing"

	"s7tui/internal/ui/battle"
)

func TestEveryEntryKeyWaitsWhileABattleIsWatched(t *testing.T) {
	ownDataFolder(t)
	d := launch(t, "", small).press("↓↓⏎⏎")
	for _, a := range battle.Bindings() {
		if a.Verb != "" {
			d.press(" ").lacks("You are watching").press(a.Keys[0]).reads("You are watching: space goes on, and p takes over the battle from here.")
		}
	}
}
