package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/game"
	"s7tui/internal/library"
)

// screen fills the terminal.
type screen interface {
	// Draw returns exactly s.h lines of s.w cells.
	Draw(s size) []string
	Key(k tea.KeyMsg) event
	Capturing() bool
	// Zones lists what answered the mouse when it was last drawn.
	Zones() []zone
	// Explain describes whatever has the keys.
	Explain() explanation
	// Rules opens the rule set at what is showing, or returns nil.
	Rules() dialog
}

// careful is a screen that may hold unsaved work, and so decides for itself what Ctrl+C does.
type careful interface{ Interrupt() event }

// What a screen reports.
type (
	quit   struct{ reported }
	opened struct {
		reported
		game   *game.Game
		script []library.DemoStep // the battle to watch, if it is one
		lesson *lesson
		seat   string
	}
)

// fullScreen is what a screen with neither text field nor mouse has in common with the rest.
type fullScreen struct{}

func (fullScreen) Capturing() bool { return false }

func (fullScreen) Zones() []zone { return nil }

func (fullScreen) Rules() dialog { return nil }
