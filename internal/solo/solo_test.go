package solo_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/enginetest"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
	"s7tui/internal/rulebook"
	"s7tui/internal/solo"
	"s7tui/internal/solo/tables"
	"s7tui/internal/tomlfile"
	"s7tui/internal/view"
)

var published = []string{"system7", "morale-napoleon", "bertonian"}

func battle(t *testing.T, rules, scenario string, options ...string) *enginetest.Battle {
	t.Helper()
	b := enginetest.New(t, rules, scenario, options...)
	b.Do("opponent French attack")
	return b
}

// toOrders brings the French to the point of giving their orders.
func toOrders(b *enginetest.Battle) {
	if b.State.Book.Procedure("first") != nil {
		b.Do("first French")
	}
	if b.State.Book.Procedure("initiative") != nil && b.State.Active() == "" {
		b.Do("next")
	}
}

func brigades(british string) string {
	return enginetest.Units("101 British "+british, "201 French men=600 command=Left", "202 French men=700 command=Left formation=column")
}

func intends(t *testing.T, b *enginetest.Battle, command string, want solo.Intent) {
	t.Helper()
	i := slices.IndexFunc(b.State.Brigades, func(c forces.Brigade) bool { return c.Name == command })
	if got := solo.Noted.Of(b.State, forces.OfCommand("French", b.State.Brigades[i].ID)).Intent; got != want {
		t.Errorf("%s means to %s, want %s", command, got, want)
	}
}

func TestFormsSquareOnlyAgainstCavalry(t *testing.T) {
	for charger, square := range map[string]bool{"type=heavy-cavalry men=500": true, "men=600 formation=column": false} {
		b := battle(t, "system7", brigades(charger))
		b.Do("charge 101 201 long", "solo")
		if got := b.Unit(201).Formation; (got == rulebook.Square) != square {
			t.Errorf("charged by %s, it is in %s", charger, got)
		}
	}
}

func TestWithdrawsAShatteredBrigade(t *testing.T) {
	for _, rules := range published {
		b := battle(t, rules, brigades("men=600"))
		b.Do("remove 202")
		toOrders(b)
		b.Says("solo", "retire")
		intends(t, b, "Left", "withdraw")
	}
}

func TestCommitsTheReserveWhenNeeded(t *testing.T) {
	b := battle(t, "system7", brigades("men=600")+
		"[[unit]]\nside = 'French'\nname = 'Guard'\nmen = 900\ncommand = 'Rear'\n"+
		"[[unit]]\nside = 'French'\nname = 'Guns'\ntype = 'foot-artillery'\nguns = 6\ncommand = 'Park'\n")
	b.Do("solo")
	intends(t, b, "Rear", "hold")
	b.Do("remove 202", "next turn")
	b.Do("solo")
	intends(t, b, "Rear", "commit the reserve")
}

func TestVariesBetweenSeedsAndNotWithinOne(t *testing.T) {
	orders := func(seed int) solo.Intent {
		b := battle(t, "system7", brigades("men=600"), fmt.Sprint("seed=", seed))
		b.Do("opponent French probe", "solo")
		if b.State.Position != 0 {
			t.Error("deciding spent the game's dice")
		}
		return solo.Noted.Of(b.State, forces.OfCommand("French", 1)).Intent
	}
	seen := map[solo.Intent]bool{}
	for seed := range 10 {
		first := orders(seed)
		seen[first] = true
		if orders(seed) != first {
			t.Errorf("seed %d gave two different orders", seed)
		}
	}
	if len(seen) < 2 {
		t.Errorf("every seed gave %v", seen)
	}
}

func TestIsBlindToThePlayersSecrets(t *testing.T) {
	for _, rules := range published {
		choices := func(british, extra string) []any {
			b := battle(t, rules, brigades(british)+extra)
			toOrders(b)
			b.Do("answer Left close 101")
			orders := enginetest.Text(b.Do("solo"))
			if b.State.Book.Procedure("charge") == nil {
				return []any{orders}
			}
			b.Do("charge 101 201 short")
			reaction, _, _ := strings.Cut(enginetest.Text(b.Do("solo")), " 101")
			return []any{orders, reaction}
		}
		weak := choices("men=100 grade=conscript", "")
		strong := choices("men=1200 grade=elite", "[[unit]]\nside = 'British'\nname = 'Ambush'\nmen = 900\nhidden = true\n")
		if !reflect.DeepEqual(weak, strong) {
			t.Errorf("%s: against the weak %v, against the strong %v", rules, weak, strong)
		}
	}
}

func TestOrdersAllowItsCharges(t *testing.T) {
	b := battle(t, "system7", brigades("men=600")+enginetest.Generals("1 French command=Left order=hold rating=excellent"))
	b.Do("disorder 101", "answer Left close 101")
	b.Do("solo")
	if !slices.ContainsFunc(solo.Noted.Of(b.State, forces.OfCommand("French", 1)).Tasks, func(t solo.Task) bool { return t.Charge && t.Target == 101 }) {
		t.Error("no unit is to charge 101")
	}
	b.Do("next", "charge 202 101 short")
}

// exchange is the British men out of the fight less the French, a routed unit counting as lost.
func exchange(s *engine.State) float64 {
	t := s.ArmyTallies()
	return (t[0].Full - t[0].Fighting) - (t[1].Full - t[1].Fighting)
}

// fightOut answers a charge with a line, or stands if that is refused, and plays out what follows.
func fightOut(b *enginetest.Battle, line string) {
	if _, err := b.Try(line); err != nil {
		b.Do("react 201 stand")
	}
	for _, duty := range []rulebook.Duty{generic.OweMorale, generic.OweMelee, generic.OweMorale} {
		for _, id := range []forces.UnitID{101, 201} {
			if _, owes := b.State.Owes(duty, id); owes {
				b.Do(fmt.Sprint(b.State.Book.Duty(duty).Verb, " ", id))
			}
		}
	}
}

func TestReactionsBeatAnyFixedOne(t *testing.T) {
	const pairs, seeds = 40, 25
	kinds := []string{"formation=line", "formation=column", "type=light-cavalry", "type=heavy-cavalry", "type=skirmishers", "type=foot-artillery guns=6"}
	grades := []string{"conscript", "regular", "veteran", "elite"}
	for _, rules := range published[:2] {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			random, totals := rand.New(rand.NewPCG(1, 2)), map[string]float64{}
			unit := func(of int) string {
				return fmt.Sprintf("%s grade=%s men=%d", kinds[random.IntN(of)], grades[random.IntN(len(grades))], 300+random.IntN(500))
			}
			for pair := range pairs {
				b := battle(t, rules, enginetest.Units("101 British "+unit(4), "201 French "+unit(len(kinds))), fmt.Sprint("seed=", pair))
				b.Do("charge 101 201 " + []string{"short", "long"}[pair%2])
				charged := b.State.Clone()
				// The choice does not depend on the dice to come, so it is made once for each pair.
				lines := map[string]string{"solo": "react 201 " + string(solo.ReactionOf(charged, 201))}
				for _, r := range rulebook.Reactions {
					lines[string(r)] = "react 201 " + string(r)
				}
				for name, line := range lines {
					for seed := range seeds {
						b.State = charged.Clone()
						b.State.Seed = uint64(1000 + pair*seeds + seed)
						fightOut(b, line)
						totals[name] += exchange(b.State) / (pairs * seeds)
					}
				}
			}
			t.Logf("%s, mean exchange in men: %v", rules, totals)
			for _, r := range rulebook.Reactions {
				if totals["solo"] <= totals[string(r)] {
					t.Errorf("always %s exchanges %.1f, and the opponent only %.1f", r, totals[string(r)], totals["solo"])
				}
			}
		})
	}
}

func enter(t *testing.T, g *game.Game, seat forces.Seat, line string) string {
	t.Helper()
	reply, err := g.Do(seat, line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return reply.Text
}

func TestUndoStrikeAndReopening(t *testing.T) {
	path := filepath.Join(t.TempDir(), "solo.s7")
	g, err := game.Create(path, newgame.Settings{Scenario: "barrosa", Solo: []string{"french"}})
	if err != nil {
		t.Fatal(err)
	}
	remembered := func() []speech.Field { return g.View(forces.Referee).Intention("French", 3) }
	enter(t, g, forces.Referee, "answer Ruffin far 102")
	said := enter(t, g, forces.Referee, "solo")
	enter(t, g, forces.Referee, "undo")
	if len(remembered()) != 1 {
		t.Errorf("after undo it remembers %v", remembered())
	}
	if again := enter(t, g, forces.Referee, "solo"); again != said {
		t.Errorf("first %q, then %q", said, again)
	}
	before := remembered()
	if err := g.Close(); err != nil {
		t.Fatal(err)
	}
	g, err = game.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = g.Close() })
	if !reflect.DeepEqual(remembered(), before) || len(before) < 3 {
		t.Errorf("it remembered %v, and now %v", before, remembered())
	}
	enter(t, g, forces.Referee, "strike 2")
	if len(remembered()) != 1 {
		t.Errorf("after a strike it remembers %v", remembered())
	}
}

func TestKeepsItsSecretsFromThePlayer(t *testing.T) {
	g, err := game.Scratch(newgame.Settings{Scenario: "barrosa", Rules: "bertonian", Solo: []string{"French"}})
	if err != nil {
		t.Fatal(err)
	}
	british, _ := g.Seat("British")
	enter(t, g, forces.Referee, "hide 205")
	if said := enter(t, g, british, "solo"); said != "The French side commits a card, face down." {
		t.Errorf("its bid reads %q", said)
	}
	enter(t, g, forces.Referee, "opponent French defend")
	enter(t, g, forces.Referee, "first French")
	enter(t, g, forces.Referee, "rout 206+207+208+209")
	if said := enter(t, g, british, "solo"); strings.Contains(said, "205") || !strings.Contains(said, "Leval will") {
		t.Errorf("its orders read %q", said)
	}
	if _, err := g.Do(british, "bid French 2"); err == nil {
		t.Error("the player may play from its hand")
	}
}

func TestAsksForTheTablesDice(t *testing.T) {
	b := battle(t, "bertonian", brigades("men=600"), "dice=table")
	b.Do("bid British 2h")
	b.Refused("solo", "draw a card for the French bid")
	b.Do("solo card=9s", "first French")
}

func TestOwnTables(t *testing.T) {
	load := func(source string) (*solo.Tables, error) {
		own, err := tomlfile.Parse("own.toml", []byte(source))
		if err != nil {
			t.Fatal(err)
		}
		return tables.Load(own)
	}
	if tables, err := load("shattered = 10"); err != nil || tables.Shattered != 10 || tables.Worn == 0 {
		t.Errorf("got %+v, %v", tables, err)
	}
	if _, err := load("[plan.attack]\natack = 1"); err == nil || !strings.Contains(err.Error(), "own.toml:2") {
		t.Errorf("a misspelt intention gave %v", err)
	}
}

func TestNeverFiresIntoAMeleeWithFriends(t *testing.T) {
	b := battle(t, "system7", brigades("men=600")+"[[unit]]\nid = 203\nside = 'French'\nname = 'Guns'\nguns = 6\ntype = 'foot-artillery'\ncommand = 'Left'\n")
	b.Do("answer Left close 101", "solo")
	volleys := func() int {
		return len(slices.DeleteFunc(view.New(b.State, forces.Referee).Errands(), func(s engine.Step) bool {
			return !strings.HasPrefix(s.Line, "fire 203 101")
		}))
	}
	b.To("fire")
	if volleys() != 1 {
		t.Fatal("the guns have no order to fire")
	}
	b.Do("charge 202 101 4 force", "react 101 stand", "contact 202 4")
	if task := b.Card(203, "Task"); volleys() != 0 || !strings.Contains(task, "hold fire") {
		t.Errorf("with 202 in contact, the guns have %d volleys to enter and the task %q", volleys(), task)
	}
}

func TestDoesNotAnswerAFlankChargeWithFire(t *testing.T) {
	for facts, fires := range map[string]bool{"": true, "flank": false} {
		b := battle(t, "system7", brigades("men=600 formation=column"))
		b.Do("charge 101 201 long "+facts, "solo")
		if fired := b.State.Did(b.Unit(201), generic.MarkFired); fired != fires {
			t.Errorf("charged %s, it fired: %t", facts, fired)
		}
	}
}

func TestAnAnswerThatNamesAFriendIsRefused(t *testing.T) {
	b := battle(t, "system7", brigades("men=600"))
	b.Refused("answer Left close 202", "same side as Left")
	b.Refused("answer French close 202", "same side as the French army")
}

func TestDoesNotReformAUnitThatHasSpentItsMove(t *testing.T) {
	for _, moved := range []bool{false, true} {
		b := enginetest.New(t, "system7", brigades("men=600"))
		b.Do("disorder 201", "next turn", "opponent French attack", "solo")
		if moved {
			b.Do("move 201 dist=2")
		}
		b.To("movement")
		_, _ = b.Try("solo") // refused if it has nothing to do
		if got := b.Unit(201).Disordered; got != moved {
			t.Errorf("moved: %v; disordered: %v", moved, got)
		}
	}
}
