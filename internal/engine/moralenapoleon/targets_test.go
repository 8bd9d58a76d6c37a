package moralenapoleon_test

import (
	"maps"
	"math/big"
	"slices"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

const enemyLine = "201 French men=600"

// play calls visit with every state that an entry and all that it leaves owed can lead to, and its exact chance.
func play(t *testing.T, s *engine.State, c engine.Command, p float64, visit func(*engine.State, float64)) {
	t.Helper()
	err := engine.Branches(s, c, func(r engine.Result, chance *big.Rat) {
		after := s.Fork()
		if err := after.Apply(r.Effects...); err != nil {
			t.Fatal(err)
		}
		q, _ := chance.Float64()
		if due := slices.DeleteFunc(after.DueNow(), func(o engine.Owed) bool { return o.Optional }); len(due) > 0 {
			play(t, after, engine.Command{Verb: s.Settling(due[0]).Verb, Units: []forces.UnitID{due[0].Unit}}, p*q, visit)
		} else {
			visit(after, p*q)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

func chanceThat(t *testing.T, b *enginetest.Battle, line string, holds func(*forces.Unit) bool) (total float64) {
	t.Helper()
	play(t, b.State, b.Command(line), 1, func(s *engine.State, p float64) {
		if holds(s.Unit(101)) {
			total += p
		}
	})
	return total
}

func stands(u *forces.Unit) bool { return !u.Disordered }
func breaks(u *forces.Unit) bool { return u.Morale == rulebook.Routed }

func between(t *testing.T, what string, got, least, most float64) {
	t.Helper()
	t.Logf("TARGET %s: %.3g", what, got)
	if got < least || got > most+1e-9 {
		t.Errorf("%s: %.3g, want %g to %g", what, got, least, most)
	}
}

func TestChargeTargets(t *testing.T) {
	for _, cavalry := range []string{"202", "203"} {
		charge := "charge " + cavalry + " 101 3 roll=5,5"
		b := field(t)
		b.Do("form 101 square", charge)
		between(t, "a square stands", chanceThat(t, b, "react 101 stand", stands), 0.9, 1)
		b = field(t)
		b.Do("disorder 101", charge)
		between(t, "Unformed infantry breaks", chanceThat(t, b, "react 101 stand", breaks), 0.7, 1)
		b = field(t)
		b.Do(charge + " flank")
		between(t, "outflanked infantry breaks", chanceThat(t, b, "react 101 stand", breaks), 0.7, 1)
	}
	b := duel(t, foot+" grade=veteran", column)
	b.Do("charge 201 101 2 roll=5,5")
	between(t, "a veteran line stands", chanceThat(t, b, "react 101 fire", stands), 0.6, 1)
}

func TestFireTargets(t *testing.T) {
	b := duel(t, foot, enemyLine)
	between(t, "men lost to a volley", b.Mean("fire 101 201 short")*b.State.Rules.Scale.Men, 25, 70)
	for _, battery := range []string{"guns=6 calibre=6", "guns=6 calibre=8", "guns=6 calibre=12", "guns=8 calibre=6", "guns=8 calibre=12"} {
		b := duel(t, "101 British type=foot-artillery "+battery, enemyLine)
		between(t, "canister over long ball, "+battery, b.Mean("fire 101 201 long canister")/b.Mean("fire 101 201 long"), 2, 20)
	}
}

// Two lines fire by turns, re-forming when they may, until one routs.
func TestFirefightTarget(t *testing.T) {
	type position [2]struct{ strength, since int }
	type branch struct {
		state  *engine.State
		chance float64
	}
	b := duel(t, foot, enemyLine)
	ids, losses := [2]forces.UnitID{101, 201}, map[int]float64{}
	live := map[position]branch{{}: {b.State, 1}}
	enter := func(line string) {
		c, next := b.Command(line), map[position]branch{}
		keep := func(s *engine.State, p float64) {
			var key position
			for i, id := range ids {
				u := s.Unit(id)
				if breaks(u) || u.Gone() {
					losses[u.LostPercent()] += p
					return
				}
				key[i].strength = u.Strength()
				if u.Disordered {
					key[i].since = u.Stamp("disordered").Turn
				}
			}
			next[key] = branch{s, next[key].chance + p}
		}
		for _, at := range live {
			if len(c.Units) > 0 && engine.Unable(at.state, b.State.Book.Procedure(c.Verb), at.state.Unit(c.Units[0]), forces.Referee) != nil {
				keep(at.state, at.chance)
			} else {
				play(t, at.state, c, at.chance, keep)
			}
		}
		live = next
	}
	for range 12 {
		for _, line := range []string{"form 101 line", "fire 101 201 1", "form 201 line", "fire 201 101 1", "next turn"} {
			enter(line)
		}
	}
	below := 0.0
	for _, loss := range slices.Sorted(maps.Keys(losses)) {
		below += losses[loss]
		if below >= 0.5 {
			between(t, "median % lost by the line that gives way", float64(loss), 15, 45)
			return
		}
	}
	t.Errorf("only %.2f of firefights end in 12 turns", below)
}

func TestAdvantagesNeverHurt(t *testing.T) {
	// merits is how 101 fares at shooting, under fire, in a test and in melee. More is better.
	merits := func(unit string, lines ...string) []float64 {
		b := enginetest.New(t, "morale-napoleon", enginetest.Units(unit, enemyLine)+enginetest.Generals("1 British"), "dice=table")
		b.Do(lines...)
		p := func(line string, outcome rulebook.Outcome) (chance float64) {
			if odds := b.Odds(line)[outcome]; odds != nil {
				chance, _ = odds.Float64()
			}
			return chance
		}
		return []float64{
			b.Mean("fire 101 201 1"), -b.Mean("fire 201 101 1"), p("morale 101", "passed"), -p("morale 101", "routed"),
			p("melee 101 201", "won"), -p("melee 101 201", "lost"),
		}
	}
	grade := func(g string) []float64 { return merits(foot + " grade=" + g) }
	for name, ladder := range map[string][][]float64{
		"grade":    {grade("conscript"), grade("militia"), grade("regular"), grade("veteran"), grade("elite")},
		"strength": {merits("101 British men=200"), merits(foot), merits("101 British men=1200")},
		"cover":    {merits(foot), merits(foot, "mark 101 cover"), merits(foot, "mark 101 building")},
		"general":  {merits(foot), merits(foot, "attach 1 101")},
	} {
		for i, better := range ladder[1:] {
			for j, worse := range ladder[i] {
				if better[j] < worse {
					t.Errorf("%s, step %d: merit %d falls from %.3g to %.3g", name, i+1, j, worse, better[j])
				}
			}
		}
	}
}
