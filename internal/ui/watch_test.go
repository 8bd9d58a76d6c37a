package ui

import "testing"

func TestEveryEntryKeyWaitsWhileABattleIsWatched(t *testing.T) {
	ownDataFolder(t)
	d := launch(t, "", small).press("↓⏎")
	for _, a := range actionTable() {
		if a.run == nil && a.verb != "" {
			d.press(" ").lacks("You are watching").press(a.keys[0]).reads(onlyWatching)
		}
	}
}
