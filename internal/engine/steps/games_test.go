package steps_test

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

// These are the design targets for the two house games. go test -v -run Target prints the figures.

var houseGames = map[string]float64{"handfuls": 40, "aides": 25} // and the men to a point in each

func pair(t testing.TB, rules, blue, red string, options ...string) *enginetest.Battle {
	t.Helper()
	units := enginetest.Units("101 Blue "+blue, "102 Blue men=9000", "201 Red "+red, "202 Red men=9000") + enginetest.Generals("1 Blue")
	return enginetest.New(t, rules, units, options...)
}

func routs(id forces.UnitID) func(*engine.State) bool {
	return func(s *engine.State) bool { return s.Unit(id).Morale == rulebook.Routed || s.Unit(id).Gone() }
}

// stands is a unit that has been neither routed nor driven back, which would have disordered it.
func stands(id forces.UnitID) func(*engine.State) bool {
	return func(s *engine.State) bool { return !routs(id)(s) && !s.Unit(id).Disordered }
}

func between(t *testing.T, what string, got, least, most float64) {
	t.Helper()
	t.Logf("FIGURE %s: %.3f", what, got)
	if got < least || got > most+1e-9 || math.IsNaN(got) {
		t.Errorf("%s: %.3f, want from %v to %v", what, got, least, most)
	}
}

func inContact(s *engine.State) bool { return s.InCharge(101) }

// afterMelee is a chance over all the worlds, with the melee fought in those where the charge has gone in.
func afterMelee(w enginetest.Worlds, holds func(*engine.State) bool) float64 {
	reached, halted := w.Split(inContact)
	return reached.Then("melee 101").Tested(201).Chance(holds) + halted.Chance(holds)
}

func TestTargetsForCharges(t *testing.T) {
	for rules := range houseGames {
		for _, horse := range []string{"light-cavalry", "heavy-cavalry"} {
			charge := func(before, circumstance string) enginetest.Worlds {
				b := pair(t, rules, "men=400 type="+horse, "men=600")
				b.Do(before)
				return b.Exactly().Then("charge 101 201 long"+circumstance, "react 201 stand")
			}
			breaks := func(w enginetest.Worlds) float64 { return afterMelee(w, routs(201)) / w.Chance(inContact) }
			what := rules + ": " + horse
			between(t, what+" against a square, which stands", afterMelee(charge("form 201 square", ""), stands(201)), 0.9, 1)
			between(t, what+" against disordered foot, which breaks", breaks(charge("disorder 201", "")), 0.7, 1)
			between(t, what+" in the flank, which breaks", breaks(charge("form 201 line", " flank")), 0.7, 1)
		}
		b := pair(t, rules, "men=600 formation=column", "men=600 grade=veteran")
		fired := b.Exactly().Then("charge 101 201 short", "react 201 fire").Tested(101)
		between(t, rules+": the veteran line stands", afterMelee(fired, stands(201)), 0.6, 1)
	}
}

func TestTargetsForFire(t *testing.T) {
	for rules, men := range houseGames {
		between(t, rules+": men lost to a volley", men*pair(t, rules, "men=600", "men=600").Mean("fire 101 201 short"), 25, 70)
		b := pair(t, rules, "guns=6", "men=600")
		between(t, rules+": canister over ball", b.Mean("fire 101 201 short canister")/b.Mean("fire 101 201 long"), 2, math.Inf(1))
	}
}

// Two equal lines trade close volleys until one is shaken or routs. Those still going after eight turns are counted
// both as losing nothing and as losing everything, which brackets the median.
func TestTargetForADuel(t *testing.T) {
	for rules := range houseGames {
		loser := func(s *engine.State) *forces.Unit {
			if u := s.Unit(101); u.Morale != rulebook.Steady {
				return u
			}
			return s.Unit(201)
		}
		var ended []enginetest.Worlds
		going := pair(t, rules, "men=600", "men=600").Exactly()
		for range 8 {
			for _, volley := range [][2]string{{"fire 101 201 short", "reform 101"}, {"fire 201 101 short", "reform 201"}} {
				over, rest := going.Then(volley[0]).Tested(101, 201).Split(func(s *engine.State) bool { return loser(s).Morale != rulebook.Steady })
				ended, going = append(ended, over), rest.Then(volley[1])
			}
		}
		open, least, most := going.Chance(func(*engine.State) bool { return true }), 100.0, 100.0
		for percent := 100; percent > 0; percent-- {
			sure := 0.0
			for _, over := range ended {
				sure += over.Chance(func(s *engine.State) bool { return loser(s).LostPercent() <= percent })
			}
			if sure > 0.5 {
				most = float64(percent)
			}
			if sure+open > 0.5 {
				least = float64(percent)
			}
		}
		between(t, rules+": median loss on giving way, at least", least, 15, 45)
		between(t, rules+": and at most", most, 15, 45)
	}
}

func TestTargetThatAdvantagesNeverHurt(t *testing.T) {
	for rules := range houseGames {
		measure := func(unit string, lines ...string) []float64 {
			b := pair(t, rules, unit, "men=600")
			b.Do(append(lines, "loss 101 3")...)
			chance := func(line string, outcome rulebook.Outcome) float64 {
				p, _ := cmp.Or(b.Odds(line)[outcome], new(big.Rat)).Float64()
				return p
			}
			return []float64{
				b.Mean("fire 101 201 4"), -b.Mean("fire 201 101 4"), -chance("melee 201 101", "won"), chance("melee 101 201", "won"),
				chance("morale 101", "passed"), -chance("charge 101 201 short", "falters"),
			}
		}
		better := func(what string, worse, best []float64) {
			for i := range worse {
				if best[i] < worse[i]-1e-9 {
					t.Errorf("%s: %s makes the odds worse: %v against %v", rules, what, best, worse)
				}
			}
		}
		grades := []string{"conscript", "militia", "regular", "veteran", "elite"}
		for i, grade := range grades[1:] {
			better(grade, measure("men=600 grade="+grades[i]), measure("men=600 grade="+grade))
		}
		for men := 200; men < 2000; men += 200 {
			better(fmt.Sprint(men+200, " men"), measure(fmt.Sprint("men=", men)), measure(fmt.Sprint("men=", men+200)))
		}
		for _, line := range []string{"mark 101 cover", "mark 101 building", "attach 1 101"} {
			better(line, measure("men=600"), measure("men=600", line))
		}
	}
}

func TestHandfulsFire(t *testing.T) {
	b := pair(t, "handfuls", "men=600", "men=600")
	equal(t, "no hit: three dice that each go home one time in four", b.Odds("fire 101 201 long")["0"], big.NewRat(27, 64))
	outcome(t, b, "fire 101 201 long roll=4,3,5,3,4", "1")
	outcome(t, b, "fire 101 201 long roll=4,5,1,1,3", "2")
	equal(t, "at three hits", []any{b.Track(201, "hits"), b.Unit(201).Morale, b.Unit(201).Losses()}, []any{3, rulebook.Shaken, 3})
	outcome(t, b, "rally 201 roll=4", "rallied")
	equal(t, "with one rallied off", []any{b.Track(201, "hits"), b.Unit(201).Morale}, []any{2, rulebook.Steady})
	b.Do("set 201 hits 5")
	outcome(t, b, "morale 201 roll=4,4", "retired") // 8, less two excess hits
}

// An average general has a leadership of 8, and a line moves 6".
func TestHandfulsCommand(t *testing.T) {
	for roll, want := range map[string]rulebook.Outcome{"4,5": "0", "4,4": "1", "3,4": "1", "3,3": "2", "2,3": "3", "6,6,1": "blunder"} {
		b := pair(t, "handfuls", "men=600 command=Left", "men=600")
		outcome(t, b, "command Left roll="+roll, want)
		if moves, _ := strconv.Atoi(string(want)); moves > 0 {
			equal(t, "the move", *b.Do("move 101").Distance, rulebook.Distance(6*moves))
		} else {
			b.Refused("move 101", "no moves")
		}
	}
}

func TestAidesAreSpentAndBrigadesHesitate(t *testing.T) {
	b := enginetest.New(t, "aides", armies, "dice=table")
	b.Do("aides roll=4,1,3,1,1,1", "post Left urge") // a die for each of two brigades, and one for an average general
	b.Refused("post Right hasten", "no aide left")
	b.Do("next")
	outcome(t, b, "obey Left roll=2,3", "obeys")
	outcome(t, b, "obey Right roll=2", "hesitates")
	b.Do("obey roll=6,6", "initiative roll=3,4,3,4", "next")
	equal(t, "first, after one brigade has hesitated", b.State.First, french)
	b.Refused("charge 103 201 short", "hesitates")
	equal(t, "half a move", *b.Do("move 103").Distance, 7.5)
	outcome(t, b, "charge 101 201 short roll=1,2,3,4", "falters")
	equal(t, "owed", b.Owed(), nil)
	outcome(t, b, "charge 201 102 short roll=6,6,2,3", "daunts") // 12 against 5, and 2 for elite drill
	outcome(t, b, "fire 203 103 short roll=3,4", "3")            // the last column
}

var published = []string{"system7", "morale-napoleon", "bertonian"}

func TestTheOptionsAreOffUnlessAskedFor(t *testing.T) {
	for _, rules := range published {
		if b := pair(t, rules, "men=600", "men=600"); b.State.Rules.HasWritten() {
			t.Errorf("a game of %s keeps written rules that it does not use", rules)
		}
	}
}

func TestAmmunition(t *testing.T) {
	for _, rules := range published {
		b := pair(t, rules, "guns=6", "men=9000", "ammunition=true")
		b.Do("fire 101 202 short", "fire 101 202 short canister", "fire 201 102 short")
		equal(t, rules+": rounds left", []int{b.Track(101, "ammunition"), b.Track(101, "canister"), b.Track(201, "ammunition")}, []int{11, 3, 9})
		b.Do("set 202 morale steady")
		full := b.Mean("fire 101 202 short")
		b.Do("set 101 ammunition 3", "set 101 canister 0")
		if low := b.Mean("fire 101 202 short"); low >= full {
			t.Errorf("%s: a low battery does %v, and a full one %v", rules, low, full)
		}
		b.Refused("fire 101 202 short canister", "out of canister")
		b.Do("set 101 ammunition 0")
		b.Refused("fire 101 202 short", "out of ammunition")
		b.Do("next turn force", "resupply 101")
		equal(t, rules+": resupplied", []int{b.Track(101, "ammunition"), b.Track(101, "canister")}, []int{12, 4})
		b.Refused("fire 101 202 short", "being resupplied")
	}
}

func TestGunsOutOfCanisterMeetAChargeWithBall(t *testing.T) {
	b := pair(t, "morale-napoleon", "men=600", "guns=6", "ammunition=true")
	b.Do("set 201 canister 0", "charge 101 201 short", "react 201 fire")
	equal(t, "ball left", b.Track(201, "ammunition"), 11)
}

func TestFatigueRisesAndFalls(t *testing.T) {
	b := pair(t, "system7", "men=400 type=light-cavalry", "men=600 formation=square", "fatigue=true")
	b.Do("order 101 charge", "charge 101 201 15", "react 201 fire roll=1,1")
	equal(t, "blown before its melee", in(b, 101, "blown"), false)
	b.Do("melee 101 roll=6,6,3,3") // a draw
	equal(t, "a charge or a volley, and a melee", []any{b.Track(101, "fatigue"), b.Track(201, "fatigue"), in(b, 101, "blown")}, []any{3, 3, true})
	b.Do("move 102 8", "move 202 6", "next turn force")
	equal(t, "a run, and a march", []int{b.Track(102, "fatigue"), b.Track(202, "fatigue")}, []int{1, 0})
	b.Do("next turn")
	equal(t, "after a turn's rest", []any{b.Track(101, "fatigue"), in(b, 101, "blown")}, []any{1, false})
}

func TestAFreshReserveMatters(t *testing.T) {
	for _, rules := range published {
		measure := func(line string) []float64 {
			b := pair(t, rules, "men=600 formation=column", "men=600", "fatigue=true")
			b.Do(line)
			won, _ := b.Odds("melee 101 201")["won"].Float64()
			passed, _ := b.Odds("morale 201")["passed"].Float64()
			return []float64{-won, passed, b.Mean("fire 201 101 short"), b.Mean("move 201")}
		}
		fresh, tired := measure("set 201 fatigue 0"), measure("set 201 fatigue 5")
		worn := measure(fmt.Sprint("loss 201 ", map[bool]int{true: 9, false: 4}[rules == "system7"]))
		t.Logf("FIGURE %s: a column beats a fresh line %.2f, a tired one %.2f, and one 30%% down %.2f", rules, -fresh[0], -tired[0], -worn[0])
		for i, what := range []string{"melee", "morale", "fire", "movement"} {
			if tired[i] >= fresh[i] || i == 0 && worn[i] >= fresh[i] {
				t.Errorf("%s: in %s, fresh %v, tired %v and worn %v", rules, what, fresh[i], tired[i], worn[i])
			}
		}
	}
}
