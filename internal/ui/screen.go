package ui

import (
	tea "github.com/charmbracelet/bubbletea"
)

// screen fills the terminal.
type screen interface {
	// Draw returns exactly s.h lines of s.w cells.
	Draw(s size) []string
	Key(k tea.KeyMsg) event
	// Capturing reports whether text is being typed, and so may be pasted.
	Capturing() bool
	// Zones lists what answered the mouse when it was last drawn.
	Zones() []zone
	// Dialog is the one that has the keys, or nil.
	Dialog() dialog
	// Explain describes whatever else has them.
	Explain() explanation
	// Rules opens the rule set at what is showing, or returns nil.
	Rules() dialog
}

// fullScreen is what a screen with neither text field nor mouse has in common with the rest.
type fullScreen struct{}

func (fullScreen) Capturing() bool { return false }

func (fullScreen) Zones() []zone { return nil }

func (fullScreen) Rules() dialog { return nil }

func (fullScreen) Dialog() dialog { return nil }
