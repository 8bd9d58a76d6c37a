package speech

import (
	"cmp"
	"fmt"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// Working shows how one number was reached.
type Working struct {
	Label     string             `json:"label"`
	Unit      forces.UnitID      `json:"unit,omitempty"`
	Side      forces.Side        `json:"side,omitempty"` // whose it is to see; empty for everyone's
	Dice      []int              `json:"dice,omitempty"`
	Total     int                `json:"total,omitempty"` // in place of the dice, if that was all that was called out
	Faces     []rulebook.Face    `json:"faces,omitempty"` // of dice or cards that have words on them
	Card      luck.Card          `json:"card,omitzero"`
	Modifiers rulebook.Modifiers `json:"modifiers,omitempty"`
	Reading   string             `json:"reading,omitempty"` // the total, and what the table makes of it
	rulebook.Origin
	Guarded  bool `json:"guarded,omitempty"` // the reading could tell a side something about its enemy
	FollowUp bool `json:"follow_up,omitempty"`
}

// Contested reports whether workings are those of more than one unit, so that each should say whose it is.
func Contested(workings []Working) bool {
	var first forces.UnitID
	return slices.ContainsFunc(workings, func(w Working) bool {
		first = cmp.Or(first, w.Unit)
		return w.Unit != 0 && w.Unit != first
	})
}

// Heading is the working's label, with its unit's number if that is wanted.
func (w Working) Heading(contested bool) string {
	if contested && w.Unit != 0 {
		return fmt.Sprintf("%s, for %d", w.Label, w.Unit)
	}
	return w.Label
}

// Profile is a line of sight seen from the side, for drawing.
type Profile struct {
	From, To, Level, Height float64
	Range, At, Shadow       rulebook.Distance
	Over                    string
	Visible                 bool
}

// Field is one line of a unit's card.
type Field struct {
	Label    string `json:"label"`
	Text     string `json:"text"`
	Public   bool   `json:"-"` // it shows across the table
	Pressing bool   `json:"-"` // something is amiss, or owed
	Lasting  string `json:"-"` // the part of Text that is true all game, for a printed card
}
