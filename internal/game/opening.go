package game

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/game/newgame"
	"s7tui/internal/library"
)

// Opening is a new game's state with no record kept, for tests that drive the engine themselves.
func Opening(settings newgame.Settings) (*engine.State, error) {
	g, err := Scratch(settings)
	if err != nil {
		return nil, err
	}
	g.tuning.Refresh()
	return g.state, nil
}

// Scripted begins the game of a lesson or a battle to watch, which is kept only in memory.
func Scripted(s library.Script) (*Game, error) {
	settings := newgame.Settings{Scenario: s.Scenario, Rules: s.Rules, Seed: &s.Seed, Solo: s.Solo}
	if s.Solo != nil {
		settings.Field = forces.OnScreen
	}
	return Scratch(settings)
}
