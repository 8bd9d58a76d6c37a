package quick_test

import (
	"bytes"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
	"s7tui/internal/library"
	"s7tui/internal/quick"
	"s7tui/internal/roster"
	"s7tui/internal/roster/ground"
	"s7tui/internal/rules"
)

func maker(t *testing.T, spec quick.Spec) *quick.Maker {
	t.Helper()
	m, err := quick.NewMaker(spec)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func battle(t *testing.T, m *quick.Maker, seed uint64) *roster.Scenario {
	t.Helper()
	s, err := m.Battle(seed)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEveryBattleBeginsWithNothingToWarnOf(t *testing.T) {
	for _, ruleSet := range rules.Names() {
		for _, size := range quick.Sizes {
			for _, kind := range quick.Kinds {
				t.Run(fmt.Sprint(ruleSet, "/", size, "/", kind), func(t *testing.T) {
					m := maker(t, quick.Spec{Size: size, Kind: kind, Rules: ruleSet})
					tooLarge := ruleSet == "bertonian" && size == quick.Large // it is meant for 16 a side, and rightly says so
					for seed := range uint64(12) {
						s := battle(t, m, seed)
						setup, warnings, err := s.Muster(m.Rules(), nil)
						if err != nil {
							t.Fatalf("seed %d: %v", seed, err)
						}
						remarks, err := ground.Lay(&setup, s, m.Rules(), forces.OnScreen)
						if warnings = append(warnings, remarks.Warnings()...); err != nil || warnings != nil && !tooLarge {
							t.Fatalf("seed %d: %v %q", seed, err, warnings)
						}
					}
					path := filepath.Join(t.TempDir(), "made.toml")
					if err := library.SaveScenario(path, battle(t, m, 99)); err != nil {
						t.Fatal(err)
					}
					if c := library.Check(path); !c.OK || len(c.Warnings) > 0 && !tooLarge {
						t.Errorf("check finds %v %q", c.Problems, c.Warnings)
					}
				})
			}
		}
	}
}

func TestAnyTwoNationsCanMeet(t *testing.T) {
	for _, nation := range quick.Nations {
		m := maker(t, quick.Spec{Size: quick.Large, Nations: [2]quick.Nation{nation, nation}})
		for seed := range uint64(40) {
			battle(t, m, seed)
		}
		path := filepath.Join(t.TempDir(), "made.toml")
		if err := library.SaveScenario(path, battle(t, m, 1)); err != nil {
			t.Fatal(err)
		}
		if c := library.Check(path); !c.OK {
			t.Errorf("%s: check finds %v", nation, c.Problems)
		}
	}
}

func TestASeedGivesOneBattle(t *testing.T) {
	m := maker(t, quick.Spec{})
	first := battle(t, m, 5).TOML()
	if bytes.Equal(first, battle(t, m, 6).TOML()) || !bytes.Equal(first, battle(t, m, 5).TOML()) {
		t.Error("the battle does not follow from the seed")
	}
}

func TestStrengthsDifferButAreFairOnAverage(t *testing.T) {
	const seeds = 300
	for kind, want := range map[quick.Kind]float64{quick.Meeting: 1, quick.Attack: 2.0 / 3, quick.Defence: 1.5} {
		for _, size := range quick.Sizes {
			m := maker(t, quick.Spec{Size: size, Kind: kind})
			var men [2]float64
			units, reserves, strengths := 0, 0, map[int]bool{}
			for seed := range uint64(seeds) {
				s, total, held := battle(t, m, seed), 0, false
				for _, u := range s.Units {
					if u.Side == s.Sides[1].Name {
						men[1] += float64(u.Men)
						continue
					}
					units, total, held = units+1, total+u.Men, held || u.Hidden || u.Arrives > 0
				}
				men[0], strengths[total] = men[0]+float64(total), true
				if held {
					reserves++
				}
			}
			if ratio := men[1] / men[0]; math.Abs(ratio/want-1) > 0.06 {
				t.Errorf("%s %s: the north has %.2f of the south's men, want %.2f", size, kind, ratio, want)
			}
			if mean := float64(units) / seeds; kind != quick.Defence && math.Abs(mean-float64(size.Units())) > 1 {
				t.Errorf("%s %s: %.1f units a side", size, kind, mean)
			}
			if len(strengths) < 30 || reserves < seeds/3 || reserves > seeds*2/3 {
				t.Errorf("%s %s: %d different strengths, and reserves in %d of %d", size, kind, len(strengths), reserves, seeds)
			}
		}
	}
}

func TestTheDefenderStandsReadyOnTheObjectives(t *testing.T) {
	for _, size := range quick.Sizes {
		m := maker(t, quick.Spec{Size: size, Kind: quick.Attack})
		for seed := range uint64(50) {
			s := battle(t, m, seed)
			for _, o := range s.Objectives {
				nearest := math.Inf(1)
				for _, u := range s.Units {
					if u.Side != "Defender" || u.Hidden || u.Arrives > 0 {
						continue
					}
					nearest = min(nearest, math.Hypot(u.At[0]-o.At[0], u.At[1]-o.At[1]))
					if u.Formation == "column" || u.Formation == "limbered" {
						t.Fatalf("%s, seed %d: %s is in %s", size, seed, u.Name, u.Formation)
					}
				}
				// A battalion in line reaches at least 3 cm to each side of its middle, and holds within 6.
				if o.Holder != "Defender" || nearest > 9 {
					t.Fatalf("%s, seed %d: %s is held by %q from %.1f cm", size, seed, o.Name, o.Holder, nearest)
				}
			}
		}
	}
}

func TestAHiddenReserveIsOutOfSightAsTheBattleBegins(t *testing.T) {
	for _, kind := range []quick.Kind{quick.Meeting, quick.Attack} {
		m, hidden, seen := maker(t, quick.Spec{Kind: kind}), 0, 0
		for seed := range uint64(60) {
			s := battle(t, m, seed)
			g, err := game.Scratch(newgame.Settings{Made: s, MadeFor: m.Rules(), Field: forces.OnScreen})
			if err == nil {
				_, err = g.Do(forces.Referee, "next")
			}
			if err != nil {
				t.Fatal(err)
			}
			for _, u := range s.Units {
				if u.Hidden {
					hidden, seen = hidden+1, seen+1
				}
			}
			for u := range g.View(forces.Referee).Units() {
				if u.Hidden {
					seen--
				}
			}
		}
		// A unit at the end of the row may be seen round the end of the ridge.
		if hidden == 0 || seen > hidden/10 {
			t.Errorf("%s: %d of %d hidden units are seen at once", kind, seen, hidden)
		}
	}
}

func TestTheBriefingNamesNoTroops(t *testing.T) {
	s := battle(t, maker(t, quick.Spec{}), 3)
	for _, u := range s.Units {
		if told := s.Briefing + s.Summary; strings.Contains(told, u.Name) || strings.Contains(told, u.Command) {
			t.Errorf("it gives away %s of %s", u.Name, u.Command)
		}
	}
}

func TestReadName(t *testing.T) {
	want := quick.Spec{Size: quick.Large, Kind: quick.Attack, Nations: [2]quick.Nation{quick.French, quick.Russian}}
	if got, ours, err := quick.ReadName("Quick:attack:French,russian:large"); got != want || !ours || err != nil {
		t.Errorf("got %v, %v, %v", got, ours, err)
	}
	if _, ours, _ := quick.ReadName("quickly"); ours {
		t.Error("quickly is taken for a generated battle")
	}
	for _, name := range []string{"quick:huge", "quick:", "quick:small:large", "quick:french,martian", "quick:french,british,russian"} {
		if _, _, err := quick.ReadName(name); err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}
