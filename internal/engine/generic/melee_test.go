package generic_test

import (
	"testing"

	"s7tui/internal/engine/events"
	"s7tui/internal/rulebook"
)

func TestMeleeRows(t *testing.T) {
	for _, c := range []struct {
		roll               string
		outcome            rulebook.Outcome
		attacker, defender string
		distance           rulebook.Distance
		owed               []string
	}{
		{"3,3,3,3", "drawn", "28 steady disordered", "28 steady", 4, nil},
		{"3,4,3,3", "drawn", "28 steady disordered", "28 steady", 4, nil},
		{"4,4,3,3", "won", "29 steady", "27 steady disordered", 6, []string{"morale 201", "pursue 101"}},
		{"3,3,5,5", "lost", "27 steady disordered", "29 steady", 6, []string{"morale 101", "pursue 201"}},
		{"5,6,3,3", "won", "29 steady", "22 routed disordered", 16, nil}, // 5 fall, and 3 of the other 25 surrender
	} {
		t.Run(c.roll, func(t *testing.T) {
			b := battle(t, "fire")
			r := b.Do("melee 101 201 roll=" + c.roll)
			equal(t, "outcome", r.Outcome, c.outcome)
			equal(t, "distance", *r.Distance, c.distance)
			stands(t, b, 101, c.attacker)
			stands(t, b, 201, c.defender)
			owes(t, b, c.owed...)
		})
	}
}

func TestEvenMeleeOdds(t *testing.T) {
	// Of 1,296 throws, 146 tie and 140 differ by one either way.
	b := battle(t, "fire")
	equal(t, "odds", odds(b, "melee 101 201"), "map[drawn:71/216 lost:145/432 won:145/432]")
	b.Refused("melee 101", "name the unit that it fights")
}

func TestFollowUpFightsAgainNextTurn(t *testing.T) {
	b := battle(t, "fire")
	modified(t, b.Do("melee 101 201 roll=4,4,3,3", "morale 201 roll=6,6"), "beaten in melee", -1)
	b.Do("pursue 101")
	owes(t, b, "melee 101")
	b.Do("next turn")
	b.Refused("next turn", "101 owes a melee with 201")
	b.To("melee")
	r := b.Do("melee 101 roll=3,3,3,3")
	modified(t, r, "impetus from following up", 1)
	modified(t, r, "disordered", -2)
	equal(t, "outcome", r.Outcome, "won")
}

func TestHorsePursuesRouters(t *testing.T) {
	b := battle(t, "charges")
	b.Do("charge 103 201 10", "react 201 stand")
	b.To("melee")
	equal(t, "distance", *b.Happens("melee 103 roll=4,3,3,3", b.Befalls(events.Routed, 201)).Distance, 16) // impetus 2 and open foot 2 make a margin of 5
	stands(t, b, 201, "22 routed disordered")
	equal(t, "card", b.Card(201, "Prisoners"), "3 SP of its losses")
	equal(t, "distance", *b.Do("pursue 103").Distance, 12)
	stands(t, b, 201, "19 routed disordered") // 15% of 20
	stands(t, b, 103, "20 steady disordered")
	b.Refused("pursue 103", "has not just won")
}

func TestPursuitMayBeDeclined(t *testing.T) {
	for _, line := range []string{"hold 101", "next"} {
		b := battle(t, "fire")
		b.Do("melee 101 201 roll=4,4,3,3,6,6", line)
		owes(t, b)
	}
}

func TestAFreshChargeGivesUpThePursuit(t *testing.T) {
	for _, lines := range [][]string{{"charge 101 202 4"}, {"charge 202 101 4", "react 101 counter"}} {
		b := battle(t, "fire")
		b.Do("melee 101 201 roll=4,4,3,3,6,6")
		b.Do(lines...)
		b.Refused("pursue 101", "has not just won")
	}
}

func TestFootCannotCatchRouters(t *testing.T) {
	// It is all one whether the loser's test is rolled with the melee or after it.
	for _, lines := range [][]string{{"melee 101 201 roll=4,4,3,3,1,1"}, {"melee 101 201 roll=4,4,3,3", "morale 201 roll=1,1"}} {
		b := battle(t, "fire")
		b.Do(lines...)
		stands(t, b, 201, "27 routed disordered")
		owes(t, b)
	}
}

func TestRoutersNeverPursue(t *testing.T) {
	b := battle(t, "fire")
	b.Do("rout 201")
	equal(t, "outcome", b.Do("melee 101 201 roll=1,1,6,6,6,6").Outcome, "lost") // 2 against 12 - 8
	owes(t, b)
}
