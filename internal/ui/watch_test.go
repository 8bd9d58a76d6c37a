package ui

import "testing"

func TestEveryEntryKeyWaitsWhileABattleIsWatched(t *testing.T) {
	ownDataFolder(t)
	d := launch(t, "", small).press("↓⏎")
	for _, a := range Bindings() {
		if a.verb != "" {
			d.press(" ").lacks("You are watching").press(a.keys[0]).reads("You are watching: space goes on, and p takes over the battle from here.")
		}
	}
}
