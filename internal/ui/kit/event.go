package kit

import (
	tea "github.com/charmbracelet/bubbletea"
)

// Event is what a child reports to its parent, or nil. It is handled before the next key, never queued as a
// command, so keys that arrive in a burst act in order.
type Event interface{ isEvent() }

// IsEvent is embedded in a struct to make it an Event.
type IsEvent struct{}

func (IsEvent) isEvent() {}

// Closed ends a dialog with nothing chosen.
type Closed struct{ IsEvent }

// KeyPassedOn closes a dialog and hands on the key that did it.
type KeyPassedOn struct {
	IsEvent
	Key tea.KeyMsg
}

// Quit asks to leave the program, or else the lesson or a watched battle.
type Quit struct{ IsEvent }
