package forces

import (
	"s7tui/internal/rulebook"
)

// Holder is whose a memory or a track is: a unit's, a side's, one of a side's commands' or, if blank, the game's.
type Holder struct {
	Unit    UnitID    `json:"-"`
	Side    Side      `json:"side"`
	Brigade BrigadeID `json:"brigade,omitempty"`
}

// WholeGame holds what belongs to neither side.
var WholeGame = Holder{}

// OfUnit is a unit as a holder.
func OfUnit(id UnitID) Holder { return Holder{Unit: id} }

// OfSide is an army as a holder.
func OfSide(side Side) Holder { return Holder{Side: side} }

// OfCommand is one of a side's commands as a holder.
func OfCommand(side Side, id BrigadeID) Holder { return Holder{Side: side, Brigade: id} }

// Placed is a unit and its distance from something.
type Placed struct {
	Unit UnitID
	At   rulebook.Distance
}
