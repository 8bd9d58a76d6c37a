package ui

import (
	tea "github.com/charmbracelet/bubbletea"
)

// event is what a child reports to its parent, or nil. It is handled before the next key, never queued as a
// command, so keys that arrive in a burst act in order.
type event interface{ isEvent() }

type reported struct{}

func (reported) isEvent() {}

// closed ends a dialog with nothing chosen.
type closed struct{ reported }

// unwanted closes a dialog and hands on the key that did it.
type unwanted struct {
	reported
	key tea.KeyMsg
}

// quit asks to leave the program, or else the lesson or a watched battle.
type quit struct{ reported }
