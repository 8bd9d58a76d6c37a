package kit

import (
	tea "github.com/charmbracelet/bubbletea"
)

// Dialog takes every key while it is open.
type Dialog interface {
	// Draw returns a box that fits the room.
	Draw(room Size) []string
	Key(k tea.KeyMsg) Event
	Move(by int)
	// Click is given a row inside the border.
	Click(row int) Event
	Hints() []Hint
	Explain() Explanation
	// Capturing reports whether it is taking text, and so may be given a paste.
	Capturing() bool
}
