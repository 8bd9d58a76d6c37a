package game

import (
	"math"
	"math/big"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/game/newgame"
	"s7tui/internal/rulebook"
)

// chancy lists, for each rule set, entries at Barrosa that are left to chance: the last line of each.
var chancy = map[string][][]string{
	"system7": {
		{"fire 107 205 4"}, {"fire 110 205 30 shrapnel"}, {"fire 105+106 205 short"}, {"loss 205 12", "morale 205"},
		{"charge 205 107 9", "react 107 stand", "melee 205"}, {"charge 205 107 9", "react 107 fire"},
		{"rout 205", "rally 205"}, {"cross 107 wall"},
	},
	"morale-napoleon": {{"move 107"}, {"move 112 side turn"}, {"fire 110 205 short"}, {"charge 205 107 4"}, {"melee 205 107"}, {"morale 205"}},
	"bertonian":       {{"fire 107 205 4"}, {"melee 205 107"}, {"loss 205 5", "morale 205"}, {"cross 107 fence"}, {"loss 205 5", "rout 205", "rally 205"}},
}

func barrosa(t testing.TB, rules string, lines []string) (*Game, string) {
	t.Helper()
	g, err := Scratch(newgame.Settings{Scenario: "barrosa", Rules: rules, Seed: new(uint64(1))})
	if err != nil {
		t.Fatal(err)
	}
	last := len(lines) - 1
	for _, line := range lines[:last] {
		if _, err := g.Do(forces.Referee, line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return g, lines[last]
}

func TestOddsSumToOneAndAgreeWithSeededPlay(t *testing.T) {
	const plays = 2000
	for rules, cases := range chancy {
		for _, lines := range cases {
			g, line := barrosa(t, rules, lines)
			f, err := g.Odds(forces.Referee, line)
			if err != nil || len(f.Outcomes) < 2 {
				t.Fatalf("%s, %s: %v, %v", rules, line, f, err)
			}
			seen := map[rulebook.Outcome]float64{}
			c, err := g.parse(forces.Referee, line)
			check(t, err)
			for seed := range uint64(plays) {
				r, err := engine.Decide(g.state, c, &luck.Generator{Seed: seed})
				check(t, err)
				if r.Outcome == "" {
					r.Outcome = rulebook.Outcome(r.Distance.String())
				}
				seen[r.Outcome]++
			}
			sum := new(big.Rat)
			for _, o := range f.Outcomes {
				chance, _ := new(big.Rat).SetString(o.Fraction)
				sum.Add(sum, chance)
				// Four standard errors, and one play for the rarest outcomes.
				if got := seen[o.Outcome]; math.Abs(got-plays*o.P) > 4*math.Sqrt(plays*o.P*(1-o.P))+1 {
					t.Errorf("%s, %s: %s came up %v times in %d, against odds of %s", rules, line, o.Outcome, got, plays, o.Fraction)
				}
				delete(seen, o.Outcome)
			}
			if sum.String() != "1/1" || len(seen) > 0 {
				t.Errorf("%s, %s: the odds sum to %s and leave out %v", rules, line, sum, seen)
			}
		}
	}
}

func TestCardOddsCountOnlyUnseenCards(t *testing.T) {
	// 205 has 13 or 14 figures, so after losing 8 it passes on a card at or under what is left.
	g, line := barrosa(t, "bertonian", []string{"loss 205 8", "morale 205"})
	french := forces.Seat{Side: "French", Player: true}
	morale := g.state.Unit(205).Strength()
	for seat, seen := range map[forces.Seat][]forces.Side{forces.Referee: {"British", "French"}, french: {"French"}} {
		passes, cards := int64(4*morale), int64(52)
		for _, side := range seen {
			for _, card := range g.View(forces.Referee).Hand(side) {
				cards--
				if int(card.Rank) <= morale {
					passes--
				}
			}
		}
		f, err := g.Odds(seat, line)
		if want := big.NewRat(passes, cards).String(); err != nil || f.Outcomes[0].Fraction != want || f.Estimate != seat.Player {
			t.Errorf("%+v: %+v, %v; want a pass at %s", seat, f, err, want)
		}
	}
}

func TestOddsStopAtTheirLimit(t *testing.T) {
	g, line := barrosa(t, "system7", []string{"fire 101+102+103+105 201 4"})
	_, err := g.Odds(forces.Referee, line)
	wantError(t, err, "10000 branches")
}

func BenchmarkPreview(b *testing.B) {
	for _, rules := range []string{"system7", "morale-napoleon", "bertonian"} {
		for name, line := range map[string]string{"volley": "fire 107 205 short", "melee": "melee 205 107"} {
			b.Run(rules+"/"+name, func(b *testing.B) {
				g, _ := barrosa(b, rules, []string{line})
				for b.Loop() {
					if p, err := g.Preview(forces.Referee, line); err != nil || len(p.Odds.Outcomes) < 2 {
						b.Fatal(p, err)
					}
				}
			})
		}
	}
}
