package system7_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
)

// Light cavalry in line moves 24 cm, with a bonus of 6.

func TestChargeBonus_12A2(t *testing.T) {
	wantOutcome(t, battle(t).Do("charge 103 201 30"), "declared")
	wantOutcome(t, battle(t).Do("charge 103 201 30.1"), "short")
	wantOutcome(t, battle(t, "charge_bonus=false", "abort=none").Do("charge 103 201 24.1"), "short")
	wantOutcome(t, battle(t).Do("charge 101 201 8.1"), "short") // infantry has none
	wantDistance(t, battle(t).Do("form 103 column", "next turn", "charge 103 201 10"), 34)

	for run, impetus := range map[string]int{"6": 1, "5.9": 0} {
		b := battle(t)
		b.Do("charge 103 201 "+run, "react 201 stand")
		wantModifier(t, b.Do("morale 201 roll=6,6"), "being charged", -impetus)
		wantModifier(t, b.Do("melee 103"), "impetus", impetus)
		// The run that counts is the one made, not the one declared.
		wantModifier(t, battle(t).Do("charge 103 201 20", "react 201 stand", "contact 103 "+run, "melee 103"), "impetus", impetus)
	}
}

func TestAChargeNeedsAnOrderAndADeclaration_12Ca(t *testing.T) {
	b := battle(t)
	b.Do("order leval hold", "next turn")
	b.Refused("charge 101 201 4", "12 C.a")
	b.Do("order 101+102 charge", "next", "charge 101 201 4", "react 201 stand", "next")
	b.Refused("move 102", "stands where it is")
	wantModifier(t, b.Do("fire 102 202 4"), "full move", 0)
}

func TestSightAndPath_12Cbc(t *testing.T) {
	b := battle(t)
	for word, rule := range map[string]string{"unseen": "12 C.b", "friend-in-path": "12 C.b", "enemy-in-path": "12 C.b", "bent": "12 C.c"} {
		b.Refused("charge 103 201 10 "+word, rule)
	}
	wantOutcome(t, b.Do("charge 103 201 10 skirmishers-in-path"), "declared")
}

func TestDiverting_12C1(t *testing.T) {
	b := battle(t)
	b.Do("charge 103 201 20", "react 201 stand")
	b.Refused("divert 103 203", "charging it")
	b.Do("charge 203 103 15")
	b.Refused("divert 103 203 angle=46", "45°")
	b.Do("divert 103 203 angle=45")
	if c, _ := b.State.ChargeBy(103); c.Target != 203 || len(b.State.ChargesOn(201)) != 0 || len(b.Owed()) != 1 {
		t.Errorf("after diverting: %+v, owing %q", b.State.Charges, b.Owed())
	}
	b.Do("melee 103 roll=3,3,3,3")
	if len(b.State.Charges)+len(b.Owed()) != 0 {
		t.Errorf("the melee left %+v and %q", b.State.Charges, b.Owed())
	}

	b = battle(t)
	b.Do("charge 103 201 20", "react 201 counter", "charge 203 103 15")
	b.Refused("divert 103 203", "201 has counter-charged")
}

func TestFollowing_12C2(t *testing.T) {
	b := battle(t)
	b.Refused("charge 103 201 20 turn=46", "12 C.2")
	b.Do("charge 103 201 20 turn=20", "react 201 stand")
	b.Refused("follow 103 -5", "one side only")
	b.Refused("follow 103 26", "only 25°")
	b.Do("follow 103 10", "follow 103 15")
	b.Refused("follow 103 1", "only 0°")
}

func TestATargetThatMovesLeavesContactOwed(t *testing.T) {
	b := battle(t)
	b.Do("next", "charge 103 201 28", "react 201 stand", "next", "move 201 back dist=3")
	wantCard(t, b, 201, "Charged", "under way")
	b.Refused("next", "103 charges home on 201")
	wantOutcome(t, b.Do("contact 103 31"), "short")
	if len(b.Owed()) != 0 {
		t.Errorf("a charge that fell short still owes %q", b.Owed())
	}
}

func TestBasicAbort_12C3a(t *testing.T) {
	b := battle(t, "abort=basic")
	b.Do("charge 103 201 28", "react 201 stand")
	b.Refused("abort 103 moved=12.1", "12 C.3a")
	wantDistance(t, b.Do("abort 103 moved=12"), 12)
	if b.Unit(103).Disordered || len(b.Owed()) != 0 {
		t.Errorf("103 should be in good order with nothing owed: %q", b.Owed())
	}
	b.Do("charge 101 202 6", "react 202 stand", "contact 101 6")
	b.Refused("abort 101 moved=2", "already in contact")

	b = battle(t, "abort=none")
	b.Do("charge 103 201 28")
	b.Refused("abort 103 moved=5", "abort=none")
}

func TestAlternateAbort_12C3b(t *testing.T) {
	// It runs on to 6 cm from the target, however little it had moved, and half its move is 12 cm.
	for _, c := range []struct {
		gap, reaction, moved string
		disordered           bool
	}{
		{"17.9", "stand", "1", false}, {"18", "stand", "12", false}, {"18.1", "stand", "1", true}, {"26", "stand", "1", true},
		{"14", "stand", "12.1", true}, {"26", "counter", "1", false},
	} {
		b := battle(t)
		b.Do("next", "charge 103 201 "+c.gap, "react 201 "+c.reaction, "next")
		b.Refused("abort 103 moved=0", "some way")
		wantDistance(t, b.Says("abort 103 moved="+c.moved, "6 cm from 201"), 6)
		if b.Unit(103).Disordered != c.disordered {
			t.Errorf("%+v: disordered is %v", c, !c.disordered)
		}
		if c.disordered {
			b.Refused("move 103", "nothing but re-form")
			b.Refused("form 103 column", "nothing but re-form")
		}
		b.Do("next")
		if b.Unit(103).Disordered {
			t.Errorf("%+v: it is not formed as movement ends", c)
		}
	}
	b := battle(t)
	b.Do("next", "charge 103 201 16", "react 201 stand", "next", "abort 103 moved=1")
	wantDistance(t, b.Do("move 103"), 14) // 24 cm, less the 10 that it ran on
}

func TestMeleeModifiers_20(t *testing.T) {
	b := battle(t, "dice=table")
	// 9 +1 for impetus against 7 is a margin of 3: 201 falls back and tests.
	b.Do("charge 101 201 4", "react 201 stand", "melee 101 roll=4,5,3,4", "morale 201 roll=6,6", "pursue 101", "next turn")
	wantModifier(t, b.Do("melee 101 roll=3,3,3,3"), "impetus from following up", 1)

	r := battle(t).Do("disorder 101", "charge 101 201 4", "react 201 stand", "melee 101")
	wantModifier(t, r, "disordered charge", -2)
	wantModifier(t, r, "disordered", 0)
	wantModifier(t, battle(t).Do("disorder 201", "charge 101 201 4", "react 201 stand", "melee 101"), "disordered charge", 0)
}

func TestSquareCheck_21c(t *testing.T) {
	// Regulars need 5, and are at −1 for being charged.
	for roll, formation := range map[string]string{"3,3": "line", "2,3": "square"} {
		b := battle(t, "square_check=true", "dice=table")
		b.Do("charge 103 201 20", "react 201 stand roll="+roll)
		if string(b.Unit(201).Formation) != formation {
			t.Errorf("on %s, 201 is in %s", roll, b.Unit(201).Formation)
		}
	}
	// With the table's dice, an entry that needs no roll shows that there was no check.
	battle(t, "dice=table").Do("charge 103 201 20", "react 201 stand")
	for _, lines := range [][]string{
		{"charge 101 201 4", "react 201 stand"},
		{"charge 103 201 20", "react 201 square"},
		{"charge 103 201 23", "react 201 evade"}, // 23 + 8 is out of reach
		{"charge 103 201 5", "react 201 stand"},  // it does not count as charged
	} {
		battle(t, "square_check=true", "dice=table").Do(lines...)
	}
	b := battle(t, "square_check=true", "dice=table")
	b.Do("charge 103 201 22")
	b.Refused("react 201 evade", "morale test")
}

func TestUnitOrders_11(t *testing.T) {
	b := battle(t)
	b.Do("order 201 square-if-charged", "order 203 charge-if-charged", "order 202 square", "next")
	b.Do("charge 103 201 20", "charge 101 203 6")
	if _, counter := b.State.ChargeBy(203); b.Unit(201).Formation != "square" || !counter || slices.Contains(b.Owed(), "react 201") {
		t.Errorf("the orders were not obeyed: %+v, owing %q", b.State.Charges, b.Owed())
	}
	b.Do("next")
	if b.Unit(202).Formation != "square" {
		t.Error("202 did not form square as movement began")
	}
}

func TestBrigadeOrders_11(t *testing.T) {
	// An aide rides 60 cm a turn, and an order acts from the turn after delivery.
	for ride, acts := range map[string]int{"": 2, "dist=60": 2, "dist=61": 3, "dist=200 in-person": 2} {
		b := battle(t)
		b.Do(`order leval hold to="the mill" pace=quick ` + ride)
		for ; b.State.Turn <= 3; b.Do("next turn") {
			if order := b.State.Brigades[0].Order; (order.String() == "hold (the mill), quick pace") != (b.State.Turn >= acts) {
				t.Errorf("%s: in turn %d the order is %v", ride, b.State.Turn, order)
			}
		}
		wantCard(t, b, 101, "Command", "Leval, within 30 cm: hold")
		wantOutcome(t, b.Do("mark 101 out-of-command", "charge 101 201 4"), "declared")
	}
}

func TestAGeneralIsWithOneUnit_13(t *testing.T) {
	b := battle(t)
	b.Do("attach 1 101", "attach 1 102")
	wantModifier(t, b.Do("morale 101 roll=6,6"), "a general is with it", 0)
	wantModifier(t, b.Do("morale 102 roll=6,6"), "a general is with it", 1)
}

func TestARunTooShortToCountOwesNoReaction_12A2(t *testing.T) {
	b := battle(t)
	b.Do("next", "charge 103 201 5.9")
	wantOwed(t, b, "melee 103")
	b.Do("react 201 square")
	if b.Unit(201).Formation != "square" {
		t.Error("the reaction was not taken")
	}
	b.Refused("react 201 stand", "no charge to answer")
	wantOwed(t, b, "melee 103")

	b = battle(t)
	b.Do("next", "charge 103 201 5.9", "charge 101 201 6")
	wantOwed(t, b, "react 201", "melee 103")
	b.Do("remove 101")
	wantOwed(t, b, "melee 103")
	b.Do("next", "next", "next")
	if r := b.Do("melee 103"); len(r.Warnings) > 0 {
		t.Errorf("warned %q", r.Warnings)
	}
}

func TestTheSamePositionGivesTheSameFights(t *testing.T) {
	for name, orders := range map[string][][]string{
		"a charger is caught": {
			{"charge 203 101 18", "react 101 stand", "charge 103 203 18"},
			{"charge 203 101 18", "charge 103 203 18", "react 101 stand"},
		},
		"two on one": {
			{"charge 101 201 6", "charge 103 201 18", "react 201 stand"},
			{"charge 103 201 18", "charge 101 201 6", "react 201 stand"},
			{"charge 103+101 201 6", "react 201 stand"},
		},
		"the nearer makes the square hasty": {
			{"charge 103 201 20", "charge 101 201 6", "react 201 square"},
			{"charge 101 201 6", "charge 103 201 20", "react 201 square"},
		},
		"the nearer is met": {
			{"charge 103 201 20", "charge 102 201 6", "react 201 counter"},
			{"charge 102 201 6", "charge 103 201 20", "react 201 counter"},
		},
		"two apart": {
			{"charge 101 202 6", "react 202 stand", "charge 103 201 18", "react 201 stand"},
			{"charge 103 201 18", "charge 101 202 6", "react 201 stand", "react 202 stand"},
		},
	} {
		fights := func(lines []string) (told []string) {
			b := battle(t)
			b.Do(slices.Concat([]string{"next"}, lines)...)
			for b.To("melee"); slices.ContainsFunc(b.State.Owed, func(o engine.Owed) bool { return !o.Optional }); {
				line := b.Owed()[0]
				told = append(told, fmt.Sprint(line, b.Odds(line)), enginetest.Text(b.Do(line)))
			}
			return told
		}
		for _, lines := range orders[1:] {
			if want, got := fights(orders[0]), fights(lines); !slices.Equal(got, want) || len(got) == 0 {
				t.Errorf("%s: %q gives\n%q, but %q gives\n%q", name, lines, got, orders[0], want)
			}
		}
	}
}

func TestDoubtfulEntriesWarnAndAreNotOffered(t *testing.T) {
	offered := func(b *enginetest.Battle, id forces.UnitID) (words []engine.Word) {
		for _, c := range b.State.Book.Procedure("react").Args[1].Choices(b.State, b.Unit(id)) {
			words = append(words, c.Word)
		}
		return words
	}
	b := battle(t)
	b.Do("next", "charge 101 201 6 flank")
	if got := offered(b, 201); !slices.Equal(got, []engine.Word{"stand", "square", "evade"}) {
		t.Errorf("a unit charged in the flank is offered %q", got)
	}
	b.Warns("react 201 fire roll=1,1", "charged in the flank")
	b.Do("charge 102 202 6 flank")
	b.Warns("react 202 counter", "charged in the flank")

	b = battle(t)
	b.Do("form 201 square", "next turn", "next", "charge 101 201 6 flank")
	if r := b.Do("react 201 fire roll=1,1"); len(r.Warnings) > 0 {
		t.Errorf("a square has no flank, yet: %q", r.Warnings)
	}
	b.Do("charge 102 201 6")
	if got := offered(b, 201); slices.Contains(got, "fire") {
		t.Errorf("a unit that has fired is offered %q", got)
	}
	b.Warns("react 201 fire roll=1,1", "already fired")

	b = battle(t)
	b.Do("next", "charge 103 201 31")
	b.Warns("charge 103 202 10", "already charged")
	b.Do("react 202 stand")
	if r := b.Do("fire 104 202 20"); slices.ContainsFunc(r.Warnings, func(w string) bool { return strings.Contains(w, "friends") }) {
		t.Errorf("the charge is not yet in contact, yet: %q", r.Warnings)
	}
	b.To("fire")
	b.Warns("fire 101 202 4", "in a melee with 103")
	b.Warns("fire 201 103 4", "in a melee with 202")
}

func TestRepeatHoldsFireThatWouldHitFriends(t *testing.T) {
	b := battle(t)
	b.To("fire")
	b.Do("fire 104 201 20 roll=1,1", "fire 105 202 20 roll=1,1", "next turn", "next", "charge 103 201 20", "react 201 stand")
	b.To("fire")
	b.Refused("repeat 104", "would hit friends")
	r := b.Warns("repeat", "Passed over: 201 Foot is in a melee with 103")
	if !slices.Equal(slices.Sorted(slices.Values(r.Units)), []forces.UnitID{105, 202}) {
		t.Errorf("the bombardment involved %v", r.Units)
	}
}
