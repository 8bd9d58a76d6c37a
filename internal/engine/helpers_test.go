package engine_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/parts"
	"s7tui/internal/enginetest"
)

var field = enginetest.Units(
	"101 British men=600 command=Left", "102 British men=800 grade=elite command=Left", "103 British guns=6 command=Left",
	"201 French men=600 grade=militia", "202 French men=900", "203 French men=500 hidden=true",
)

var british = forces.Seat{Side: "British", Player: true}

// battle is a System 7 game with some more parts.
func battle(t *testing.T, pieces ...*engine.Book) *enginetest.Battle {
	b := enginetest.New(t, "system7", field)
	b.State.Book = parts.Compose(append([]*engine.Book{b.State.Book}, pieces...)...)
	return b
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// direct applies what something does to the battle.
func direct(t *testing.T, b *enginetest.Battle, do func(*engine.Draft)) engine.Result {
	t.Helper()
	result, err := engine.Direct(b.State, do)
	must(t, err)
	must(t, b.State.Apply(result.Effects...))
	return result
}

// dump is all of a state that can be seen from outside.
func dump(t *testing.T, s *engine.State) string {
	t.Helper()
	parts := []any{s, s.Stored(forces.WholeGame), s.ArmyTallies()}
	for u := range s.Units() {
		parts = append(parts, u, s.Stored(forces.OfUnit(u.ID)))
	}
	data, err := json.Marshal(parts)
	must(t, err)
	return string(data)
}
