package game

import (
	"errors"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/solo/tactics"
)

// FoughtOut reports whether an unattended battle is over. One in which an army breaks goes on to the end of that turn.
func (g *Game) FoughtOut() bool {
	turnEnded := g.ledger.live[len(g.ledger.live)-1].at.Turn != g.state.Turn
	return tactics.Conceded(g.state) || turnEnded && verdict.Judge(g.state).Decided
}

// longestPhase is more entries than any phase of an unattended battle needs.
const longestPhase = 2000

// Unattended is the next line of a battle in which the solo opponent has both sides.
func (g *Game) Unattended() (string, error) {
	if live := g.ledger.live; len(live) > longestPhase && live[len(live)-longestPhase].at == g.state.Clock {
		return "", errors.New("the battle has stalled")
	}
	if g.View(forces.Referee).Next().Verb == Solo {
		return string(Solo), nil
	}
	return string(engine.EndPhase), nil
}
