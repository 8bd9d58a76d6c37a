package bertonian_test

import (
	"math/big"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/odds"
	"s7tui/internal/enginetest"
)

// fullPack puts the hands back, so that odds do not depend on the deal.
func fullPack(t *testing.T, lines ...string) *enginetest.Battle {
	t.Helper()
	b := open(t)
	for _, line := range lines {
		b.Do(line)
	}
	b.State.Pack = luck.Pack{}
	return b
}

// stands is the exact chance that a unit is not routed by an entry and the test that it then owes.
func stands(t *testing.T, b *enginetest.Battle, line string, id forces.UnitID) float64 {
	t.Helper()
	total := new(big.Rat)
	err := engine.Branches(b.State, b.Command(line), func(r engine.Result, chance *big.Rat) {
		after := b.State.Fork()
		if err := after.Apply(r.Effects...); err != nil {
			t.Fatal(err)
		}
		if _, owed := after.Owes(generic.OweMorale, id); !owed {
			total.Add(total, chance)
			return
		}
		odds, err := odds.Of(after, engine.Command{Verb: "morale", Units: []forces.UnitID{id}})
		if err != nil {
			t.Fatal(err)
		}
		if odds[0].Outcome == "passed" {
			total.Add(total, new(big.Rat).Mul(chance, odds[0].Chance))
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	p, _ := total.Float64()
	t.Logf("%s: %d stands %.1f%%", line, id, 100*p)
	return p
}

func TestAssaultTargets(t *testing.T) {
	for _, c := range []struct {
		before      []string
		line        string
		unit        forces.UnitID
		least, most float64
	}{
		{nil, "melee 106 203", 203, 0.9, 1},
		{nil, "melee 106 201 flank", 201, 0, 0.3},
		{nil, "melee 106 202 flank", 202, 0, 0.3},
		{[]string{"disorder 202"}, "melee 106 202", 202, 0, 0.3},
		{[]string{"disorder 203"}, "melee 106 203", 203, 0, 0.3},
		// Even with no help from its volley.
		{nil, "melee 202 105", 105, 0.6, 1},
	} {
		if p := stands(t, fullPack(t, c.before...), c.line, c.unit); p < c.least || p > c.most {
			t.Errorf("%v %s: stands %.3f, want %g to %g", c.before, c.line, p, c.least, c.most)
		}
	}
}

func TestFireTargets(t *testing.T) {
	b := fullPack(t)
	if men := 50 * b.Mean("fire 101 201 short"); men < 25 || men > 70 {
		t.Errorf("a volley costs %.1f men", men)
	}
	if canister, ball := b.Mean("fire 107 201 10 canister"), b.Mean("fire 107 201 40"); ball == 0 || canister < 2*ball {
		t.Errorf("canister %.2f, ball %.2f", canister, ball)
	}
}

// Two lines fire by turns, each volley and test off a full pack, until one routs.
func TestFirefightTarget(t *testing.T) {
	const figures = 12
	chance := func(r *big.Rat) float64 { p, _ := r.Float64(); return p }
	volley := map[int]float64{}
	for outcome, p := range fullPack(t).Odds("fire 101 201 short") {
		volley[int(outcome[0]-'0')] = chance(p)
	}
	var passes [figures + 1]float64
	b := fullPack(t)
	for lost := 1; lost < figures; lost++ {
		b.Do("loss 201 1")
		if p, ok := b.Odds("morale 201")["passed"]; ok {
			passes[lost] = chance(p)
		}
	}
	var gaveWay [figures + 1]float64
	standing := map[[2]int]float64{{}: 1} // by the losses of the next target and of the firer
	for range 100 {
		next := map[[2]int]float64{}
		for lost, p := range standing {
			for hits, q := range volley {
				now, holds := min(figures, lost[0]+hits), 1.0
				if hits > 0 {
					holds = passes[now]
				}
				gaveWay[now] += p * q * (1 - holds)
				next[[2]int{lost[1], now}] += p * q * holds
			}
		}
		standing = next
	}
	median := 0
	for sum := gaveWay[0]; sum < 0.5; sum += gaveWay[median] {
		median++
	}
	t.Logf("median loss %d of %d", median, figures)
	if percent := 100 * median / figures; percent < 15 || percent > 45 {
		t.Errorf("the median loss is %d%%", percent)
	}
}

func TestAdvantagesNeverHurt(t *testing.T) {
	for _, line := range []string{"fire 101 201 short", "melee 106 201"} {
		plain := stands(t, fullPack(t), line, 201)
		for name, p := range map[string]float64{
			"cover":     stands(t, fullPack(t), line+" cover", 201),
			"a general": stands(t, fullPack(t, "attach Leval 201"), line, 201),
		} {
			if p < plain {
				t.Errorf("%s: %s lowers the odds from %.3f to %.3f", line, name, plain, p)
			}
		}
		if weaker := stands(t, fullPack(t, "loss 201 1"), line, 201); weaker > plain {
			t.Errorf("%s: a weaker unit stands more often", line)
		}
	}
	if stands(t, fullPack(t), "melee 202 105", 105) < stands(t, fullPack(t), "melee 202 101", 101) {
		t.Error("veterans stand less often than regulars")
	}
}

func BenchmarkAssaultOdds(b *testing.B) {
	battle := enginetest.New(b, "bertonian", armies)
	for b.Loop() {
		battle.Odds("melee 101 201")
	}
}
