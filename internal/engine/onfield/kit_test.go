package onfield_test

import (
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine/forces"
	"s7tui/internal/enginetest"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// Under System 7, these are 8 cm by 1, 8 by 1, 6 by 1.5 and 4.8 by 2. Blue faces north, and Red south.
const (
	line   = " strength=32 formation=line "
	lights = " strength=16 type=skirmishers formation=skirmish "
	horse  = " strength=10 type=light-cavalry formation=line "
	guns   = " guns=6 calibre=6 type=foot-artillery formation=unlimbered "
)

var (
	units   = enginetest.Units
	terrain = enginetest.Terrain
)

// battle is a game on a field, with what the tests ask of it.
type battle struct {
	*enginetest.Battle
	t *testing.T
}

// open begins a game on the screen, with the players' own dice, unless an option says otherwise.
func open(t *testing.T, rules, scenario string, options ...string) battle {
	t.Helper()
	return battle{enginetest.New(t, rules, scenario, append([]string{"field=screen", "dice=table"}, options...)...), t}
}

// system7 opens a game in one of its phases.
func system7(t *testing.T, phase rulebook.PhaseID, scenario string, options ...string) battle {
	t.Helper()
	b := open(t, "system7", scenario, options...)
	b.To(phase)
	return b
}

// stands checks a unit's place, to the nearest tenth or so, and its facing.
func (b battle) stands(id forces.UnitID, x, y float64, facing field.Angle) {
	b.t.Helper()
	if pose := b.Unit(id).Pose; pose.At.To(field.At(x, y)) > field.Measure(0.06) || pose.Facing != facing {
		b.t.Errorf("%d is at %v facing %d, want %gx%g facing %d", id, pose.At.Units(), pose.Facing, x, y, facing)
	}
}

// supplies enters a line, for which the plan must supply just these words.
func (b battle) supplies(line, want string) {
	b.t.Helper()
	result := b.Do(line)
	got := ""
	for _, w := range result.Workings {
		if w.Label == "From the plan" && got == "" {
			got = w.Reading
		}
	}
	if got != want {
		b.t.Errorf("%s: the plan supplied %q, want %q", line, got, want)
	}
}

func (b battle) gives(line string, want rulebook.Outcome) {
	b.t.Helper()
	if result := b.Do(line); result.Outcome != want {
		b.t.Errorf("%s: %q, want %q: %s", line, result.Outcome, want, enginetest.Text(result))
	}
}

func (b battle) owes(want ...string) {
	b.t.Helper()
	got := b.Owed()
	for i := range got {
		got[i] = strings.TrimSpace(got[i])
	}
	if !slices.Equal(got, want) {
		b.t.Errorf("owed %q, want %q", got, want)
	}
}

func (b battle) holds(what string, ok bool) {
	b.t.Helper()
	if !ok {
		b.t.Errorf("it should be that %s", what)
	}
}
