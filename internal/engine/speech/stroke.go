package speech

import (
	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
)

// StrokeKind is what a line on the map stands for.
type StrokeKind int

// The kinds.
const (
	StrokeMove StrokeKind = iota
	StrokeCharge
	StrokeFire // or a line of sight
)

// Stroke is a path or a line of fire, for the map to draw. It is clear as far as Stop. If that is short of its end,
// By names what is in the way, or is empty where the unit has simply gone as far as it can.
type Stroke struct {
	Kind StrokeKind
	Unit forces.UnitID
	field.Segment
	Stop field.Point
	By   string
	End  *field.Box // where the unit would stand
}
