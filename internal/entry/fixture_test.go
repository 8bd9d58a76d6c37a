package entry

import (
	"fmt"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

func unit(id forces.UnitID, side forces.Side, brigade forces.BrigadeID, name string) *forces.Unit {
	return &forces.Unit{
		ID: id, Side: side, Brigade: brigade, Name: name, Formation: rulebook.Line,
		Counters: []forces.Counter{{Full: 5, Left: 5}},
	}
}

func fact(id rulebook.Fact) rulebook.Item[rulebook.Fact] { return rulebook.Item[rulebook.Fact]{ID: id} }

func testSetup() forces.Setup {
	gone, hidden := unit(106, "British", 1, "Lost Company"), unit(204, "French", 6, "Voltigeurs")
	gone.Removed, hidden.Hidden = true, true
	return forces.Setup{
		Rules: &rulebook.Rules{
			Words:      rulebook.Words{Distance: "cm"},
			Ammunition: []*rulebook.Ammunition{{Item: fact("ball")}, {Item: fact("canister")}},
			Circumstances: []*rulebook.Circumstance{
				{Item: fact("flank"), Verbs: []rulebook.Verb{"fire", "melee"}},
				{Item: fact("commander"), Verbs: []rulebook.Verb{"move"}},
			},
		},
		Armies: []forces.Army{{Side: "British"}, {Side: "French"}},
		Brigades: []forces.Brigade{
			{ID: 1, Side: "British", Name: "Wheatley"},
			{ID: 2, Side: "British", Name: "Reserve"},
			{ID: 3, Side: "French", Name: "Leval"},
			{ID: 4, Side: "French", Name: "1st Brigade", Parent: 3},
			{ID: 5, Side: "French", Name: "Reserve"},
			{ID: 6, Side: "French", Name: "Ambush"},
		},
		Generals: []forces.General{{ID: 11, Side: "British", Name: "Graham"}, {ID: 21, Side: "French", Name: "Victor"}},
		Muster: []*forces.Unit{
			unit(101, "British", 1, "1/28th Foot"), unit(102, "British", 1, "2/87th Foot"),
			unit(103, "British", 2, "King's Hussars"), unit(104, "British", 2, "Flank"),
			unit(105, "British", 2, "Wheatley's Guns"), gone,
			unit(201, "French", 4, "1/9e Légère"), unit(202, "French", 3, "2e Hussards"),
			unit(203, "French", 5, "Flanqueurs"), hidden,
		},
	}
}

func formations(_ *engine.State, u *forces.Unit) []engine.Choice {
	if u != nil && u.ID == 103 {
		return []engine.Choice{{Word: "line"}}
	}
	return []engine.Choice{{Word: "line"}, {Word: "march-column"}, {Word: "square"}}
}

func testBook() *engine.Book {
	type args = []engine.Arg
	units, one := engine.Arg{Kind: engine.KindUnits}, engine.Arg{Kind: engine.KindUnit}
	return &engine.Book{Procedures: []*engine.Procedure{
		{
			Verb: "fire", Summary: "Shoot", Args: args{units, {Kind: engine.KindTarget}, {Name: "range", Kind: engine.KindSpan}},
			Params: args{
				{Name: "moved", Kind: engine.KindWord, Choices: engine.Fixed("half", "full")},
				{Name: "behind", Kind: engine.KindPlaced},
			},
		},
		{Verb: "form", Args: args{units, {Name: "formation", Kind: engine.KindWord, Choices: formations}}},
		{
			Verb:   "move",
			Args:   args{units, {Name: "direction", Kind: engine.KindWord, Optional: true, Choices: engine.Fixed("forward", "back")}},
			Params: args{{Name: "turn", Kind: engine.KindNumber, Optional: true}, {Name: "commander", Kind: engine.KindFlag}},
		},
		{Verb: "melee", Args: args{one, {Kind: engine.KindTarget, Optional: true}}},
		{Verb: "morale", Args: args{{Kind: engine.KindUnitsOrAll}}},
		{Verb: "loss", Args: args{units, {Kind: engine.KindCount}}},
		{Verb: "abort", Args: args{one}, Params: args{{Name: "moved", Kind: engine.KindLength, Needed: true}}},
		{
			Verb: "order", Args: args{{Kind: engine.KindAddressee}, {Name: "order", Kind: engine.KindWord}},
			Params: args{{Name: "to", Kind: engine.KindText}},
		},
		{Verb: "attach", Args: args{{Kind: engine.KindGeneral}, one}},
		{Verb: "join", Args: args{one, {Kind: engine.KindFriend}}},
		{Verb: "bid", Args: args{{Kind: engine.KindSide}, {Name: "card", Kind: engine.KindCard}}},
		{Verb: "claim", Args: args{
			{Name: "objective", Kind: engine.KindName, Choices: engine.Fixed("Barrosa Ridge", "The pine wood")},
			{Kind: engine.KindSide},
		}},
		{Verb: "note", Args: args{{Name: "text", Kind: engine.KindText}}},
	}}
}

func testContext() Context {
	return Context{State: engine.NewState(testSetup(), testBook()), Extra: []engine.Choice{{Word: "undo"}}}
}

var britishPlayer = forces.Seat{Side: "British", Player: true}

func largeContext() Context {
	setup := testSetup()
	for id := forces.UnitID(10000); id < 30000; id++ {
		setup.Muster = append(setup.Muster, unit(id, "French", 3, fmt.Sprintf("%de Léger", id)))
	}
	return Context{State: engine.NewState(setup, testBook())}
}

func BenchmarkLargeGame(b *testing.B) {
	ctx := largeContext()
	for _, line := range []string{"fire 101 29999 4", "fire 87th 29999e 4", "fire 101 lgeer 4"} {
		b.Run("parse "+line, func(b *testing.B) {
			for b.Loop() {
				_, _ = Parse(ctx, line)
			}
		})
	}
	for _, line := range []string{"fire ", "fire 101 2999", "fire 101 29999e"} {
		b.Run("complete "+line, func(b *testing.B) {
			for b.Loop() {
				Complete(ctx, line)
			}
		})
	}
}
