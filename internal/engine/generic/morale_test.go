package generic_test

import (
	"testing"

	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
)

func TestMorale(t *testing.T) {
	for roll, want := range map[string]string{
		"2,3": "30 steady", "2,2": "30 shaken disordered", "1,2": "30 shaken disordered", "1,1": "30 routed disordered",
	} {
		b := battle(t, "fire")
		b.Do("morale 101 roll=" + roll)
		stands(t, b, 101, want)
	}
	b := battle(t, "fire")
	equal(t, "odds", odds(b, "morale 101"), "map[passed:5/6 routed:1/36 shaken:5/36]")
	equal(t, "card", b.Card(101, "Test"), "needs 5+ on 2d6 (83%)")
	b.Do("loss 101 9", "disorder 101") // -3 and -1
	equal(t, "card", b.Card(101, "Test"), "needs 9+ on 2d6 (28%)")
}

func TestMoraleAll(t *testing.T) {
	b := battle(t, "fire")
	b.Do("fire 101 201 5 roll=4,4", "fire 102 202 5 roll=4,4", "next", "morale all roll=6,6,1,1")
	stands(t, b, 201, "27 steady")
	stands(t, b, 202, "27 routed disordered")
	equal(t, "effects, with no test owed", len(b.Do("morale all").Effects), 0)
	b.Refused("morale 202 roll=6,6", "is routed")
}

func TestRoutAndRally(t *testing.T) {
	// In no brigade, which the routs would break.
	b := enginetest.New(t, "system7", enginetest.Units("101 Austrian men=600", "102 Austrian men=600", "201 French men=600"))
	b.To("fire")
	b.Refused("rally 101 roll=6,6", "no need to rally")
	equal(t, "distance", *b.Do("rout 101").Distance, 16)
	b.Do("rout 102")
	b.Do("next") // no rally in the turn of the rout
	equal(t, "turn", b.State.Turn, 2)
	b.To("rally")
	owes(t, b, "rally 101", "rally 102")
	equal(t, "card", b.Card(101, "Rally"), "needs 7+ on 2d6 (58%)")
	equal(t, "outcome", b.Happens("rally 101 roll=3,4", b.Befalls(events.Rallied, 101)).Outcome, "rallied")
	stands(t, b, 101, "30 steady disordered")
	failed := b.Do("rally 102 roll=3,3")
	equal(t, "outcome", failed.Outcome, "failed")
	equal(t, "distance", *failed.Distance, 16)
	b.Warns("rally 102 roll=3,3", "already tried")
	b.Do("next turn")
	stands(t, b, 102, "30 routed disordered")
	b.Happens("next turn", b.Befalls(events.LeftField, 102))
	stands(t, b, 102, "30 routed disordered gone")
	b.Refused("rally 102 roll=6,6", "has left the table")
}

func TestGeneralAtRisk(t *testing.T) {
	for roll, fate := range map[string]rulebook.Outcome{"1,1": "killed", "1,2": "wounded", "2,2": ""} {
		b := battle(t, "fire")
		b.Do("attach Kray 101", "fire 201 101 5 roll=4,4", "next")
		owes(t, b, "morale 101", "risk 101")
		r := b.Do("morale 101 roll=1,2")
		modified(t, r, "a general is with it", 1)
		modified(t, r, "an able general", 1)
		b.Do("risk 101 roll=" + roll)
		g, _ := b.State.General(1)
		equal(t, "fate", g.Fate, fate)
	}
}

func TestRoutDoesNotSpareTheGeneralHisRoll(t *testing.T) {
	b := battle(t, "fire")
	b.Do("attach Soult 201", "melee 101 201 roll=6,6,1,1")
	stands(t, b, 201, "22 routed disordered")
	owes(t, b, "risk 201")
	b.Happens("risk 201 roll=1,1", events.Event{Kind: events.GeneralFell, Side: "French", Name: "Soult", Outcome: "killed"})

	b.Do("attach Kray 102", "fire 202 102 5 roll=6,6", "next", "morale 102 roll=1,1") // 2 + 2 - 2 against 5
	stands(t, b, 102, "25 routed disordered")
	equal(t, "outcome", b.Do("risk 102 roll=3,3").Outcome, "unhurt")
	_, with := b.State.GeneralWith(102)
	equal(t, "still with the routers", with, false)
}

func TestFallenGeneralIsSucceeded(t *testing.T) {
	b := battle(t, "fire")
	b.Refused("attach Kray 201", "side")
	b.Do("attach Kray 101")
	b.Happens("melee 101 201 roll=3,3,3,3,1,1", events.Event{Kind: events.GeneralFell, Side: "Austrian", Name: "Kray", Outcome: "killed"})
	b.Refused("attach 1 102", "Kray is killed")
	b.Do("next turn")
	heir, _ := b.State.General(3)
	equal(t, "rating", heir.Rating, forces.Average)
	b.Do("next turn", "attach 3 102")
	equal(t, "generals", len(b.State.Generals), 3)
}

func TestBrigadeAndArmyMorale(t *testing.T) {
	b := battle(t, "fire") // the Van is 1,200 men of 2,000
	b.Do("loss 201 18")
	modified(t, b.Do("morale 202 roll=6,6"), "its brigade wavers", 0) // not until the turn ends
	b.Happens("next turn", events.Event{Kind: events.CommandChanged, Side: "French", Name: "Van", Spirit: forces.Wavering})
	modified(t, b.Do("morale 202 roll=6,6"), "its brigade wavers", -1)
	b.Do("loss 201 7") // a quarter of the army
	b.Happens("next turn", events.Event{Kind: events.ArmyChanged, Side: "French", Spirit: forces.Wavering})
	modified(t, b.Do("morale 204 roll=6,6"), "the army wavers", -1)
	b.Do("loss 202 8") // 55% of the Van
	b.Happens("next turn", events.Event{Kind: events.CommandChanged, Side: "French", Name: "Van", Spirit: forces.Broken})
	b.Refused("charge 202 101 4", "brigade is broken")
	b.Do("loss 202 7") // 40% of the army
	b.Happens("next turn", events.Event{Kind: events.ArmyChanged, Side: "French", Spirit: forces.Broken}, judged("Austrian", verdict.ClearWin))
}
