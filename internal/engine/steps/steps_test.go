package steps_test

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/mend"
	"s7tui/internal/enginetest"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

const volley = `
[stat]
shots   = 3
save    = 4
stamina = 3

[track.hits]
shaken = "hits >= stamina"

[[action.fire.step]]
name    = "hit"
dice    = "unit.shots"
succeed = 4
[action.fire.step.modifier]
column = { label = "in column", dice = -2, when = "unit.formation == 'column'" }

[[action.fire.step]]
name = "unsaved"
dice = "hit"
fail = "target.save"

[[action.fire.step]]
add = { "target.hits" = "unsaved" }
owe = { morale = "target.hits > target.stamina" }
`

func TestHitsThenSaves(t *testing.T) {
	b := club(t, volley, "dice=table")
	outcome(t, b, "fire 101 201 6 roll=4,3,6,3,4", "1") // two hit, and the 3 fails to save
	equal(t, "hits", b.Track(201, "hits"), 1)
	outcome(t, b, "fire 102 201 6 roll=4,5,1,1,2", "2")
	equal(t, "morale at its stamina", b.Unit(201).Morale, rulebook.Shaken)
	equal(t, "owed at its stamina", b.Owed(), nil)
	outcome(t, b, "fire 103 201 6 roll=6,1,1,1", "1")
	equal(t, "owed past it", b.Owed(), []string{"morale 201"})

	result := b.Do("fire 202 101 6 roll=2")
	if m, _ := enginetest.Modifier(result, "in column"); m.Dice != -2 || m.Source != rulebook.House {
		t.Errorf("the column's modifier is %+v", m)
	}
	b.Refused("fire 101 201 7 roll=1,1,1", "out of range")
	b.Refused("fire 101 201 6 roll=6,6,6", "roll 3d6 for 201's unsaved")
}

func TestWaysToReadDice(t *testing.T) {
	for keys, rolls := range map[string]map[string]rulebook.Outcome{
		`dice = "2d6"`:                                                {"3,5": "8"},
		`dice = 3, die = 10, read = "best"`:                           {"3,10,5": "10"},
		`dice = 3, read = "worst"`:                                    {"3,2,5": "2"},
		`dice = 3, under = 2`:                                         {"1,2,3": "2"},
		`dice = 2, die = "average"`:                                   {"2,5": "7"},
		`dice = 3, die = "battle", count = "sabre"`:                   {"sabre,flag,sabre": "2"},
		`dice = 1, die = "battle"`:                                    {"flag": "flag"},
		`dice = 3, succeed = 4, reroll = "failures"`:                  {"1,4,2,6,3": "2", "4,5,6": "3"},
		`dice = 3, succeed = 4, reroll = "successes"`:                 {"1,4,5,6,3": "1"},
		`dice = 3, succeed = 4, reroll = 1`:                           {"1,2,4,5": "2"},
		`dice = 3, succeed = 4, reroll = "failures", rerolls = 1`:     {"1,2,3,6": "1"},
		`dice = 2, succeed = 9, sure = true`:                          {"6,5": "1"},
		`dice = 2, succeed = 0, sure = true`:                          {"1,2": "1"},
		`dice = 2, succeed = 4, modifier.aim = { value = 1 }`:         {"3,2": "1"},
		`dice = 2, under = 3, modifier.aim = { value = 1 }`:           {"4,5": "1"},
		`dice = 5, succeed = 4, modifier.thin = { times = "1/2" }`:    {"4,4": "2"},
		`dice = 9, most = 2, succeed = 4`:                             {"4,1": "1"},
		`dice = 3, succeed = 4, natural.sixes = 6, outcome = "sixes"`: {"6,6,4": "2"},
		`dice = "2d6", table = "grid", column = "unit.strength"`:      {"1,1": "1", "6,6": "4"}, // 101 has 12 SP
		`table = "plain"`:                                             {"6": "high", "2": "low"},
	} {
		b := club(t, `
[die]
average = [2, 3, 3, 4, 4, 5]
battle = ["sabre", "sabre", "flag", "blank"]
[table.grid]
columns = [0, 10, 20]
rows = [{ to = 6, cells = [0, 1, 2] }, { from = 7, cells = [3, 4, 5] }]
[table.plain]
dice = "1d6"
rows = [{ to = 3, result = "low" }, { from = 4, result = "high" }]
[action.other]
step = [{ table = "plain" }, { dice = 1, table = "grid", column = "0" }]
[action.try]
step = [{ `+keys+` }]`)
		for roll, want := range rolls {
			equal(t, keys+" with "+roll, b.Do("try 101 roll="+roll).Outcome, want)
		}
	}
}

func TestStatsComeFromTypeThenGradeThenUnit(t *testing.T) {
	rules := file(t, whole(`
[troop.infantry.stats]
clash = "ceil(strength / 4)"
[grade]
regular = {}
elite = { stats = { clash = "clash + 2" }, special = "fierce" }
[stat]
clash = 1
double = "2 * clash"
[special]
fierce = "adds 100"
[action.tell]
step = [{ outcome = "unit.double + (unit.fierce ? 100 : 0)" }]`))
	b := enginetest.New(t, rules, armies+`
[[unit]]
id = 104
side = "British"
name = "Picked"
men = 600
stats = { Clash = 9 }
special = ["fierce"]
[[unit]]
id = 105
side = "British"
name = "Tame"
men = 600
grade = "elite"
special = "not fierce"`)
	for line, want := range map[string]rulebook.Outcome{"tell 101": "6", "tell 102": "110", "tell 104": "118", "tell 105": "10"} {
		outcome(t, b, line, want)
	}
	b.Do("set 101 clash 7", "set 101 fierce yes")
	outcome(t, b, "tell 101", "114")
	equal(t, "the card", b.Card(101, "Stats")+"; "+b.Card(101, "Special"), "clash 7, double 14; fierce")
}

func TestTracksKeepTheirBoundsStatesAndExpiry(t *testing.T) {
	b := club(t, `
[track.shock]
most = 6
state.pinned = "shock >= 2"
routed = "shock >= 6"
[track.smoke]
until = "phase"
[state.halted]
until = "move"
[action.jolt]
input.by = {}
step = [{ add = { shock = "by - 3", smoke = 1 }, become = { halted = true } }]`)
	b.Do("jolt 101 0")
	equal(t, "shock, which cannot go under 0", b.Track(101, "shock"), 0)
	b.Do("jolt 101 5")
	equal(t, "pinned at 2", in(b, 101, "pinned"), true)
	b.Do("jolt 101 2", "next")
	equal(t, "pinned at 1", in(b, 101, "pinned"), false)
	equal(t, "smoke after its phase", b.Track(101, "smoke"), 0)
	equal(t, "halted before a move", in(b, 101, "halted"), true)
	b.Do("move 101")
	equal(t, "halted after one", in(b, 101, "halted"), false)
	b.Happens("jolt 101 50", b.Befalls(events.Routed, 101))
	equal(t, "shock at its most", b.Track(101, "shock"), 6)
	b.Refused("set 102 shock 7", "from 0 to 6")
	b.Do("set 102 shock 3", "set 102 pinned false")
	equal(t, "a state overruled", in(b, 102, "pinned"), false)
}

func TestOpposedRollsAndSupports(t *testing.T) {
	b := club(t, `
[[action.melee.step]]
both = true
name = "score"
dice = 1
modifier.supports.value = "sum(supporters, .strength) / 12"
[[action.melee.step]]
outcome = "score / their.score >= 2 ? 'won' : their.score > score ? 'lost' : 'drawn'"
[[action.melee.step]]
both = true
when = "score < their.score"
add = { units.losses = "their.score - score" }
retire = { units = 3 }
owe = { unit.melee = true }`)
	outcome(t, b, "melee 101 201 roll=5,3", "drawn")
	equal(t, "the loser's loss", b.Unit(201).Losses(), 2)
	equal(t, "the next round", b.Owed(), []string{"melee 201"})
	b.Happens("melee 102 202 support=101 roll=3,2", events.Event{Kind: events.Fought, Side: british, Units: []forces.UnitID{102}, Foes: []forces.UnitID{202}, Outcome: "won"})
	b.Refused("melee 103 203 support=103 roll=1,1", "cannot give support")
}

func TestARallyCanLeaveItShakenAndGiveMenBack(t *testing.T) {
	b := club(t, `
[[action.rally.step]]
name = "roll"
dice = 1
modifier.lost = { label = "each point lost", value = "-unit.losses" }
[[action.rally.step]]
when = "roll >= 2"
become = { shaken = true }
add = { strength = 1 }`)
	b.Do("loss 101 3", "rout 101", "rally 101 roll=4")
	equal(t, "4 less 3", b.Unit(101).Morale, rulebook.Routed)
	b.Happens("rally 101 roll=5", b.Befalls(events.Rallied, 101))
	equal(t, "5 less 3", []any{b.Unit(101).Morale, b.Unit(101).Losses()}, []any{rulebook.Shaken, 2})
}

func TestAChoiceIsOwedUntilItIsMade(t *testing.T) {
	b := club(t, `
[action.scare]
step = [{ owe = { target.answer-it = true } }]
[action.answer-it]
only_owed = true
input.reply.choices = ["stand", "run"]
step = [{ when = "reply == 'run'", become = { unit.routed = true } }, { when = "reply == 'stand'", become = { target.disordered = true } }]`)
	b.Do("scare 101 201")
	equal(t, "owed", b.Owed(), []string{"answer-it 201 101"})
	b.Refused("answer-it 202 101 run", "only when it is owed")
	b.Refused("next", "not yet")
	b.Do("answer-it 201 stand")
	equal(t, "its target is remembered", b.Unit(101).Disordered, true)
	equal(t, "owed", b.Owed(), nil)
}

const budget = `
[track.points]
on = "side"
until = "turn"
[action.budget]
by = "side"
at = "turn-start"
secret = true
step = [{ name = "roll", dice = "3d6", set = { points = "roll" } }]
[action.paying]
before = "move"
step = [{ when = "side.points < 2", refuse = "no points are left" }, { add = { side.points = -2 } }]`

func TestAHiddenBudget(t *testing.T) {
	b := club(t, budget, "dice=table")
	equal(t, "owed where the table rolls", b.Owed(), []string{"budget British"})
	b.Do("budget British roll=1,1,1")
	equal(t, "still owed by the other side", b.Owed(), []string{"budget French"})
	b.Do("budget roll=6,6,6", "move 101")
	equal(t, "owed", b.Owed(), nil)
	b.Refused("move 102", "no points are left")
	for side, want := range map[forces.Side][]view.Tracks{british: {{"points": 1}, nil}, french: {nil, {"points": 18}}} {
		armies := view.New(b.State, forces.Seat{Player: true, Side: side}).Armies()
		equal(t, "seen by "+string(side), []view.Tracks{armies[0].Tracks, armies[1].Tracks}, want)
	}

	g := opened(t, budget)
	seat := forces.Seat{Player: true, Side: british}
	if opening := g.Entry(seat, 0); strings.Contains(opening.Text, "French") || len(opening.Workings) != 1 {
		t.Errorf("the British hear %q, with the workings %v", opening.Text, opening.Workings)
	}
	if _, err := g.Do(seat, "budget British"); err == nil {
		t.Error("a player can roll his budget again")
	}
}

func TestADrawnTurn(t *testing.T) {
	b := club(t, `
[bag.leaders]
commands = 1
cards.nightfall = 1
[track.active]
on = "command"
until = "turn"
[action.draw]
by = "game"
offer = "move"
again = true
step = [
  { name = "card", draw = "leaders" },
  { when = "card == 'command'", set = { active = 1 } },
  { when = "card == 'nightfall'", shuffle = "leaders", end = "turn" },
]`)
	equal(t, "the odds", b.Odds("draw")["nightfall"], big.NewRat(1, 5))
	equal(t, "the next step", view.New(b.State, forces.Referee).Next().Line, "draw")
	outcome(t, b, "draw card=gauche", "command")
	equal(t, "the command drawn", b.State.Track("active", forces.OfCommand(french, b.Unit(201).Brigade)), 1)
	b.Refused("draw card=gauche", "will not do")
	equal(t, "the odds with a card out", b.Odds("draw")["nightfall"], big.NewRat(1, 4))
	b.Do("draw card=nightfall")
	equal(t, "the turn", b.State.Turn, 2)
	equal(t, "the odds once shuffled", b.Odds("draw")["nightfall"], big.NewRat(1, 5))
}

func TestHandsAreDealtPlayedAndSecret(t *testing.T) {
	b := club(t, `
[bag.orders.cards]
attack = 2
hold = 2
[action.fill]
by = "side"
at = "turn-start"
step = [{ deal = { orders = 2 } }]
[action.play]
by = "side"
input.order.hand = "orders"
step = [{ outcome = "hand.orders" }]`, "dice=table")
	b.Do("fill card=attack,attack,hold,hold")
	b.Refused("play British hold", "does not hold")
	outcome(t, b, "play British attack", "1")
	armies := view.New(b.State, forces.Seat{Player: true, Side: french}).Armies()
	equal(t, "what the French see of the hands", fmt.Sprint(len(armies[0].Lines), " and ", armies[1].Lines[0].Text), "0 and hold, hold")
}

func TestACardDrawnCanBeMendedButOneFromAHandCannot(t *testing.T) {
	g := opened(t, `
[bag.chits.cards]
a = 1
b = 1
c = 1
[action.pull]
by = "game"
step = [{ draw = "chits" }]
[action.fill]
by = "side"
step = [{ deal = { chits = 1 } }]`)
	enter(t, g, "pull card=a", "pull card=b", "fix 1 pull card=c", "fill British")
	equal(t, "the only card left", g.View(forces.Referee).Armies()[0].Lines[0].Text, "a")
	if _, err := g.Do(forces.Referee, "strike 4"); !errors.Is(err, mend.ErrOnlyUndone) {
		t.Errorf("striking a deal gives %v", err)
	}
}

func TestARatioPicksAColumnAndASideCanLose(t *testing.T) {
	b := club(t, `
[table.odds]
columns = ["1:2", "1:1", "3:2"]
rows = [{ to = 9, cells = [0, 0, 0] }, { from = 10, cells = [1, 2, 3] }]
[action.try]
step = [{ name = "n", dice = "1d10", table = "odds", column = "unit.strength / target.strength" }, { when = "n == 3", concede = "enemy" }]`)
	outcome(t, b, "try 101 201 roll=0", "2")
	b.Do("loss 201 4") // 12 against 8
	b.Happens("try 101 201 roll=10", events.Event{Kind: events.Conceded, Side: french})
}

func TestAnOfferIsMadeOnceToEach(t *testing.T) {
	b := club(t, `
[action.obey]
by = "command"
offer = "move"
step = [{ dice = 1 }]`)
	var lines []string
	for next := view.New(b.State, forces.Referee).Next(); !next.Ends; next = view.New(b.State, forces.Referee).Next() {
		lines = append(lines, next.Line)
		b.Do(next.Line)
	}
	equal(t, "offers", lines, []string{"obey Left", "obey Right", "obey Gauche", "obey Droite"})
	b.Warns("obey Left", "already")
}

func TestStepsBeforeAndAfterAProcedureInGo(t *testing.T) {
	b := enginetest.New(t, file(t, `
extends = "system7"
[track.glory]
[action.boast]
after = "melee"
when = "outcome == 'won' and was.formation == 'line'"
step = [{ add = { unit.glory = 1 } }]
[action.shy]
before = "fire"
step = [{ when = "target.formation == 'column' and range == 'long'", refuse = "{target} is too far" }]
[table.morale.modifier]
proud = { label = "proud", value = "2 * unit.glory" }`), armies)
	b.Refused("fire 101 202 10", "202 Foot is too far")
	b.Do("fire 101 202 5", "melee 102 201 roll=1,1,6,6")
	equal(t, "glory", []int{b.Track(102, "glory"), b.Track(201, "glory")}, []int{0, 1})
	m, _ := enginetest.Modifier(b.Do("morale 201"), "proud")
	equal(t, "its modifier", m.Value, 2)
}

func TestFaultsInPlayAreRefusalsThatChangeNothing(t *testing.T) {
	chain := "[action.try]\nstep = [{ add = { losses = 1 }, owe = { link1 = true } }]\n"
	for i := 1; i <= engine.MaxDepth+1; i++ {
		chain += fmt.Sprintf("[action.link%d]\nstep = [{ owe = { link%d = true } }]\n", i, i+1)
	}
	chain += fmt.Sprintf("[action.link%d]\nstep = [{ say = 'done' }]\n", engine.MaxDepth+2)
	try := func(step string) string { return "[action.try]\nstep = [{ add = { losses = 1 } }, { " + step + " }]" }
	for written, want := range map[string]string{
		try(`value = "1 / unit.guns"`):          `action try, step 2: "1 / unit.guns" divides by zero`,
		try(`dice = "unit.guns - 1"`):           "it comes to -1 dice",
		try(`dice = "unit.strength * 10"`):      "110 dice, past the limit of 100",
		try(`value = "unit.strength * 999999"`): "more than the limit of 1000000",
		chain:                                   "a runaway chain",
	} {
		b := club(t, written)
		b.Refused("try 101", want)
		b.Refused("try 101 force", want)
		equal(t, "losses", b.Unit(101).Losses(), 0)
	}
}

func TestFixAndUndoMendTracksAndTheirStates(t *testing.T) {
	g := opened(t, volley)
	standing := func() []any {
		u, _ := g.View(forces.Referee).Unit(201)
		return []any{u.Tracks["hits"], u.Morale}
	}
	enter(t, g, "fire 101 201 6 roll=6,6,1,1,1", "fire 102 201 6 roll=6,1,1,1")
	equal(t, "two hits and one", standing(), []any{3, rulebook.Shaken})
	enter(t, g, "fix 1 fire 101 201 6 roll=6,1,1,1")
	equal(t, "one and one", standing(), []any{2, rulebook.Steady})
	enter(t, g, "undo")
	equal(t, "undone", standing(), []any{3, rulebook.Shaken})
	enter(t, g, "strike 2", "fix 1 fire 101 201 6 roll=6,6,6,1,1,1")
	equal(t, "three and none", standing(), []any{3, rulebook.Shaken})
}

func TestFogHoldsInWrittenRules(t *testing.T) {
	g := opened(t, volley+`
[[action.fire.step]]
say = "It can take {target.stamina - target.hits} more."`)
	enter(t, g, "set 201 save 2", "fire 101 201 6 roll=6,6,1,1,2")
	firer, target := forces.Seat{Player: true, Side: british}, forces.Seat{Player: true, Side: french}
	told, own := g.Entry(firer, 2), g.Entry(target, 2)
	if !strings.Contains(told.Text, "101 Foot fires") || strings.Contains(told.Text, "can take") || strings.Contains(told.Text, "hits now") ||
		len(told.Workings) != 1 || told.Workings[0].Label != "Hit" {
		t.Errorf("the firer hears %q, with %+v", told.Text, told.Workings)
	}
	if !strings.Contains(own.Text, "can take 2 more") || len(own.Workings) != 1 || own.Workings[0].Reading != "1 of 2 miss 2+" {
		t.Errorf("the target hears %q, with %+v", own.Text, own.Workings)
	}
	if u, _ := g.View(firer).Unit(201); u.Tracks != nil || u.Secrets != nil {
		t.Errorf("the firer sees %+v", u)
	}
	odds, err := g.Odds(firer, "fire 102 201 6")
	if err != nil || *odds.Mean != 0.75 {
		t.Errorf("the firer's odds are %+v, %v, and should go by the usual save of 4", odds, err)
	}
}
