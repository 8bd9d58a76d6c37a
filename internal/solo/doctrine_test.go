package solo_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
	"s7tui/internal/solo"
	"s7tui/internal/view"
)

// battalions is a French command of some battalions, numbered from first.
func battalions(command string, first, count int) (lines []string) {
	for id := first; id < first+count; id++ {
		lines = append(lines, fmt.Sprintf("%d French men=700 formation=line command=%s", id, command))
	}
	return lines
}

func against(french []string, british ...string) string {
	return enginetest.Units(append(british, french...)...)
}

// tasked lists the French units whose card gives a task with some words in it.
func tasked(b *enginetest.Battle, words string) (ids []forces.UnitID) {
	for u := range b.State.Units() {
		if task, ok := b.State.TaskOf(u); ok && strings.Contains(task.Words, words) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

func wantTasked(t *testing.T, b *enginetest.Battle, words string, want ...forces.UnitID) {
	t.Helper()
	if got := tasked(b, words); !slices.Equal(got, want) {
		t.Errorf("%v are to %q, want %v", got, words, want)
	}
}

func aimedAt(b *enginetest.Battle, target forces.UnitID) (ids []forces.UnitID) {
	for u := range b.State.Units() {
		if task, _ := b.State.TaskOf(u); task.Target == target {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

const foot = "101 British men=600 formation=line"

func TestHoldsItsHillAndRetakesIt(t *testing.T) {
	for seed := range 10 {
		b := battle(t, "system7", against(battalions("Left", 201, 2), foot)+enginetest.Objectives("name=Hill points=15 holder=French"), fmt.Sprint("seed=", seed))
		b.Do("opponent French defend", "solo")
		wantTasked(t, b, "hold Hill", 201, 202)
		b.Do("claim Hill British", "next turn", "solo")
		wantTasked(t, b, "advance on Hill", 201, 202)
		b.Do("claim Hill French", "next turn", "solo")
		wantTasked(t, b, "hold Hill", 201, 202)
	}
}

func TestMassesOnTheBestObjectiveAndTurnsAFlank(t *testing.T) {
	french := slices.Concat(battalions("Left", 201, 1), battalions("Right", 202, 1), []string{"203 French type=light-cavalry men=400 command=Wing"}, battalions("Reserve", 204, 1))
	b := battle(t, "system7", against(french, foot)+enginetest.Objectives("name=Ford points=5", "name=Hill points=15 holder=British"))
	b.Do("answer Wing far", "solo")
	wantTasked(t, b, "advance on Hill", 201, 202)
	wantTasked(t, b, "round the open flank towards Hill", 203)
	intends(t, b, "Reserve", "hold")
}

func TestWithNoObjectiveItMassesOnOneEnemy(t *testing.T) {
	b := battle(t, "system7", against(slices.Concat(battalions("Left", 201, 1), battalions("Right", 202, 1)), foot+" command=A", "102 British men=600 command=B"))
	b.Do("answer Left close 101", "answer Right far 102", "solo")
	wantTasked(t, b, "advance on 101", 202)
}

func TestTheScoreDecidesTheLastTurns(t *testing.T) {
	for _, c := range []struct {
		plan, holder string
		turns        int
		want         solo.Intent
	}{
		{"attack", "French", 4, "advance"}, {"attack", "French", 3, "hold"},
		{"defend", "British", 4, "hold"}, {"defend", "British", 3, "advance"},
	} {
		b := battle(t, "system7", fmt.Sprintf("turns = %d\n", c.turns)+against(battalions("Left", 201, 2), foot)+enginetest.Objectives("name=Hill points=30 holder="+c.holder))
		b.Do("opponent French "+c.plan, "solo")
		intends(t, b, "Left", c.want)
	}
}

func TestRetreatsAndThenConcedesWhenBeaten(t *testing.T) {
	for _, even := range []bool{false, true} {
		b := battle(t, "system7", against(slices.Concat(battalions("Left", 201, 3), battalions("Right", 204, 2)), foot, "102 British men=600"))
		b.Do("remove 201+202") // two fifths of the army, and none of Right
		if even {
			b.Do("remove 102")
		}
		b.Do("solo")
		if retires := slices.Contains(tasked(b, "retire"), 204); retires == even || b.State.Armies[1].Conceded {
			t.Errorf("even losses: %t; Right retires: %t; %+v", even, retires, b.State.Armies[1])
		}
		if b.Do("next turn", "solo"); b.State.Armies[1].Conceded == even {
			t.Errorf("even losses: %t; a turn later, %+v", even, b.State.Armies[1])
		}
	}
}

func TestSendsOnlyEnoughAgainstASmallEnemy(t *testing.T) {
	// It takes any enemy for an ordinary one, and sends two men for each. Six battalions are 4,200.
	for enemy, most := range map[string]int{"type=skirmishers men=326": 1, "type=foot-artillery guns=6": 1, "men=600": 2} {
		b := battle(t, "system7", against(battalions("Left", 201, 6), "101 British command=Van "+enemy, "102 British men=600 command=Main"))
		b.Do("answer Left close 101", "solo")
		if sent, rest := aimedAt(b, 101), tasked(b, "advance on 102"); len(sent) != most || len(rest) != 6-most {
			t.Errorf("against %s it sends %v, and %v go on", enemy, sent, rest)
		}
		b.To("fire")
		for _, step := range view.New(b.State, forces.Referee).Errands() {
			if strings.HasSuffix(step.Line, " 102") {
				t.Errorf("%q is listed, though nobody has said that it is in range", step.Line)
			}
		}
	}
}

func TestCavalryRidesRoundAFlankAndRestsWhenBlown(t *testing.T) {
	french := append(battalions("Left", 201, 1), "202 French type=light-cavalry men=400 formation=line command=Left")
	b := battle(t, "system7", against(french, foot), "fatigue=true")
	b.Do("solo")
	wantTasked(t, b, "round the flank of 101", 202)
	b.Do("disorder 101", "next turn", "disorder 101", "answer Left close 101", "solo")
	wantTasked(t, b, "in the flank if it can", 202)
	b.Do("set 202 blown true", "answer Left near 101", "solo")
	wantTasked(t, b, "rest the horses", 202)
}

func TestOneTroopOfHorseSquaresOneBattalionAndItAsksAgain(t *testing.T) {
	for _, rules := range published {
		b := battle(t, rules, against(battalions("Left", 201, 6), "101 British type=light-cavalry men=100", "102 British men=600"))
		b.Do("opponent French defend")
		toOrders(b)
		b.Do("answer Left close 101", "solo")
		wantTasked(t, b, "form square", 201)
		b.Do("next turn force")
		toOrders(b)
		if step, _ := b.State.Book.Opponent.Next(b.State); step.Verb != "answer" {
			t.Errorf("%s: next turn comes %q, and no question", rules, step.Text)
		}
	}
}

func TestAnOldAnswerIsAskedForAgain(t *testing.T) {
	b := battle(t, "system7", against(battalions("Left", 201, 2), foot)+enginetest.Objectives("name=Hill points=15 holder=French"))
	b.Do("opponent French defend", "answer Left far 101", "solo")
	for _, want := range []rulebook.Verb{"solo", "solo", "answer"} {
		b.Do("next turn")
		if step, _ := b.State.Book.Opponent.Next(b.State); step.Verb != want {
			t.Errorf("in turn %d comes %q, want %s", b.State.Turn, step.Text, want)
		}
		b.Do("solo")
	}
}

func TestItsCommandsTakeTurnsToBeActivated(t *testing.T) {
	b := battle(t, "bertonian", against(slices.Concat(battalions("Left", 201, 12), battalions("Right", 221, 12)), foot), "dice=table")
	var turns []string
	for range 4 {
		b.Do("first French", "answer Left near", "answer Right near")
		_, named, _ := strings.Cut(enginetest.Text(b.Do("solo value=2")), "Activate ")
		turns = append(turns, named[:len("201 and 202")])
		b.Do("next turn force")
	}
	if want := []string{"201 and 202", "221 and 222", "203 and 204", "223 and 224"}; !slices.Equal(turns, want) {
		t.Errorf("it activated %q, want %q", turns, want)
	}
}

func TestAUnitInMeleeHasNoTask(t *testing.T) {
	b := battle(t, "system7", against(battalions("Left", 201, 2), foot))
	b.Do("solo", "charge 101 201 4 force", "react 201 stand", "contact 101 4")
	wantTasked(t, b, "", 202)
	if said := enginetest.Text(b.Do("answer Left close 101", "solo")); strings.Contains(said, "201") {
		t.Errorf("its new orders are %q", said)
	}
}

func TestMakesItsCommandRollsAndPostsItsAides(t *testing.T) {
	french := slices.Concat(battalions("Left", 201, 1), battalions("Right", 202, 1))
	b := battle(t, "handfuls", against(french, foot))
	b.To("second-command")
	b.Do("solo")
	for id := range forces.BrigadeID(2) {
		if b.State.Track("moves", forces.OfCommand("French", id+1)) < 0 {
			t.Errorf("command %d has not rolled", id+1)
		}
	}
	b = battle(t, "handfuls", against(french, foot), "dice=table")
	b.To("second-command")
	b.Do("command Left roll=1,1")
	b.Refused("solo", "roll")
	// Only Right has yet to roll: 7 is one under an average general's 8, for one move.
	if b.Do("solo roll=3,4"); b.State.Track("moves", forces.OfCommand("French", 2)) != 1 {
		t.Errorf("Right has %d moves, want 1", b.State.Track("moves", forces.OfCommand("French", 2)))
	}
	b = battle(t, "aides", against(french, foot), "dice=table")
	b.Do("aides French roll=6,6,1", "answer Left far", "answer Right close", "solo")
	for id, want := range map[forces.BrigadeID]int{1: 2, 2: 3} { // hastening and steadying
		if got := b.State.Track("aide", forces.OfCommand("French", id)); got != want {
			t.Errorf("command %d has the aide %d, want %d", id, got, want)
		}
	}
}

// TestPlaysEveryGameCleanly has it command both sides, while a player enters all that it asks for.
func TestPlaysEveryGameCleanly(t *testing.T) {
	var lines []string
	for i, side := range []string{"British", "French"} {
		for n, kind := range []string{"men=700", "men=600 formation=column", "type=skirmishers men=300", "type=foot-artillery guns=6", "men=800", "type=light-cavalry men=400"} {
			lines = append(lines, fmt.Sprintf("%d %s command=%s%d %s", 101+100*i+n, side, side[:1], n/4, kind))
		}
	}
	scenario := "turns = 8\n" + enginetest.Units(lines...) + enginetest.Objectives("name=Hill points=15")
	for _, rules := range append([]string{"handfuls", "aides", "../../docs/examples/picket.toml"}, published...) {
		t.Run(filepath.Base(rules), func(t *testing.T) {
			t.Parallel()
			scenario := scenario
			if filepath.Ext(rules) != "" {
				scenario = strings.NewReplacer("skirmishers", "infantry", "foot-artillery", "artillery", "light-cavalry", "cavalry").Replace(scenario)
			}
			made := map[rulebook.Verb]int{}
			for seed := range 2 {
				b := battle(t, rules, scenario, fmt.Sprint("seed=", seed))
				b.Do("opponent British attack")
				for n := 0; b.State.Turn <= 8; n++ {
					line := nextLine(b)
					if n > 2000 {
						t.Fatalf("seed %d stalls at %q", seed, line)
					}
					if warned := b.Do(line).Warnings; warned != nil {
						t.Fatalf("seed %d: %s: %q", seed, line, warned)
					}
					made[b.Command(line).Verb]++
				}
			}
			if made[generic.VerbFire] == 0 || made[generic.VerbCharge] == 0 && rules != "bertonian" {
				t.Errorf("it made only %v", made)
			}
		})
	}
}

// nextLine is what space leads to, with any distance filled in.
func nextLine(b *enginetest.Battle) string {
	v := view.New(b.State, forces.Referee)
	step := v.Next()
	if errands := v.Errands(); step.Ends && len(errands) > 0 {
		step = errands[0]
	}
	return step.Line + map[rulebook.Verb]string{generic.VerbFire: " long", generic.VerbCharge: " long", "contact": " 7"}[step.Verb]
}

func TestTheScoreTellsItNoSecret(t *testing.T) {
	for _, rules := range append([]string{"handfuls", "aides"}, published...) {
		orders := func(british string, secrets ...string) (memos []solo.Memo) {
			b := battle(t, rules, "turns = 2\n"+against(battalions("Left", 201, 6), "101 British "+british, "102 British men=600", "103 British men=600 hidden=true")+
				enginetest.Objectives("name=Hill points=15"))
			b.Do(secrets...)
			toOrders(b)
			if phase, ok := map[string]rulebook.PhaseID{"handfuls": "second-command", "aides": "first"}[rules]; ok {
				b.To(phase)
			}
			if b.State.Active() == "British" {
				b.Do("next")
			}
			b.Do("answer Left close 101", "solo")
			for _, m := range solo.Noted.All(b.State) {
				memos = append(memos, m)
			}
			return memos
		}
		// The true score is level in one game, and far in its favour in the other.
		whole, mauled := orders("men=2000 grade=elite"), orders("men=400", "loss 102 6", "remove 103")
		if !reflect.DeepEqual(whole, mauled) || len(whole[0].Tasks) != 6 {
			t.Errorf("%s: against the whole army %+v, against the mauled one %+v", rules, whole, mauled)
		}
	}
}
