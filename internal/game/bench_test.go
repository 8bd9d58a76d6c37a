package game

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// campaign saves a game of 2,000 units and 20,000 entries: volleys, morale tests and changes of formation.
func campaign(b *testing.B) string {
	b.Helper()
	const perSide, entries = 1000, 20_000
	var toml strings.Builder
	toml.WriteString("name = 'Campaign'\nrules = 'system7'\n[[side]]\nname = 'French'\n[[side]]\nname = 'British'\n")
	for i := range 2 * perSide {
		fmt.Fprintf(&toml, "[[unit]]\nid = %d\nside = '%s'\nname = 'Battalion %d'\nstrength = 36\nformation = 'line'\n",
			1000+i, []string{"French", "British"}[i/perSide], i)
	}
	scenario := filepath.Join(b.TempDir(), "campaign.toml")
	check(b, os.WriteFile(scenario, []byte(toml.String()), 0o600))
	g, err := Scratch(Settings{Scenario: scenario, Seed: new(uint64(1))})
	check(b, err)
	for i := 0; g.Entries() < entries; i++ {
		firer := 1000 + i%perSide
		target := firer + perSide
		do(b, g, fmt.Sprintf("form %d line force", firer), fmt.Sprintf("fire %d %d long force", firer, target),
			fmt.Sprintf("morale %d force", target), fmt.Sprintf("form %d column force", firer))
	}
	check(b, g.SaveAs(filepath.Join(b.TempDir(), "campaign.s7")))
	check(b, g.Close())
	return g.Path()
}

func BenchmarkLargeGame(b *testing.B) {
	path := campaign(b)
	b.Run("open", func(b *testing.B) {
		b.ReportAllocs()
		var g *Game
		for b.Loop() {
			var err error
			g, err = Open(path)
			check(b, err)
			check(b, g.Close())
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-kept")
		runtime.KeepAlive(g)
	})
	b.Run("entry and undo", func(b *testing.B) {
		g, err := Open(path)
		check(b, err)
		for b.Loop() {
			do(b, g, "loss 1000 1", "undo")
		}
		check(b, g.Close())
	})
}
