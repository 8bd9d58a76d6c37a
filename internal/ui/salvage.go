package ui

import (
	"os"
	"path/filepath"
	"strings"

	"s7tui/internal/ui/kit"
)

// salvage keeps what a panic would lose, and says where everything is.
func (m *model) salvage() string {
	lines := []string{"A fault in s7tui has stopped it. Please report it, with the lines above."}
	if s, ok := m.screen.(workHolder); ok {
		lines = append(lines, s.Salvage()...)
	}
	return strings.Join(append(lines, m.whereTheGameIs()), "\n")
}

func (m *model) whereTheGameIs() string {
	path := m.asked
	if m.game != nil {
		m.client.hold()
		path = m.game.Path()
		m.client.release()
	}
	switch {
	case path == "" && m.game == nil:
		return "No game was open, and your saved games are safe."
	case path == "":
		return "The lesson or battle that you were watching has no file, so it is not kept. Your saved games are safe."
	}
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if _, err := os.Stat(path); err != nil {
		return "The game was kept in " + path + ", but something else has moved or deleted that file."
	}
	return "Your game is safe, with every entry that was made, in " + path
}

// workHolder is a screen that may hold unsaved work.
type workHolder interface {
	// Interrupt takes Ctrl+C.
	Interrupt() kit.Event
	// Salvage keeps the work after a panic, and says where.
	Salvage() []string
}
