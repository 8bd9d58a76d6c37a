package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/parts"
	"s7tui/internal/rulebook"
)

func TestPartsGiveTheSameGameInAnyOrder(t *testing.T) {
	var calls []string
	note := func(what string) func(*engine.Draft, engine.Command) {
		return func(*engine.Draft, engine.Command) { calls = append(calls, what) }
	}
	pieces := []*engine.Book{
		{Procedures: []*engine.Procedure{{Verb: "salute", Do: note("usual")}}},
		{Replacements: []*engine.Procedure{{Verb: "salute", Do: note("own")}}},
		{Additions: []engine.Addition{{Verbs: []rulebook.Verb{"salute"}, Before: note("before"), After: note("after")}}},
	}
	for _, order := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		calls = nil
		battle(t, pieces[order[0]], pieces[order[1]], pieces[order[2]]).Do("salute", "note not a salute")
		same(t, fmt.Sprint(order), calls, []string{"before", "own", "after"})
	}
}

func TestAGameThatReplacesFireCanStillRepeatIt(t *testing.T) {
	oneHit := &engine.Procedure{
		Verb: generic.VerbFire, Args: []engine.Arg{generic.ArgUnits, generic.ArgTarget, generic.ArgDistance},
		Do: func(d *engine.Draft, c engine.Command) { d.Lose(c.Target, 1) },
	}
	b := battle(t, &engine.Book{Replacements: []*engine.Procedure{oneHit}})
	b.Do("fire 103 201 12", "next turn", "repeat")
	same(t, "losses", b.Unit(201).Losses(), 2)
}

func TestEveryPartsHookIsCalled(t *testing.T) {
	var turns []int
	part := func() *engine.Book {
		return &engine.Book{BeginTurn: func(d *engine.Draft) { turns = append(turns, d.Turn) }}
	}
	battle(t, part(), part()).Do("next turn")
	same(t, "turns begun", turns, []int{2, 2})
}

func TestPartsThatContradictEachOtherAreRefused(t *testing.T) {
	salute := []*engine.Procedure{{Verb: "salute"}}
	for want, pieces := range map[string][]*engine.Book{
		`two parts have the entry "salute"`:           {{Procedures: salute}, {Procedures: salute}},
		`two parts have the replacement for "salute"`: {{Procedures: salute}, {Replacements: salute}, {Replacements: salute}},
		`no part has the entry "salute" to replace`:   {{Replacements: salute}},
		`two parts have the memory "password"`:        {{Memories: []engine.AnyMemory{password}}, {Memories: []engine.AnyMemory{password}}},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasPrefix(got, want) {
					t.Errorf("got %s, want %s", got, want)
				}
			}()
			parts.Compose(pieces...)
		}()
	}
}

func TestABookDeclaresItsOwnKindOfOwedItem(t *testing.T) {
	reload := generic.Record("reload", "Reload", func(d *engine.Draft, u *forces.Unit) { d.Settle("reloading", u.ID) })
	b := battle(t, &engine.Book{
		Procedures: []*engine.Procedure{reload},
		Duties:     []*engine.DutyKind{{ID: "reloading", Verb: "reload", Text: "must reload", Urgency: 9}},
	})
	direct(t, b, func(d *engine.Draft) {
		d.FollowUp(engine.Owed{Duty: "reloading", Unit: 102})
		d.Owe(engine.Owed{Duty: "reloading", Unit: 101})
	})
	same(t, "owed, once the follow-up has settled itself", b.Owed(), []string{"reload 101"})
	b.Refused("next", "101 must reload")
	b.Do("reload 101", "next")
}
