package generic_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/enginetest"
)

func TestNextPassesIdlePhases(t *testing.T) {
	b := enginetest.New(t, "system7", armies)
	equal(t, "first phase", b.State.Phase, "orders")
	for _, want := range []string{"Turn 1, Charges.", "Turn 1, Movement.", "Turn 1, Fire.", "Turn 2, Orders."} {
		equal(t, "next", enginetest.Text(b.Do("next")), want)
	}
	equal(t, "next turn", enginetest.Text(b.Do("next turn")), "Turn 3, Orders.")
}

func TestNextRefusesWhatIsOwed(t *testing.T) {
	b := battle(t, "charges")
	b.Do("charge 101 201 6")
	b.Refused("next", "201 owes a reaction to the charge by 101")
	b.Do("react 201 stand")
	b.To("fire")
	b.Do("fire 102 202 5 roll=4,4")
	b.Refused("next turn", "101 owes a melee with 201; 202 owes a morale test")
	b.Do("next")
	equal(t, "phase", b.State.Phase, "morale")
	b.Refused("next", "202 owes a morale test")
	equal(t, "a ruling", b.Warns("next force", "Overruled").Ruling, true)
	equal(t, "phase", b.State.Phase, "melee")
	b.Do("next turn force")
	equal(t, "turn", b.State.Turn, 2)
	owes(t, b)
	equal(t, "charges left", len(b.State.Charges), 0)
}

func TestSequenceOnlyWarns(t *testing.T) {
	b := battle(t, "orders")
	b.Warns("fire 101 201 5 roll=3,3", "fire belongs in Fire, and this is Orders")
	stands(t, b, 201, "28 steady")
	equal(t, "warnings for a record", len(b.Do("loss 202 1").Warnings), 0)
	b.To("fire")
	equal(t, "warnings in phase", len(b.Do("fire 102 202 5 roll=1,1").Warnings), 0)
	b.Warns("fire 202 102 11 roll=1,1 force", "Overruled: out of range")
}

func TestLossesFallEvenlyOnCounters(t *testing.T) {
	b := battle(t, "orders")
	b.Do("loss 101 8")
	var left []int
	for _, c := range b.Unit(101).Counters {
		left = append(left, c.Left)
	}
	equal(t, "counters", fmt.Sprint(left), "[3 3 4 4 4 4]")
	b.Warns("loss 101 23", "had only 22 SP left")
	stands(t, b, 101, "0 steady gone")
	b.Refused("loss 101 1", "has left the table")
}

func TestDisorderEndsAfterAQuietTurn(t *testing.T) {
	b := battle(t, "orders")
	b.Do("disorder 101+102+103", "reform 103", "next turn")
	stands(t, b, 101, "30 steady disordered")
	stands(t, b, 103, "20 steady")
	equal(t, "three quarters of a move", *b.Do("move 102").Distance, 6)
	b.Do("next turn")
	equal(t, "disordered", b.Unit(101).Disordered, false)
	stands(t, b, 101, "30 steady")
	stands(t, b, 102, "30 steady disordered")
}

func TestOrdersReachOnlyTheirCommand(t *testing.T) {
	b := battle(t, "orders")
	b.Do("order Left square-if-charged", "order Van hold dist=61")
	for u := range b.State.Units() {
		equal(t, u.String()+" has the order", u.Order != "", u.ID == 101 || u.ID == 102)
	}
	b.Do("next turn")
	b.Do("next turn") // two turns' ride
	equal(t, "order", b.State.Brigade(b.Unit(201).Brigade).Order.Task, "hold")
	b.Refused("charge 201 101 4", "under orders to hold")
	b.Do("charge 204 101 4")
}

func TestVerdict(t *testing.T) {
	b := battle(t, "orders")
	b.Do("loss 201 4") // 4% of 100 SP
	b.Happens("verdict", judged("", verdict.Draw))
	b.Do("loss 201 1")
	b.Happens("verdict", judged("Austrian", verdict.NarrowWin))
	b.Do("claim Mill French", "claim Bridge French")
	b.Happens("verdict", judged("French", verdict.NarrowWin))
	equal(t, "scores", [2]int(verdict.Judge(b.State).Scores), [2]int{5, 25})
	b.Do("claim Mill Austrian", "claim Bridge Austrian")
	b.Happens("verdict", judged("Austrian", verdict.ClearWin))
	b.Happens("concede Austrian", judged("French", verdict.ClearWin), events.Event{Kind: events.Conceded, Side: "Austrian"})
	b.Do("next turn")
	equal(t, "turn", b.State.Turn, 2)
}

func TestLastTurnBringsTheVerdict(t *testing.T) {
	b := enginetest.New(t, "system7", "turns = 1\n"+armies)
	b.Happens("next turn", judged("", verdict.Draw))
	equal(t, "decided", verdict.Judge(b.State).Decided, true)
}

func TestDecideChangesNothing(t *testing.T) {
	b := enginetest.New(t, "system7", armies)
	snapshot := func() string {
		s := b.State
		data, err := json.Marshal([]any{slices.Collect(s.Units()), s.Clock, s.Owed, s.Charges, s.Position, s.Armies, s.Brigades, s.Generals, s.Objectives})
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	for _, line := range []string{
		"attach Kray 101", "order Van attack", "mark 201 cover", "next", "charge Left 201 6", "react 201 stand",
		"charge 103 203 20", "react 203 counter", "fire 104 202 10 canister", "melee 101", "melee 103", "rout 204",
		"loss 202 20", "claim Mill French", "next turn force", "concede French",
	} {
		before := snapshot()
		trial, err := engine.Play(b.State, b.Command(line))
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		b.Odds(line)
		equal(t, "the state after deciding "+line, snapshot(), before)
		equal(t, "the same line again", enginetest.Text(b.Do(line)), enginetest.Text(trial))
	}
}
