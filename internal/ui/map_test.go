package ui

import (
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game/newgame"
)

// BenchmarkMapFrame is the program's own share of a cursor key at Albuera, without the terminal's.
func BenchmarkMapFrame(b *testing.B) {
	for name, keys := range map[string][2]string{"roster": {"", "↓↓↓↓↑↑↑↑"}, "cursor": {"z", "→→→→←←←←"}} {
		b.Run(name, func(b *testing.B) {
			d := play(b, newgame.Settings{Scenario: "albuera", Field: forces.OnScreen}, large).press(keys[0])
			for n, round := 0, []rune(keys[1]); b.Loop(); n++ {
				d.press(string(round[n%len(round)]))
			}
		})
	}
}
