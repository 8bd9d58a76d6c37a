package sim_test

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
	"s7tui/internal/sim"
)

func fight(t testing.TB, s sim.Settings) *sim.Summary {
	t.Helper()
	run, err := sim.Prepare(s)
	if err != nil {
		t.Fatal(err)
	}
	summary, err := run.Fight(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

func asJSON(t *testing.T, s *sim.Summary) string {
	t.Helper()
	data, err := json.Marshal(s)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAnyNumberOfCoresGivesTheSameSummary(t *testing.T) {
	for _, rules := range []string{"system7", "bertonian", "handfuls"} {
		s := sim.Settings{Scenario: "quick:small", Rules: rules, Games: 4, Seed: 3, Turns: 5, Jobs: 1}
		one := asJSON(t, fight(t, s))
		s.Jobs = 4
		if four := asJSON(t, fight(t, s)); one != four {
			t.Errorf("%s: one core gives\n%s\nand four\n%s", rules, one, four)
		}
	}
}

func TestSplitRunsAddUp(t *testing.T) {
	part := func(seed uint64, games int) *sim.Summary {
		return fight(t, sim.Settings{Scenario: "skirmish", Skills: []string{"french=rush"}, Swap: true, Seed: seed, Games: games})
	}
	whole, a, b := part(10, 8), part(10, 3), part(13, 5)
	if whole.Entries == 0 || whole.Entries != a.Entries+b.Entries || whole.Wins["French"] != a.Wins["French"]+b.Wins["French"] ||
		whole.SkillWins["rush"] != a.SkillWins["rush"]+b.SkillWins["rush"] {
		t.Errorf("the whole is\n%s\nand its parts\n%s\n%s", asJSON(t, whole), asJSON(t, a), asJSON(t, b))
	}
	if whole.SkillWins["rush"]+whole.SkillWins["normal"]+whole.Draws != 8 {
		t.Errorf("wins by skill are %v, with %d draws", whole.SkillWins, whole.Draws)
	}
}

func TestAnEvenSeedSwapsTheSkills(t *testing.T) {
	swapped := fight(t, sim.Settings{Scenario: "skirmish", Skills: []string{"french=stand"}, Swap: true, Seed: 2, Games: 1})
	plain := fight(t, sim.Settings{Scenario: "skirmish", Skills: []string{"british=stand"}, Seed: 2, Games: 1})
	if swapped.Entries != plain.Entries || swapped.Losses["French"] != plain.Losses["French"] ||
		swapped.SkillWins["stand"] != plain.Wins["British"] || swapped.SkillWins["normal"] != plain.Wins["French"] {
		t.Errorf("swapped gives\n%s\nand the same typed out\n%s", asJSON(t, swapped), asJSON(t, plain))
	}
}

func TestAKeptGameIsTheOneThatWasCounted(t *testing.T) {
	for _, rules := range []string{"system7", "morale-napoleon", "bertonian", "handfuls", "aides"} {
		t.Run(rules, func(t *testing.T) {
			s := sim.Settings{Scenario: "quick:small", Rules: rules, Games: 1, Seed: 6, Skills: []string{"blue=rush"}, Swap: true, Keep: t.TempDir()}
			summary := fight(t, s)
			g, err := game.Read(filepath.Join(s.Keep, "quick-6.s7"))
			if err != nil {
				t.Fatal(err)
			}
			story, err := g.Story(forces.Referee)
			if err != nil || !g.FoughtOut() {
				t.Fatalf("it has no verdict: %v", err)
			}
			for _, army := range story.Chapters[len(story.Chapters)-1].Armies {
				men := 0
				for u := range g.View(forces.Referee).Units() {
					if u.Side == army.Side {
						men += u.Men
					}
				}
				if got, want := summary.Losses[army.Side].Median, 100*float64(army.MenLost)/float64(men); got < want-0.06 || got > want+0.06 {
					t.Errorf("%s lost %g%% in the summary and %.2f%% in the file", army.Side, got, want)
				}
			}
			if _, err := sim.Prepare(s); err == nil || !strings.Contains(err.Error(), "never overwritten") {
				t.Errorf("keeping it again gives %v", err)
			}
		})
	}
}

func TestAStoppedRunIsItsFirstGames(t *testing.T) {
	s := sim.Settings{Scenario: "skirmish", Games: sim.MaxGames / 10, Jobs: 2}
	run, err := sim.Prepare(s)
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		for done := 0; done < 5 && ctx.Err() == nil; done, _ = run.Progress() {
			runtime.Gosched()
		}
		stop()
	}()
	stopped, err := run.Fight(ctx)
	if err != nil || stopped.Games >= s.Games {
		t.Fatalf("it was not stopped: %v", err)
	}
	if s.Games, stopped.Asked = stopped.Games, stopped.Games; s.Games > 0 && asJSON(t, stopped) != asJSON(t, fight(t, s)) {
		t.Errorf("stopping gave %s", asJSON(t, stopped))
	}
}

func TestAgainstFightsTheSameSeeds(t *testing.T) {
	tired := map[rulebook.OptionID]string{"fatigue": "true"}
	s := sim.Settings{Scenario: "skirmish", Games: 3, Options: map[rulebook.OptionID]string{"Fatigue": "false"}, Against: &sim.Variant{Options: tired}}
	alone := sim.Settings{Scenario: "skirmish", Games: 3, Options: tired}
	if got, want := asJSON(t, fight(t, s).Against), asJSON(t, fight(t, alone)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAFileCalledQuickWins(t *testing.T) {
	t.Chdir(t.TempDir())
	file := "name = 'Mine'\n[[unit]]\nside = 'A'\nname = 'a'\nmen = 500\n[[unit]]\nside = 'B'\nname = 'b'\nmen = 500\n"
	if err := os.WriteFile("quick.toml", []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	if s := fight(t, sim.Settings{Scenario: "quick", Games: 1}); s.Scenario != "Mine" || !s.NoOwnLimit || s.TurnLimit != sim.UsualTurns {
		t.Errorf("got %s", asJSON(t, s))
	}
}

func TestWhatCannotBeSimulated(t *testing.T) {
	for want, s := range map[string]sim.Settings{
		"only keeps the books":    {Rules: "tracker"},
		"nothing to swap":         {Swap: true},
		`British or French, not`:  {Skills: []string{"prussian=hard"}},
		`did you mean "hard"`:     {Skills: []string{"hrad"}},
		"say which side":          {Skills: []string{"hard", "easy"}},
		"too large to count":      {Seed: 1<<64 - 1},
		`has no option "gravity"`: {Against: &sim.Variant{Options: map[rulebook.OptionID]string{"gravity": "true"}}},
	} {
		s.Scenario, s.Games = "barrosa", 2
		if _, err := sim.Prepare(s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWilsonsInterval(t *testing.T) {
	// With z² = 3.8415: for 0 of 10 the top is z²/(10+z²); for 50 of 100 the half-width is z√(25+z²/4)/(100+z²).
	for counts, want := range map[[2]int]sim.Rate{{0, 10}: {0, 0, 27.8}, {10, 10}: {100, 72.2, 100}, {50, 100}: {50, 40.4, 59.6}, {0, 0}: {0, 0, 100}} {
		if got := sim.RateOf(counts[0], counts[1]); got != want {
			t.Errorf("%v gives %v, want %v", counts, got, want)
		}
	}
}

func TestPercentilesAreInterpolated(t *testing.T) {
	if got, want := sim.SpreadOf([]float64{40, 10, 30, 20}), (sim.Spread{Median: 25, P10: 13, P90: 37, Min: 10, Max: 40}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAChangeIsMeasuredSeedBySeed(t *testing.T) {
	// The differences are 1 and 3, 18 times each: mean 2, variance 36/35, standard error √(1/35) = 0.169.
	from, to := slices.Repeat([]float64{10, 50}, 18), slices.Repeat([]float64{11, 53}, 18)
	if got, want := sim.ChangeOf(from, to), (sim.Change{From: 30, To: 32, By: 2, Low: 1.7, High: 2.3, Real: true}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if sim.ChangeOf(from[:1], to[:1]).Real {
		t.Error("one game is taken for proof")
	}
}

func TestPairsThatAllAgreeLeaveSomeDoubt(t *testing.T) {
	// With half a game gained and half lost among 38 + 2, the half-width is z√1/40.
	won := slices.Repeat([]float64{100}, 38)
	if got, want := sim.RateChangeOf(won, won), (sim.Change{From: 100, To: 100, Low: -4.9, High: 4.9}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhereRealLossesFall(t *testing.T) {
	losses := []float64{10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20}
	for lost, want := range map[int]sim.Fall{99: sim.BelowAll, 105: sim.Low, 150: sim.Within, 195: sim.High, 201: sim.AboveAll} {
		if got := sim.Place(roster.History{Men: 1000, Lost: lost}, losses).Falls; got != want {
			t.Errorf("%d in 1000 is %s, want %s", lost, got, want)
		}
	}
}

func BenchmarkBattle(b *testing.B) {
	for _, scenario := range []string{"barrosa", "quick"} {
		b.Run(scenario, func(b *testing.B) {
			b.ReportAllocs()
			fight(b, sim.Settings{Scenario: scenario, Games: b.N, Jobs: 1})
		})
	}
}
