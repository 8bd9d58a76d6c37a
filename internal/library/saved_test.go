package library

import "testing"

func TestGameNamesFromOtherSystems(t *testing.T) {
	for name, want := range map[string]bool{"night.s7": true, "NIGHT.S7": true, "._night.s7": false, "night.s7.lock": false} {
		if got := isGameName(name); got != want {
			t.Errorf("%s: listed %t, want %t", name, got, want)
		}
	}
}
