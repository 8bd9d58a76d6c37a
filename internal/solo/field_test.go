package solo_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/enginetest"
	"s7tui/internal/field"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
	"s7tui/internal/rulebook"
	"s7tui/internal/solo"
	"s7tui/internal/solo/tactics"
	"s7tui/internal/view"
)

var fieldRules = []string{"system7", "morale-napoleon", "bertonian", "handfuls", "aides"}

func unattended(t testing.TB, scenario, rules string, mode forces.FieldMode, seed uint64) *engine.State {
	t.Helper()
	s, err := game.Opening(newgame.Settings{Scenario: scenario, Rules: rules, Seed: &seed, Field: mode, Solo: []string{newgame.BothSides}})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// pressSpace makes the entry that space would, and fails on a refusal or a warning.
func pressSpace(t *testing.T, s *engine.State) engine.Result {
	t.Helper()
	c := engine.Command{Verb: engine.EndPhase}
	if view.New(s, forces.Referee).Next().Verb == solo.Verb {
		c.Verb = solo.Verb
	}
	r, err := engine.Play(s, c)
	if err != nil || len(r.Warnings) > 0 || s.Apply(r.Effects...) != nil {
		t.Fatalf("%s in turn %d, %s: %v %v", c.Verb, s.Turn, s.Phase, err, r.Warnings)
	}
	return r
}

func positions(s *engine.State) (all []string) {
	for u := range s.Units() {
		all = append(all, fmt.Sprint(u.ID, u.Pose, u.Formation, u.Strength(), u.Morale, u.Removed))
	}
	return all
}

func TestItPlaysAWholeBattleBySpaceAsItDoesUnattended(t *testing.T) {
	for _, rules := range append(slices.Clone(fieldRules), "../../docs/examples/picket.toml") {
		t.Run(rules, func(t *testing.T) {
			s := unattended(t, "meeting", rules, forces.OnScreen, 3)
			quiet := s.Clone()
			tally, err := solo.Fight(quiet, nil)
			if err != nil || tally.Refused+tally.Warned > 0 || !verdict.Judge(quiet).Decided {
				t.Fatalf("%+v, %v, %v", tally, err, verdict.Judge(quiet))
			}
			lost := 0
			for !verdict.Judge(s).Decided || s.Step < quiet.Step {
				lost += len(pressSpace(t, s).Losses)
			}
			if !reflect.DeepEqual(positions(s), positions(quiet)) || lost == 0 {
				t.Errorf("after %d losses, by space:\n%v\nunattended:\n%v", lost, positions(s), positions(quiet))
			}
		})
	}
}

func TestWithFiguresItSaysWhatToMoveAndNeedsNothingEntered(t *testing.T) {
	for _, rules := range fieldRules {
		t.Run(rules, func(t *testing.T) {
			s, said := unattended(t, "meeting", rules, forces.OnTable, 3), ""
			for s.Turn < 6 && !verdict.Judge(s).Decided {
				said += pressSpace(t, s).Text.For(forces.Seat{Player: true}) + "\n"
			}
			if !strings.Contains(said, "Barlow: ") || !strings.Contains(said, "forward") || strings.Contains(said, "allowed") {
				t.Errorf("the moves are not told a command to a line:\n%s", said)
			}
			if !slices.ContainsFunc(s.Objectives, func(o forces.Objective) bool { return o.Holder != "" }) {
				t.Error("it has claimed no objective")
			}
		})
	}
}

// skirmishOn has Blue, in the north, against whatever Red is given.
func skirmishOn(t *testing.T, rules, more string, red ...string) *enginetest.Battle {
	t.Helper()
	b := enginetest.New(t, rules, "turns = 8\n"+enginetest.Units(append(red,
		"201 Blue men=600 at=50x60 command=Foot formation=column", "202 Blue men=600 at=64x60 command=Foot formation=column",
		"203 Blue men=300 type=light-cavalry at=85x60 command=Horse",
	)...)+more, "field=screen")
	b.Do("opponent Blue own")
	return b
}

// playTo ends phases, which has the opponent play them, and has Red stand to any charge.
func playTo(t *testing.T, b *enginetest.Battle, turn int) {
	t.Helper()
	for range 400 {
		if b.State.Turn >= turn || tactics.Conceded(b.State) {
			return
		}
		line := view.New(b.State, forces.Referee).Next().Line
		due := b.State.DueNow()
		switch {
		case strings.HasPrefix(line, "react"):
			line += " stand"
		case line != "solo" && (len(due) == 0 || due[0].Optional):
			line = "next"
		}
		b.Do(line)
	}
	t.Fatal("the game has stalled")
}

func TestTwinsThatDifferInSecretsOrDiceToComeGetTheSameMoves(t *testing.T) {
	moves := func(rules string, skill tactics.Skill, grade, ambush string, spent int) []engine.Effect {
		b := skirmishOn(t, rules, enginetest.Objectives("name=Mill at=60x40")+enginetest.Terrain("dense-woods area=0x0,30x30"),
			"101 Red men=600 at=55x20 grade="+grade, "102 Red men=600 at=70x20", "103 Red men=900 hidden=true at="+ambush)
		if err := b.State.Apply(tactics.Skilled.Effect(forces.OfSide("Blue"), skill), engine.Effect{Kind: engine.DoPosition, N: spent}); err != nil {
			t.Fatal(err)
		}
		var made []engine.Effect
		for len(made) < 3 {
			made = append(made, slices.DeleteFunc(b.Do("next").Effects, func(e engine.Effect) bool {
				return e.Kind != engine.DoPlace && e.Kind != engine.DoFormation
			})...)
		}
		return made
	}
	for _, skill := range []tactics.Skill{tactics.Easy, tactics.Normal, tactics.Hard} {
		if one, twin := moves("system7", skill, "elite", "12x12", 0), moves("system7", skill, "conscript", "16x18", 77); !reflect.DeepEqual(one, twin) {
			t.Errorf("%s moves differently:\n%v\n%v", skill, one, twin)
		}
	}
}

func TestItTakesAnObjectiveThatIsLeftOpen(t *testing.T) {
	b := skirmishOn(t, "system7", enginetest.Objectives("name=Mill at=100x30"), "101 Red men=600 at=10x10")
	if playTo(t, b, 5); b.State.Objectives[0].Holder != "Blue" {
		t.Errorf("after four turns: %v", b.State.Objectives)
	}
}

func TestItWinsBackAnObjectiveFromAWeakerEnemy(t *testing.T) {
	b := skirmishOn(t, "system7", enginetest.Objectives("name=Mill at=58x36 points=20 holder=Red"), "101 Red men=300 at=58x37", "102 Red men=2000 at=15x5")
	if playTo(t, b, 9); b.State.Objectives[0].Holder != "Blue" {
		t.Errorf("at the end: %v", b.State.Objectives)
	}
}

func TestItsFootMeetsHorseInSquareAndItsSkirmishersRun(t *testing.T) {
	b := enginetest.New(t, "system7", enginetest.Units(
		"101 Red men=400 type=heavy-cavalry at=30x45", "102 Red men=400 type=heavy-cavalry at=80x42",
		"201 Blue men=450 at=30x60", "202 Blue men=200 type=skirmishers at=80x60",
	), "field=screen")
	b.Do("opponent Blue own", "next", "charge 101 201", "charge 102 202", "solo")
	// The skirmishers evade half their rout of 20 cm, which with the 18 between is more than the horse's 26.
	if foot, lights := b.Unit(201), b.Unit(202); foot.Formation != rulebook.Square || lights.Pose.At != field.At(80, 70) {
		t.Errorf("the foot is in %s, and the skirmishers are at %v", foot.Formation, lights.Pose.At)
	}
}

func TestItConcedesWhenBeaten(t *testing.T) {
	b := skirmishOn(t, "system7", enginetest.Objectives("name=Mill at=60x10 points=20 holder=Red"), "101 Red men=1500 at=60x12")
	b.Do("loss 201 25")
	if playTo(t, b, 2); !b.State.Armies[1].Conceded {
		t.Errorf("with a third of its men gone, and 53 points behind: %v", verdict.Judge(b.State))
	}
}

func TestItKeepsItsReasonsUntilTheBattleIsOver(t *testing.T) {
	b := skirmishOn(t, "system7", enginetest.Objectives("name=Mill at=60x40"), "101 Red men=600 at=10x10")
	playTo(t, b, 2)
	b.Refused("reasons", "until the battle is over")
	b.Refused("hint Blue", "does not tell its intentions")
	if card := view.New(b.State, forces.Referee).Intention("Blue", 1); len(card) > 0 {
		t.Errorf("the command's card says %v", card)
	}
	b.Do("concede Red")
	b.Says("reasons", "In turn 1, Foot was to hold Mill")
}

func TestEndingAPhaseCannotSkipItsPart(t *testing.T) {
	b := skirmishOn(t, "system7", enginetest.Objectives("name=Mill at=60x30"), "101 Red men=600 at=10x10")
	b.Refused("next turn", "one at a time")
	if b.Do("next", "next", "next"); b.Unit(201).Pose.At == field.At(50, 60) {
		t.Error("it has not moved")
	}
}

func TestADelegatedCommandCarriesOutItsOrderAndNoOtherMoves(t *testing.T) {
	b := enginetest.New(t, "system7", enginetest.Units(
		"101 Red men=600 at=20x10 command=West", "102 Red men=600 at=80x10 command=East", "201 Blue men=600 at=110x75",
	), "field=screen")
	b.Do("delegate West advance to=20x50")
	playTo(t, b, 3)
	if went, stayed := b.Unit(101).Pose.At, b.Unit(102).Pose.At; went.Y < 2500 || stayed != field.At(80, 10) {
		t.Fatalf("after two turns, 101 is at %v and 102 at %v", went, stayed)
	}
	at := b.Unit(101).Pose.At
	b.Do("delegate West off")
	if playTo(t, b, 4); b.Unit(101).Pose.At != at {
		t.Error("it has moved after being taken back")
	}
}

func TestAHintCanBeTypedAndChangesNothing(t *testing.T) {
	b := skirmishOn(t, "system7", enginetest.Objectives("name=Mill at=30x35"), "101 Red men=600 at=30x10 command=West formation=column")
	b.To("movement")
	r := b.Says("hint", "West should", "Mill", "It would now enter: move 101")
	if len(r.Effects) > 0 {
		t.Errorf("a hint has effects: %v", r.Effects)
	}
	_, line, _ := strings.Cut(enginetest.Text(r), "It would now enter: ")
	if b.Do(strings.TrimSuffix(line, ".")); b.Unit(101).Pose.At.Y <= 1000 {
		t.Errorf("%s leaves it at %v", line, b.Unit(101).Pose.At)
	}
}
