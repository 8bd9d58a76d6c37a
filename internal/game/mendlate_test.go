package game

import (
	"slices"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

func TestAMendedChargeKeepsItsReaction(t *testing.T) {
	for _, lines := range [][]string{
		{"charge 213 102 4", "react 102 square", "fix 1 charge 213 102 14"},
		{"charge 213 102 14", "react 102 square", "strike 1", "fix 1 charge 213 102 14"},
		{"charge 213 102 14", "react 102 square", "fix 1 charge 213 101 14", "fix 1 charge 213 102 14"},
	} {
		m := mending(t, "system7", lines...)
		if c, _ := m.state.ChargeBy(213); c.Reaction != rulebook.FormSquare || c.Stage != engine.UnderWay || c.Distance != 14 {
			t.Errorf("after %q the charge is %+v", lines, c)
		}
		m.owes("melee 213")
	}
}

func TestStrikingPartOfAMoveKeepsTheRollAndGivesTheDistanceBack(t *testing.T) {
	m := mending(t, "morale-napoleon", "move 213 dist=3 roll=4,5", "move 213 dist=2", "strike 1")
	// Heavy cavalry reads the higher die: 5, less the 2 that stand.
	if got := do(t, m.Game, "move 213").Distance; *got != 3 {
		t.Errorf("it may move %v", *got)
	}
}

func TestABrigadesMoraleDoesNotDependOnTheOrderOfTwoStrikes(t *testing.T) {
	played := []string{"merge 102 103", "rout 101", "rout 103", "next turn", "set 103 strength 16", "next turn"}
	var spirits []forces.Spirit
	for _, strikes := range [][]string{{"strike 3", "strike 5"}, {"strike 5", "strike 3"}} {
		m := mending(t, "morale-napoleon", slices.Concat(played, strikes)...)
		spirits = append(spirits, m.state.Brigade(m.state.Unit(101).Brigade).Spirit)
	}
	// Only 101 is lost: 611 of about 2,100 men, which is short of the 35% at which a brigade wavers.
	if spirits[0] != forces.Firm || spirits[1] != forces.Firm {
		t.Errorf("the brigade is %v", spirits)
	}
}

func TestADetachedPartLosesADisorderThatIsStruck(t *testing.T) {
	m := mending(t, "system7", "disorder 101", "detach 101 counters=2 id=150", "strike 1")
	if m.state.Unit(101).Disordered || m.state.Unit(150).Disordered {
		t.Error("one of the two is still disordered")
	}
}

func TestACorrectionFollowsAUnitToAnotherCommand(t *testing.T) {
	m := mending(t, "bertonian", "loss 102 10", "detach 101", "assign 101 Wheatley", "fix 1 loss 101 2")
	// Of 12 figures 10 were left, so 5 went, and the 2 lost stayed behind with the other 5.
	if u := m.state.Unit(101); u.Full() != 7 || u.Strength() != 5 {
		t.Errorf("101 has %d of %d", u.Strength(), u.Full())
	}
}
