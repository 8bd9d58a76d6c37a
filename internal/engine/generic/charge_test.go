package generic_test

import (
	"testing"

	"s7tui/internal/rulebook"
)

func TestChargeIsDeclaredOrFallsShort(t *testing.T) {
	b := battle(t, "charges")
	equal(t, "outcome", b.Says("charge 102 202 8.5", "moves 8 cm of the 8.5 cm").Outcome, "short")
	owes(t, b)
	equal(t, "outcome", b.Do("charge 101 201 8").Outcome, "declared")
	owes(t, b, "react 201")
	b.Refused("charge 101 202 4", "already charging")
	b.Refused("charge 201 102 4", "must first react")
	b.Refused("charge 104 202 1", "artillery")
	b.Refused("react 202 stand", "no charge to answer")
	b.Says("react 201 stand", "Move 101 into contact")
	owes(t, b, "melee 101")
	b.To("melee")
	equal(t, "card", b.Card(201, "Charged"), "by 101 Foot, in contact")
	modified(t, b.Do("melee 101 roll=3,3,3,3"), "impetus", 1)
	owes(t, b)
}

func TestStandAndFire(t *testing.T) {
	t.Run("the charge comes on", func(t *testing.T) {
		b := battle(t, "charges")
		b.Do("charge 101 201 6")
		equal(t, "loss", b.Says("react 201 fire roll=3,3", "Move 101 into contact").Outcome, "2")
		modified(t, b.Do("melee 101 roll=3,3,3,3"), "met the charge with a volley", 1)
	})
	t.Run("the charge is stopped", func(t *testing.T) {
		b := battle(t, "charges")
		b.Do("charge 101 201 6")
		b.Do("react 201 fire roll=4,4,2,2") // 3 SP; then 4 against 5
		stands(t, b, 101, "27 shaken disordered")
		owes(t, b)
	})
	t.Run("the test is owed at once", func(t *testing.T) {
		b := battle(t, "charges")
		b.Do("charge 101 201 6")
		b.Says("react 201 fire roll=4,4", "If 101 passes its test, move it into contact")
		b.Refused("next", "101 owes a morale test")
		b.Do("morale 101 roll=1,1")
		stands(t, b, 101, "27 routed disordered")
		owes(t, b)
	})
	t.Run("guns use canister", func(t *testing.T) {
		b := battle(t, "charges")
		b.Do("charge 201 104 6")
		equal(t, "loss", b.Do("react 104 fire roll=3,4").Outcome, "3") // twice 9% of 18
	})
}

func TestSquare(t *testing.T) {
	for distance, haste := range map[string]int{"8": 0, "7": -2} {
		b := battle(t, "charges")
		b.Do("charge 103 201 "+distance, "react 201 square")
		equal(t, "formation", b.Unit(201).Formation, rulebook.Square)
		r := b.Do("melee 103 roll=3,3,3,3")
		modified(t, r, "square against horse", 8)
		modified(t, r, "square formed in haste", haste)
		equal(t, "outcome", r.Outcome, "lost")
		// However badly beaten, horse rides away from foot. It loses 10% or 15% of 20 SP, scaled by 30/40.
		equal(t, "fall-back", *r.Distance, 12)
		stands(t, b, 103, "18 steady disordered")
		owes(t, b, "morale 103")
	}
	b := battle(t, "charges")
	b.Do("disorder 201", "charge 103 201 10", "charge 101 203 5")
	b.Refused("react 201 square", "disordered and cannot form square")
	b.Refused("react 203 square", "cannot form square")
}

func TestEvade(t *testing.T) {
	b := battle(t, "charges") // foot evades 8 cm, and light horse reaches 24 + 6
	b.Do("charge 103 201 23")
	equal(t, "distance", *b.Do("react 201 evade").Distance, 8)
	owes(t, b)
	b.Do("charge 203 101 16")
	b.Do("react 101 evade")
	owes(t, b, "melee 203")
	modified(t, b.Do("melee 203 roll=1,1,6,6"), "taken in the flank or rear", -3)
	b.Do("charge 202 104 4")
	b.Refused("react 104 evade", "unlimbered")
}

func TestCounterCharge(t *testing.T) {
	for _, line := range []string{"melee 103 roll=3,3,3,3", "melee 203 roll=3,3,3,3"} {
		b := battle(t, "charges")
		b.Do("charge 103 203 20")
		b.Says("react 203 counter", "move it half way to 103", "Move 103 into contact")
		owes(t, b, "melee 103")
		b.To("melee")
		equal(t, "both have impetus, so the outcome", b.Do(line).Outcome, "drawn")
		stands(t, b, 103, "19 steady disordered") // both recoil, whichever is named
		stands(t, b, 203, "19 steady disordered")
		equal(t, "charges left", len(b.State.Charges), 0)
		owes(t, b)
	}
}

func TestCounterChargeGoesOnWhenTheChargeHalts(t *testing.T) {
	b := battle(t, "charges")
	b.Do("charge 103 203 20", "react 203 counter", "morale 103 roll=2,2")
	owes(t, b, "melee 203")
}

func TestChargeEndsWithItsTarget(t *testing.T) {
	b := battle(t, "charges")
	b.Do("charge 101 201 6")
	b.Says("rout 201", "101 takes the ground")
	owes(t, b)
	b.Says("charge 103 201 10", "Move 103 into contact") // routers have no reaction
	owes(t, b, "melee 103")
}

func TestSeveralChargersFightOneMelee(t *testing.T) {
	for _, line := range []string{"melee 101 roll=3,3,3,3", "melee 102 roll=3,3,3,3", "melee 201 roll=3,3,3,3"} {
		b := battle(t, "charges")
		b.Do("charge Left 201 6")
		owes(t, b, "react 201")
		b.Says("react 201 stand", "Move 101 into contact", "Move 102 into contact")
		b.To("melee")
		modified(t, b.Do(line), "twice as strong", 2) // with impetus, a margin of 3
		stands(t, b, 201, "27 steady disordered")
		stands(t, b, 101, "29 steady") // half of 4% of 30 each
		stands(t, b, 102, "29 steady")
		equal(t, "charges left", len(b.State.Charges), 0)
	}
}
