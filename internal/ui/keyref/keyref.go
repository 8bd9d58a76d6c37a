// Package keyref describes the battle's keys, for the help and for the key reference in the docs.
package keyref

import (
	"cmp"

	"s7tui/internal/rulebook"
	"s7tui/internal/ui/kit"
)

// Group is a heading in the help.
type Group string

// The groups.
const (
	Playing Group = "Playing"
	Entries Group = "Entries for the selected unit"
	Mending Group = "Mending"
	Sharing Group = "Players"
	Looking Group = "Looking about"
	Mapping Group = "The map, in a game with a field"
)

var keyNames = map[string]string{" ": "space", "left": "←", "right": "→"}

// Groups are in the order that they are shown.
var Groups = []Group{Playing, Entries, Mending, Sharing, Looking, Mapping}

// MovingKeys belong to no action, and head the Looking group.
var MovingKeys = []kit.Hint{
	{Key: "0–9", Label: "Select a unit by typing its number"},
	{Key: "↑↓ j k", Label: "Move or scroll; also page up, page down, home and end"},
	{Key: "mouse", Label: "Click a row, pane, choice or log entry; the wheel scrolls"},
}

// MapKeys belong to no action, and end the Mapping group.
var MapKeys = []kit.Hint{
	{Key: "arrows", Label: "Move the cursor, and pan at an edge; with shift, further"},
	{Key: "j k", Label: "Select the row below or above in the order of battle"},
	{Key: "enter", Label: "Select the unit at the cursor, or begin a move to there"},
	{Key: ", .", Label: "While aiming a move, turn the facing that it ends with"},
	{Key: "tab", Label: "While aiming, change between move and place, or pass a move that space offered"},
	{Key: "click", Label: "Select a unit, pick a target, or aim a move; again, make it"},
	{Key: "drag", Label: "Aim a unit's move, or pan the ground; the wheel zooms"},
	{Key: "W", Label: "Also offers the map, as a sheet to set the table out by"},
}

// Binding is what the help says of a key on the battle screen.
type Binding struct {
	Group   Group
	Keys    []string // the first is the one shown
	Help    string
	Verb    rulebook.Verb // the entry that it makes or begins, if any
	Referee bool          // a player's seat is not told of it
}

// KeyName is a key as it is shown.
func KeyName(key string) string { return cmp.Or(keyNames[key], key) }
