// Package kit is what every screen is built from: theme, drawing, text fields, lists, dialog boxes and mouse zones.
// It knows nothing of the game.
package kit

import (
	tea "github.com/charmbracelet/bubbletea"
)

// Screen fills the terminal.
type Screen interface {
	// Draw returns exactly s.H lines of s.W cells.
	Draw(s Size) []string
	Key(k tea.KeyMsg) Event
	// Capturing reports whether text is being typed, and so may be pasted.
	Capturing() bool
	// Zones lists what answered the mouse when it was last drawn.
	Zones() []Zone
	// Dialog is the one that has the keys, or nil.
	Dialog() Dialog
	// Explain describes whatever else has them.
	Explain() Explanation
	// Rules opens the rule set at what is showing, or returns nil.
	Rules() Dialog
}

// FullScreen is what a screen with neither text field nor mouse has in common with the rest.
type FullScreen struct{}

// Capturing is false.
func (FullScreen) Capturing() bool { return false }

// Zones is empty.
func (FullScreen) Zones() []Zone { return nil }

// Rules is nil.
func (FullScreen) Rules() Dialog { return nil }

// Dialog is nil.
func (FullScreen) Dialog() Dialog { return nil }
