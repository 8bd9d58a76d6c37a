package game

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/game/newgame"
)

// smallNumbers is a battle whose units have numbers that are also likely losses.
func smallNumbers(t *testing.T) mender {
	t.Helper()
	var scenario strings.Builder
	for id, side := range []string{1: "British", "British", "British", "French", "French"} {
		if id > 0 {
			fmt.Fprintf(&scenario, "[[unit]]\nid = %d\nside = %q\nname = 'Foot'\nmen = 600\n", id, side)
		}
	}
	path := filepath.Join(t.TempDir(), "small.toml")
	check(t, os.WriteFile(path, []byte(scenario.String()), 0o600))
	g, err := Scratch(newgame.Settings{Scenario: path})
	check(t, err)
	return mender{t, g}
}

// asFirstReleased takes the units out of an entry's phrases, and runs the open ones together.
func asFirstReleased(r *engine.Result) {
	var old speech.Sentence
	for _, p := range r.Text {
		if last := len(old) - 1; last >= 0 && p.Only == "" && old[last].Only == "" {
			old[last].Text += " " + p.Text
		} else {
			p.Units = nil
			old = append(old, p)
		}
	}
	r.Text = old
}

func TestAUnitsHistoryKeepsOnlyItsOwnPartOfALongEntry(t *testing.T) {
	for _, old := range []bool{false, true} {
		m := smallNumbers(t)
		m.do("fire 1+2+3 4 4 roll=2,2,3,3,3,3")
		if old {
			asFirstReleased(&m.ledger.live[1].Result)
		}
		if got := m.About(referee, 1, 2); !strings.HasPrefix(got, "2 Foot fires on 4 Foot") || strings.Count(got, "fires") != 1 {
			t.Errorf("old %t: unit 2's history has %q", old, got)
		}
	}
}

func TestALossDoesNotBetrayTheUnitWithItsNumber(t *testing.T) {
	for _, old := range []bool{false, true} {
		m := smallNumbers(t)
		// The French hear of unit 1 and the loss, but not that unit 2 gets its order back.
		m.do("order 2 square")
		m.says("fix 1 loss 1 2", "1 Foot loses 2 SP")
		if old {
			asFirstReleased(&m.ledger.live[2].Result)
		}
		if got := m.Entry(forces.Seat{Side: "French", Player: true}, 2).Units; !slices.Equal(got, []forces.UnitID{1}) {
			t.Errorf("old %t: the French are told that the entry concerns %v", old, got)
		}
	}
}
