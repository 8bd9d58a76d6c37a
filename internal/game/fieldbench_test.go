package game

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/survey"
	"s7tui/internal/engine/system7"
	"s7tui/internal/field"
	"s7tui/internal/game/newgame"
)

// BenchmarkFieldQuery takes each pair of enemies at Barrosa in turn, however far apart.
func BenchmarkFieldQuery(b *testing.B) {
	g, err := Scratch(newgame.Settings{Scenario: "barrosa", Rules: "system7", Field: forces.OnScreen})
	check(b, err)
	s, optics := g.state, system7.Drill().Optics(g.state)
	var pairs [][2]*field.Piece
	for one := range s.Board.All() {
		for other := range s.Board.All() {
			if one.Army != other.Army {
				pairs = append(pairs, [2]*field.Piece{one, other})
			}
		}
	}
	b.Run("sight", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			optics.Sees(s, pairs[i%len(pairs)][0], pairs[i%len(pairs)][1])
		}
	})
	b.Run("path", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			survey.Charging{Unit: pairs[i%len(pairs)][0], Target: pairs[i%len(pairs)][1], Arc: 45}.Best(s)
		}
	})
}

// facingLines writes two armies in rows of fifty battalions, each pair of rows 20 cm apart, and ten to a brigade.
func facingLines(b *testing.B, units int) string {
	const row = 50
	var toml strings.Builder
	fmt.Fprintf(&toml, "rules = 'system7'\n[field]\nwidth = %d\ndepth = %d\n[[side]]\nname = 'Blue'\n[[side]]\nname = 'Red'\n", 10*row+10, 45*units/2/row+45)
	for i := range units {
		army, n := 2*i/units, i%(units/2)
		fmt.Fprintf(&toml, "[[unit]]\nid = %d\nside = '%s'\ncommand = 'Brigade %d'\nname = 'Regiment %d'\nmen = 640\nformation = 'line'\nat = [%d, %d]\n",
			firstUnit+i, []string{"Blue", "Red"}[army], i/perBrigade, i, 10+10*(n%row), 30+45*(n/row)+20*army)
	}
	path := filepath.Join(b.TempDir(), "lines.toml")
	check(b, os.WriteFile(path, []byte(toml.String()), 0o600))
	return path
}

// BenchmarkFieldTurn plays one turn in which every unit moves, then fires, and takes any test that it owes.
func BenchmarkFieldTurn(b *testing.B) {
	for _, units := range []int{200, 2000} {
		b.Run(fmt.Sprint(units), func(b *testing.B) {
			scenario := facingLines(b, units)
			for b.Loop() {
				b.StopTimer()
				g, err := Scratch(newgame.Settings{Scenario: scenario, Seed: new(uint64(1)), Field: forces.OnScreen})
				check(b, err)
				b.StartTimer()
				playFieldTurn(b, g)
				b.ReportMetric(float64(g.Entries()), "entries")
			}
		})
	}
}

func playFieldTurn(b *testing.B, g *Game) {
	for g.state.Turn == 1 {
		verbs := g.state.Rules.Phase(g.state.Phase).Verbs
		for _, u := range slices.Collect(g.state.Units()) {
			if slices.Contains(verbs, generic.VerbMove) {
				do(b, g, fmt.Sprint("move ", u.ID))
			}
			if !slices.Contains(verbs, generic.VerbFire) {
				continue
			}
			if targets := g.state.Book.Field.Shots(g.state, g.state.Unit(u.ID)); len(targets) > 0 {
				do(b, g, fmt.Sprint("fire ", u.ID, " ", targets[0].Unit))
			}
		}
		for _, o := range g.state.DueNow() {
			if _, owed := g.state.Owes(o.Duty, o.Unit); owed && !o.Optional {
				do(b, g, g.state.StepFor(o).Line)
			}
		}
		do(b, g, "next")
	}
}
