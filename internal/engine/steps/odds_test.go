package steps_test

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/odds"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

func shooting(dice int) string {
	return fmt.Sprintf(`
[track.hits]
[action.fire]
step = [
  { name = "hit", dice = %d, succeed = 4, reroll = "failures" },
  { name = "unsaved", dice = "hit", fail = 4, add = { target.hits = "unsaved" } },
]`, dice)
}

func fighting(dice int) string {
	return fmt.Sprintf(`
[track.hits]
[action.melee]
step = [
  { both = true, name = "hit", dice = %d, succeed = 4 },
  { both = true, name = "taken", dice = "their.hit", fail = 4 },
  { outcome = "taken < their.taken ? 'won' : taken > their.taken ? 'lost' : 'drawn'" },
  { both = true, add = { unit.hits = "taken" } },
]`, dice)
}

// byBruteForce enters a line with every run of dice that it can ask for.
func byBruteForce(t *testing.T, b *enginetest.Battle, line string) map[rulebook.Outcome]*big.Rat {
	t.Helper()
	totals, c := map[rulebook.Outcome]*big.Rat{}, b.Command(line)
	var try func(dice []int, chance *big.Rat, more, sides int)
	try = func(dice []int, chance *big.Rat, more, sides int) {
		for face := 1; more > 0 && face <= sides; face++ {
			try(append(slices.Clip(dice), face), new(big.Rat).Mul(chance, big.NewRat(1, int64(sides))), more-1, sides)
		}
		if more > 0 {
			return
		}
		c.Luck = luck.Luck{Dice: dice}
		result, err := engine.Decide(b.State, c, nil)
		switch missing, short := luck.IsMissingLuck(err); {
		case short:
			try(dice, chance, missing.Dice.Count, missing.Dice.Sides)
		case err != nil:
			t.Fatal(err)
		default:
			totals[result.Outcome] = new(big.Rat).Add(chance, cmp.Or(totals[result.Outcome], new(big.Rat)))
		}
	}
	try(nil, big.NewRat(1, 1), 0, 0)
	return totals
}

func TestOddsAgreeWithBruteForce(t *testing.T) {
	for _, c := range []struct{ name, written, line string }{
		{"a reroll and saves", shooting(2), "fire 101 201 3"},
		{"two firers", strings.ReplaceAll(shooting(1), "succeed", "die = 4, succeed"), "fire 101+102 201 3"},
		{"a melee", strings.ReplaceAll(fighting(2), "= 4 }", "= 2, die = 3 }"), "melee 101 201"},
		{"one reroll, and a natural", `[action.try]
step = [{ name = "hit", dice = 3, die = 4, succeed = 3, reroll = "failures", rerolls = 1, natural.top = 4, outcome = "hit + 10 * top" }]`, "try 101"},
		{"the best die, an early end and a name used twice", `[action.try]
step = [
  { name = "n", dice = 2, die = 4, read = "best" }, { when = "n == 4", result = "stop", end = "action" },
  { when = "n < 3", name = "n", dice = "n + 1", read = "worst" }, { outcome = "n > 2 ? 'high' : 'low'" },
]`, "try 101"},
		{"a state that an earlier firer sets", `[track.hits]
shaken = "hits >= 1"
[action.fire]
step = [{ name = "hit", dice = "target.shaken ? 3 : 2", die = 3, succeed = 3, add = { target.hits = "hit" } }]`, "fire 101+102+103 201 3"},
		{"an outcome read from the effects", `[track.hits]
most = 3
[action.melee]
step = [
  { both = true, name = "hit", dice = 2, die = 3, add = { target.hits = "hit - 2" } },
  { both = true, when = "unit.hits < target.hits", result = "won" }, { when = "unit.hits == target.hits", result = "drawn" },
]`, "melee 101 201"},
	} {
		b := club(t, c.written)
		want, every := byBruteForce(t, b, c.line), map[rulebook.Outcome]*big.Rat{}
		err := engine.Branches(b.State, b.Command(c.line), func(r engine.Result, chance *big.Rat) {
			every[r.Outcome] = new(big.Rat).Add(chance, cmp.Or(every[r.Outcome], new(big.Rat)))
		})
		equal(t, c.name, fmt.Sprint(b.Odds(c.line)), fmt.Sprint(want))
		equal(t, c.name+", a branch at a time", fmt.Sprint(every, err), fmt.Sprint(want, nil))
	}
}

// A die hits three times in four with its reroll, and half the hits are saved.
func TestOddsOfALargePool(t *testing.T) {
	b := club(t, shooting(40))
	all := new(big.Rat).SetFrac(new(big.Int).Exp(big.NewInt(3), big.NewInt(40), nil), new(big.Int).Lsh(big.NewInt(1), 120))
	equal(t, "the mean", b.Mean("fire 101 201 3"), 15)
	equal(t, "all forty", b.Odds("fire 101 201 3")["40"].String(), all.String())
}

func BenchmarkOdds(b *testing.B) {
	for _, c := range [][3]string{{"40-dice", shooting(40), "fire 101 201 3"}, {"20-against-20", fighting(20), "melee 101 201"}} {
		b.Run(c[0], func(b *testing.B) {
			battle := club(b, c[1])
			command := battle.Command(c[2])
			for b.Loop() {
				if _, err := odds.Of(battle.State, command); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
