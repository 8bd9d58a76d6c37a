package forces

import (
	"cmp"
	"math"
	"slices"

	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// FieldMode says which is the truth: the figures or the plan.
type FieldMode string

// The modes.
const (
	OnTable  FieldMode = "table"
	OnScreen FieldMode = "screen"
)

// FieldModes lists them.
var FieldModes = []FieldMode{OnTable, OnScreen}

// Field is the plan of the table, in the measure and the words of the rules in play. It never changes.
type Field struct {
	Mode FieldMode `json:"mode"`
	field.Table
	Edges    []field.Edge       `json:"edges"` // in the order of Armies
	Terrain  []*Terrain         `json:"terrain,omitempty"`
	Sites    []Site             `json:"objectives,omitempty"`
	Measures rulebook.FieldRule `json:"measures"` // with every figure filled in, and no Grounds
}

// Terrain is one piece of it. Its ID is its kind.
type Terrain struct {
	Name  string      `json:"name"`
	Shape field.Shape `json:"shape"`
	Level float64     `json:"level,omitempty"` // of a hill, in contours
	rulebook.GroundRule
}

// Site is where an objective is.
type Site struct {
	Name string      `json:"name"`
	At   field.Point `json:"at"`
}

// Post is where a general has been put.
type Post struct {
	At     field.Point  `json:"at"`
	Placed bool         `json:"placed"`
	Turn   int          `json:"turn,omitempty"`   // in which he last rode
	Ridden field.Length `json:"ridden,omitempty"` // in that turn
}

// Level is the height of the ground at a point, in contours.
func (f *Field) Level(p field.Point) (level float64) {
	for _, t := range f.Terrain {
		if t.Level > level && t.Shape.Has(p) {
			level = t.Level
		}
	}
	return level
}

// Frontage is a unit's width as it stands, if its troop type gives one, and otherwise 0.
func Frontage(r *rulebook.Rules, u *Unit) rulebook.Distance {
	return rulebook.Distance(lineWidth(r, u) * r.Formation(u.Formation).Front)
}

func lineWidth(r *rulebook.Rules, u *Unit) float64 {
	troop := r.Troop(u.Type)
	width := float64(troop.Width) * float64(u.Strength())
	if nation := rulebook.Find(r.Nations, u.Nation); nation != nil && nation.Width > 0 && troop.Arm == rulebook.Infantry {
		width *= nation.Width
	}
	return width
}

// usualFront is a shape's share of the line's frontage, for a formation that gives none. These figures are house.
var usualFront = map[rulebook.Shape]float64{
	rulebook.ShapeColumn: 0.34, rulebook.ShapeFile: 0.1, rulebook.ShapeSquare: 0.25, rulebook.ShapeMass: 0.17,
	rulebook.ShapeSkirmish: 2, rulebook.ShapeTrain: 0.2,
}

// Footprint is the ground that a unit covers. A narrower formation is deeper, but never longer than the line is wide.
func (f *Field) Footprint(r *rulebook.Rules, u *Unit) field.Size {
	m, formation := &f.Measures, r.Formation(u.Formation)
	line, rank, usual := lineWidth(r, u), float64(m.Rank), float64(m.Foot)*u.MenLeft()/100
	switch r.Troop(u.Type).Arm {
	case rulebook.Cavalry:
		rank, usual = 1.5*rank, float64(m.Horse)*u.MenLeft()/100
	case rulebook.Artillery:
		rank, usual = 2*rank, float64(m.Gun)*float64(u.GunsServed())
	}
	line = cmp.Or(line, usual)
	share := formation.Front
	if share == 0 {
		share = cmp.Or(usualFront[formation.Shape], 1)
	}
	width, depth := max(line*share, float64(m.Rank)/2), max(rank, math.Min(rank/share, line))
	if formation.Shape == rulebook.ShapeSquare {
		depth = width
	}
	// Even numbers, so that the middle and the corners fall on whole ones. Nothing is larger than half the table.
	most := min(f.Width, f.Depth) / 4
	return field.Size{Width: 2 * min(field.Measure(width/2), most), Depth: 2 * min(field.Measure(depth/2), most)}
}

// Group is the number by which a board knows a command or, for 0, the army at a place in Armies.
func Group(army int, id BrigadeID) int {
	if id == 0 {
		return army
	}
	return int(id) + 1
}

// PieceOf is a unit's piece as the unit now is, or nil if it has none. It is the same piece if nothing has changed.
func (s *Setup) PieceOf(u *Unit) *field.Piece {
	if u.Pose == nil || !u.OnTable() {
		return nil
	}
	p := field.Piece{
		Box: u.Pose.Box(s.Field.Footprint(s.Rules, u)), ID: int(u.ID), Army: s.ArmyIndex(u.Side), Hidden: u.Hidden,
		Loose: s.Rules.Formation(u.Formation).Shape == rulebook.ShapeSkirmish,
	}
	// A general keeps with the troops that still fight, and must not give away those that are hidden.
	if !u.Hidden && u.Morale != rulebook.Routed {
		p.Groups = make([]int, 0, 3)
		for b := range s.Chain(u.Brigade) {
			p.Groups = append(p.Groups, Group(p.Army, b.ID))
		}
		p.Groups = append(p.Groups, p.Army)
	}
	if old := u.Piece; old != nil && old.Box == p.Box && old.Hidden == p.Hidden && old.Loose == p.Loose && slices.Equal(old.Groups, p.Groups) {
		return old
	}
	return &p
}

// Drive is a move that the rules force on a unit.
type Drive struct {
	Unit     UnitID
	How      Driven
	Distance rulebook.Distance
	Other    UnitID       // that it moves away from or towards; 0 for its own rear
	Was      *field.Piece // where the other stood
}

// Driven is a kind of forced move.
type Driven int

// The kinds.
const (
	Fleeing   Driven = iota // towards its own edge
	Retiring                // backwards, keeping its facing
	Evading                 // straight away from the other, keeping its facing
	Advancing               // towards where the other stood
	Chasing                 // after the other, wherever that has gone
)

// Reach is how far a unit moves and shoots from where it stands, and whom it could attack. Each list has the best first.
type Reach struct {
	Move, Charge, Short, Long field.Length
	Arc                       field.Angle // to either side of its front; 180 is all round
	Shoots, Charges           []Placed
}

// March is one unit's move as the plan lays it out, before its game has said how far it may go.
type March struct {
	From  field.Box // once it has changed facing
	Way   field.Way
	Far   field.Length // to where it is bound
	Aimed bool         // it goes as far towards that as it may
	Last  field.Angle  // a turn that it makes at the end
	Limit field.Length // the pace of its command, or the edge of slow ground
	Edge  string       // that ground
	With  []UnitID     // those that move with it and have yet to, and so are not in its way
	Trial bool         // only its pace is wanted
	Body  *Body        // those that it moves with, if the move is told for them all at once
}

// Body is what has come of a move by several units.
type Body struct{ Strides []Stride }

// Stride is one unit's part in that.
type Stride struct {
	Unit    UnitID
	Gone    rulebook.Distance
	Turned  bool
	Paused  bool
	Blocker UnitID // what stopped it: a unit that is in sight,
	Ground  string // or the ground
}

// InBody reports whether a move, which may be nil, is told with others and not by itself.
func (m *March) InBody() bool { return m != nil && m.Body != nil }

// NoFigures reports whether a game, which may have no field, is played on the screen alone.
func (f *Field) NoFigures() bool { return f != nil && f.Mode == OnScreen }

// ByHand is some words that tell the players what to do with the figures, or nothing if there are none.
func (f *Field) ByHand(words string) string {
	if f.NoFigures() {
		return ""
	}
	return words
}
