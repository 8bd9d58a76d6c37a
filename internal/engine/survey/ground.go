package survey

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// touch is as near as two things come without meeting, once their places have been rounded.
const touch field.Length = 5

// Cover lists the circumstances that the ground gives a unit against an attack from a point. The part that is
// attacked may stick out of cover that the rest is in, and that cover is listed as left.
func Cover(f *forces.Field, unit *field.Box, from field.Point) (cover, left []rulebook.Fact) {
	centre, hit := unit.Centre(), unit.Nearest(from)
	for _, t := range f.Terrain {
		switch {
		case t.Cover == "":
		case t.Shape.Has(hit):
			cover = append(cover, t.Cover)
		case t.Shape.Has(centre):
			left = append(left, t.Cover)
		case !t.Shape.IsArea():
			cut, meets := t.Shape.Cut(field.Segment{From: centre, To: from})
			behind := cut.Near - centre.To(hit)
			if meets && behind <= field.Measure(f.Measures.Behind) && (2*behind <= from.To(hit) || behind <= touch) {
				cover = append(cover, t.Cover)
			}
		}
	}
	return cover, left
}

// Around lists the circumstances of the ground that a unit stands in.
func Around(f *forces.Field, unit *field.Box) []rulebook.Fact {
	cover, _ := Cover(f, unit, unit.Centre())
	return cover
}

// Stretch is some terrain on a path, and how far along it begins.
type Stretch struct {
	*forces.Terrain
	At     field.Length
	Inside bool // the path starts in it
}

// Crossings lists the terrain that bears on a move along a line, the nearest first. A road takes the place of the rest.
func Crossings(f *forces.Field, path field.Segment) (met []Stretch) {
	verge := 2 * field.Measure(f.Measures.Contact)
	for _, t := range f.Terrain {
		if t.Look == rulebook.LookRoad {
			by := func(p field.Point) bool { return p.To(t.Shape.Nearest(p)) <= verge }
			if t.Shape.Bounds().Grown(verge).Has(path.From) && by(path.From) && by(path.To) && by(path.Point(path.Length()/2)) {
				return []Stretch{{Terrain: t, Inside: true}}
			}
			continue
		}
		if t.Going == "" && t.Obstacle == "" {
			continue
		}
		if cut, meets := t.Shape.Cut(path); meets {
			met = append(met, Stretch{t, cut.Near, t.Shape.Has(path.From)})
		}
	}
	slices.SortStableFunc(met, func(a, b Stretch) int { return int(a.At - b.At) })
	return met
}

// Flanks reports whether a point is behind the line of a unit's front. Squares and skirmishers have no flank.
func Flanks(s *engine.State, from field.Point, u *forces.Unit, box *field.Box) bool {
	_, ahead := box.Relative(from)
	return ahead < -touch && !AllRound(s, u)
}

// AllRound reports whether a unit faces every way at once.
func AllRound(s *engine.State, u *forces.Unit) bool {
	shape := s.Rules.Formation(u.Formation).Shape
	return shape == rulebook.ShapeSquare || shape == rulebook.ShapeSkirmish
}

// Supported reports whether a formed friend in good order is close beside a unit, or behind it.
func Supported(s *engine.State, unit *field.Piece) bool {
	near := field.Measure(s.Field.Measures.Support)
	for p := range s.Board.In(unit.Bounds().Grown(near)) {
		if p.Army != unit.Army || p.ID == unit.ID || p.Loose {
			continue
		}
		friend := s.Unit(forces.UnitID(p.ID))
		if _, ahead := unit.Relative(p.Centre()); ahead <= unit.Depth && !friend.Disordered && friend.Morale != rulebook.Routed && unit.Gap(&p.Box) <= near {
			return true
		}
	}
	return false
}

// Holder is a steady unit of the only side that has any at a place, or nil. Hidden units and detached light
// companies hold nothing.
func Holder(s *engine.State, at field.Point) (holder *forces.Unit) {
	near := field.Measure(s.Field.Measures.Hold)
	for p := range s.Board.Around(at, near) {
		u := s.Unit(forces.UnitID(p.ID))
		switch {
		case p.Hidden || u.Parent != 0 || u.Morale != rulebook.Steady || p.Range(at) > near:
		case holder == nil:
			holder = u
		case holder.Side != u.Side:
			return nil
		}
	}
	return holder
}
