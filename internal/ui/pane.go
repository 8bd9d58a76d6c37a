package ui

import (
	tea "github.com/charmbracelet/bubbletea"
)

// pane is one of the boxes that are always there. Its parent owns layout and keys.
type pane interface {
	// Draw returns exactly s.h lines of s.w cells.
	Draw(s size, focused bool) []string
	// Move takes the cursor, or the text, down by some rows.
	Move(by int)
}

// dialog takes every key while it is open.
type dialog interface {
	// Draw returns a box that fits the room.
	Draw(room size) []string
	Key(k tea.KeyMsg) event
	Move(by int)
	// Click is given a row inside the border.
	Click(row int) event
	Hints() []hint
	Explain() explanation
	// Capturing reports whether it is taking text, and so may be given a paste.
	Capturing() bool
}

// event is what a child reports to its parent, or nil. It is handled before the next key, never queued as a
// command, so keys that arrive in a burst act in order.
type event interface{ isEvent() }

type reported struct{}

func (reported) isEvent() {}

// closed ends a dialog with nothing chosen.
type closed struct{ reported }

// deed is a menu's choice that carries itself out.
type deed struct {
	reported
	do func()
}
