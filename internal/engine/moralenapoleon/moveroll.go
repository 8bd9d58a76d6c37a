package moralenapoleon

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// rolledMove is what a unit has thrown for its move in one turn, and how much of that it is known to have used.
type rolledMove struct {
	Turn    int               `json:"turn"`
	Dice    []int             `json:"dice,omitempty"`
	Penalty []int             `json:"penalty,omitempty"`
	Gone    rulebook.Distance `json:"gone,omitempty"`
}

var moveRoll = &engine.Memory[rolledMove]{ID: "move-roll", Public: true, Merge: mergeRolls}

func (m rolledMove) in(turn int) rolledMove {
	if m.Turn != turn {
		return rolledMove{Turn: turn}
	}
	return m
}

// mergeRolls mends the first part of a move that has gone on since. The roll stands even if that part is struck.
func mergeRolls(old, right, now rolledMove) rolledMove {
	old, right = old.in(now.Turn), right.in(now.Turn)
	if right.Dice != nil && slices.Equal(old.Dice, now.Dice) {
		now.Dice = right.Dice
	}
	if right.Penalty != nil && slices.Equal(old.Penalty, now.Penalty) {
		now.Penalty = right.Penalty
	}
	now.Gone = max(0, now.Gone+right.Gone-old.Gone)
	return now
}

func rollOf(s *engine.State, id forces.UnitID) rolledMove {
	return moveRoll.Of(s, forces.OfUnit(id)).in(s.Turn)
}

// cover takes a distance out of what a unit has rolled for the turn, or with a negative one puts it back.
func cover(d *engine.Draft, id forces.UnitID, distance rulebook.Distance) {
	if distance != 0 {
		m := rollOf(d.State, id)
		m.Gone += distance
		moveRoll.Set(d, forces.OfUnit(id), m)
	}
}

// onceATurn throws dice for a unit's move, unless it has some from earlier in the turn and the players have typed no others.
func onceATurn(d *engine.Draft, kept *[]int, throw luck.Throw, purpose string) ([]int, int) {
	if len(*kept) < throw.Count || d.DiceTyped() {
		*kept, _ = d.Roll(throw, purpose)
	}
	faces := (*kept)[:throw.Count:throw.Count]
	return faces, throw.Value(faces)
}
