package report

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

const (
	mostBoxes = 60 // on a card, before a box stands for more than one point
	longRun   = 12 // boxes in a counter, above which they are set in fives
)

// tally is a unit's strength as boxes.
type tally struct {
	Each     string // what a box stands for, if more than one point
	Counters []boxes
}

// boxes is one counter: runs of boxes, true where struck off.
type boxes struct {
	Role forces.Role
	Runs [][]bool
}

// boxWorth is the least of 1, 2, 5, 10, 20, 50… that keeps a strength within mostBoxes.
func boxWorth(full int) int {
	for tens := 1; ; tens *= 10 {
		for _, worth := range []int{tens, 2 * tens, 5 * tens} {
			if full <= worth*mostBoxes {
				return worth
			}
		}
	}
}

// tallyOf strikes a box only when all of it is lost, so that a counter with anyone left has a box left.
func tallyOf(r *rulebook.Rules, roll *view.Secrets) (t tally) {
	worth := boxWorth(roll.Full)
	if worth > 1 {
		t.Each = r.Points(worth)
	}
	for _, c := range roll.Counters {
		struck := make([]bool, (c.Full+worth-1)/worth)
		for i := range struck {
			struck[i] = min((i+1)*worth, c.Full) <= c.Full-c.Left
		}
		runs := [][]bool{struck}
		if len(struck) > longRun {
			runs = slices.Collect(slices.Chunk(struck, 5))
		}
		t.Counters = append(t.Counters, boxes{c.Role, runs})
	}
	return t
}
