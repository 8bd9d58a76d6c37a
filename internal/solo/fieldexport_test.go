package solo

import (
	"s7tui/internal/engine"
	"s7tui/internal/solo/tactics"
)

// TacticsOf is what plays a game on a field.
func TacticsOf(s *engine.State) *tactics.Game { return s.Book.Opponent.(opponent).game }
