package ui

import (
	"cmp"

	"s7tui/internal/rulebook"
)

// group is a heading in the help.
type group string

const (
	playing group = "Playing"
	entries group = "Entries for the selected unit"
	mending group = "Mending"
	sharing group = "Players"
	looking group = "Looking about"
)

var keyNames = map[string]string{" ": "space", "left": "←", "right": "→"}

var groups = []group{playing, entries, mending, sharing, looking}

var movingKeys = []hint{
	{"0–9", "Select a unit by typing its number"},
	{"↑↓ j k", "Move or scroll; also page up, page down, home and end"},
	{"mouse", "Click a row, pane, choice or log entry; the wheel scrolls"},
}

// binding is what the help says of a key on the battle screen.
type binding struct {
	group   group
	keys    []string // the first is the one shown
	help    string
	verb    rulebook.Verb // the entry that it makes or begins, if any
	referee bool          // a player's seat is not told of it
}

// keyName is a key as it is shown.
func keyName(key string) string { return cmp.Or(keyNames[key], key) }
