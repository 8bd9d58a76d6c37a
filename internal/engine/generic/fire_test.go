package generic_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"s7tui/internal/engine/events"
	"s7tui/internal/enginetest"
	"s7tui/rulesets"
)

func TestVolley(t *testing.T) {
	for _, c := range []struct {
		line, target string
		owed         []string
	}{
		{"fire 101 201 5 roll=3,3", "28 steady", nil},                               // 7: 7.5% of 30
		{"fire 101 201 5 roll=4,4", "27 steady", []string{"morale 201"}},            // 9: 10.5%; a tenth is lost
		{"fire 101 201 5 roll=6,6", "25 steady disordered", []string{"morale 201"}}, // 13: 17%; a sixth is lost
		{"fire 101 201 5.5 roll=4,4", "28 steady", nil},                             // long, 6: 6%
		{"fire 101 201 10 cover roll=1,2", "30 steady", nil},                        // -1: nothing
		{"fire 101 201 5 moved=full roll=3,3", "29 steady", nil},                    // 4: 3%
		{"fire 104 201 40 roll=3,4", "28 steady", nil},                              // 7: 9% of 18
		{"fire 104 201 20 canister roll=3,4", "27 steady", []string{"morale 201"}},  // twice that
	} {
		t.Run(c.line, func(t *testing.T) {
			b := battle(t, "fire")
			b.Do(c.line)
			stands(t, b, 201, c.target)
			owes(t, b, c.owed...)
		})
	}
}

func TestFireIsRefused(t *testing.T) {
	b := battle(t, "fire")
	b.Refused("fire 101 201 10.5 roll=3,3", "out of range")
	b.Refused("fire 104 201 21 canister roll=3,3", "out of range")
	b.Refused("fire 101 201 5 canister roll=3,3", "no guns")
	b.Refused("fire 101 201 5", "roll 2d6 for 101's fire")
	b.Refused("fire 101 201 5 roll=3", "too few dice")
	b.Refused("fire 101 201 5 roll=1,1,1", "too many dice")
	b.Refused("fire 101 201 5 roll=7,1", "cannot roll 7")
	b.Do("limber 104", "rout 102", "remove 202")
	b.Refused("fire 104 201 5 roll=3,3", "cannot fire while limbered")
	b.Refused("fire 102 201 5 roll=3,3", "is routed")
	b.Refused("fire 101 202 5 roll=3,3", "not on the table")
	stands(t, b, 201, "30 steady")
}

// 30 SP with its first volley: 2-4 take 1 SP, 5-6 take 2, 7-8 take 3, 9-10 take 4 and 11-12 take 5.
const firstVolley = "map[1:1/6 2:1/4 3:11/36 4:7/36 5:1/12]"

func TestOrderOfFireChangesNoOdds(t *testing.T) {
	b := battle(t, "fire")
	equal(t, "odds", odds(b, "fire 201 101 5"), firstVolley)
	b.Do("fire 101 201 5 roll=6,6")
	stands(t, b, 201, "25 steady disordered")
	equal(t, "the reply's odds", odds(b, "fire 201 101 5"), firstVolley)
	equal(t, "a second volley's odds", odds(b, "fire 102 201 5"), firstVolley)

	b.Do("next", "morale 201 roll=6,6", "next turn")
	b.To("fire")
	r := b.Do("fire 201 101 5 roll=4,4") // 7: 7.5% of 25
	modified(t, r, "disordered", -2)
	equal(t, "loss", r.Outcome, "2")
}

func TestVolleyNeverProfitsFromItsOwnDisorder(t *testing.T) {
	// System 7 has no modifier for a disordered target, so this game is given one.
	rules, err := rulesets.Files.ReadFile("system7.toml")
	if err != nil {
		t.Fatal(err)
	}
	rules = append(rules, `
[table.fire.modifier.ragged]
label = "disordered target"
value = 2
when.target.disordered = true
`...)
	path := filepath.Join(t.TempDir(), "ragged.toml")
	if err := os.WriteFile(path, rules, 0o600); err != nil {
		t.Fatal(err)
	}
	b := enginetest.New(t, path, armies, "dice=table")
	b.To("fire")
	b.Do("fire 101 201 5 roll=6,6")
	stands(t, b, 201, "25 steady disordered")
	modified(t, b.Do("fire 102 201 5 roll=1,1"), "disordered target", 0)
	b.Do("next", "morale 201 roll=6,6", "next turn")
	b.To("fire")
	modified(t, b.Do("fire 102 201 5 roll=1,1"), "disordered target", 2)
}

func TestUnitShotDownStillFires(t *testing.T) {
	b := battle(t, "fire")
	b.Do("loss 201 26")
	equal(t, "loss", b.Happens("fire 101 201 5 roll=6,6", b.Befalls(events.Destroyed, 201)).Outcome, "4")
	equal(t, "the reply", b.Do("fire 201 101 5 roll=6,6").Outcome, "1") // 17% of 4
	owes(t, b)
	b.Do("next")
	b.Refused("fire 201 101 5 roll=6,6", "not on the table")
}

func TestLossesInOnePhaseAddUp(t *testing.T) {
	b := battle(t, "fire")
	b.Do("fire 101 201 5 roll=3,3")
	owes(t, b)
	b.Do("fire 102 201 5 flank roll=3,3") // 9: 3 more, 5 of 30
	stands(t, b, 201, "25 steady disordered")
	owes(t, b, "morale 201")
	b.Do("next")
	modified(t, b.Do("morale 201 roll=6,6"), "attacked in the flank", -1)
}

func TestWornUnitTestsForAnyLoss(t *testing.T) {
	b := battle(t, "fire")
	b.Do("loss 201 4", "fire 101 201 5 roll=1,1")
	owes(t, b)
	b.Do("loss 202 5", "fire 102 202 5 roll=1,1") // 6 of 30
	owes(t, b, "morale 202")
}

func TestWholeCommandFires(t *testing.T) {
	b := battle(t, "fire")
	said := enginetest.Text(b.Do("fire Left 201 5 roll=6,6,6,6"))
	stands(t, b, 201, "20 steady disordered")
	equal(t, "times that the test is announced", strings.Count(said, "owes a morale test"), 1)
	equal(t, "times that the disorder is announced", strings.Count(said, "is disordered"), 1)

	b.Warns("fire Right 202 40 roll=3,4", "Passed over: out of range: 103")
	stands(t, b, 202, "28 steady")
	b.Warns("fire 104 202 40 roll=1,1", "already fired")
}
