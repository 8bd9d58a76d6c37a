package game

import (
	"errors"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/verdict"
)

// Decided reports whether the battle has come to its verdict.
func (g *Game) Decided() bool { return verdict.Judge(g.state).Decided }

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
