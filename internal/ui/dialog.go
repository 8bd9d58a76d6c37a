package ui

import (
	tea "github.com/charmbracelet/bubbletea"
)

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
