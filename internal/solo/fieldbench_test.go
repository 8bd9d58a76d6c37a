package solo_test

import (
	"testing"
	"time"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/solo"
	"s7tui/internal/solo/tactics"
)

// BenchmarkBattle fights Barrosa, and replays the same entries through Decide. The first battles are left out, since
// they are when the rules are learnt.
func BenchmarkBattle(b *testing.B) {
	opening := unattended(b, "barrosa", "system7", forces.OnScreen, 1)
	var fighting, replaying time.Duration
	battle := func(seed uint64) {
		s := opening.Clone()
		s.Seed = seed
		again, dice := s.Clone(), &luck.Generator{Seed: seed, Position: s.Position}
		var entries []engine.Command
		start := time.Now()
		if _, err := solo.TacticsOf(s).Fight(s, nil, func(c engine.Command, _ engine.Result, _ error) { entries = append(entries, c) }); err != nil {
			b.Fatal(err)
		}
		fighting += time.Since(start)
		for _, army := range s.Armies {
			if err := again.Apply(solo.Planned.Effect(forces.OfSide(army.Side), "")); err != nil {
				b.Fatal(err)
			}
		}
		start = time.Now()
		for _, c := range entries {
			r, err := engine.Quietly(again, c, dice)
			if err != nil || again.Apply(r.Effects...) != nil {
				b.Fatal(c.Verb, err)
			}
		}
		replaying += time.Since(start)
	}
	seed := uint64(0)
	for ; seed < 100; seed++ {
		battle(seed)
	}
	for fighting, replaying = 0, 0; b.Loop(); seed++ {
		battle(seed)
	}
	b.ReportMetric(fighting.Seconds()*1000/float64(b.N), "ms/battle")
	b.ReportMetric(float64(fighting)/float64(replaying), "×replay")
}

// BenchmarkHard times each of the hard opponent's first six turns, with its moves and fire. Run it once to a process,
// so that the first turn includes learning the rules, as it does in a real game.
func BenchmarkHard(b *testing.B) {
	for _, scenario := range []string{"barrosa", "albuera"} {
		b.Run(scenario, func(b *testing.B) {
			s := unattended(b, scenario, "system7", forces.OnScreen, 1)
			if err := s.Apply(tactics.Skilled.Effect(forces.OfSide("French"), tactics.Hard)); err != nil {
				b.Fatal(err)
			}
			const turns = 6
			var first, longest, all time.Duration
			for turn := 1; turn <= turns; turn++ {
				start := time.Now()
				if _, err := solo.Fight(s, func() bool { return s.Turn > turn }); err != nil {
					b.Fatal(err)
				}
				if took := time.Since(start); turn == 1 {
					first = took
				} else {
					longest, all = max(longest, took), all+took
				}
			}
			b.ReportMetric(first.Seconds(), "s/first-turn")
			b.ReportMetric(all.Seconds()/(turns-1), "s/later-turn")
			b.ReportMetric(longest.Seconds(), "s/longest-later")
		})
	}
}
