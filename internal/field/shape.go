package field

import (
	"encoding/json"
	"errors"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// The limits of a table's terrain.
const (
	MaxShapes = 200
	MaxPoints = 64 // in one shape
)

// Shape is the outline of a piece of terrain: an area, or a line such as a wall. Make one with Area or Line.
type Shape struct {
	points []Point
	ring   orb.Ring // nil for a line
	bounds Bounds
}

// Area is the ground inside three or more points.
func Area(points ...Point) Shape {
	s := Line(points...)
	for _, p := range slices.Concat(points, points[:1]) {
		s.ring = append(s.ring, orb.Point{float64(p.X), float64(p.Y)})
	}
	return s
}

// Line runs through two or more points.
func Line(points ...Point) Shape { return Shape{points: points, bounds: BoundsOf(points...)} }

// Points are the shape's corners, which must not be changed.
func (s *Shape) Points() []Point { return s.points }

// IsArea tells an area from a line.
func (s *Shape) IsArea() bool { return s.ring != nil }

// Bounds is the smallest rectangle that holds the shape.
func (s *Shape) Bounds() Bounds { return s.bounds }

// Has reports whether a point is in an area or on its edge.
func (s *Shape) Has(p Point) bool {
	return s.ring != nil && s.bounds.Has(p) && s.holds(p.vector())
}

func (s *Shape) holds(v vector) bool { return planar.RingContains(s.ring, orb.Point{v.x, v.y}) }

// Middle is a point that stands for the whole shape, and is part of it.
func (s *Shape) Middle() Point {
	middle := Point{(s.bounds.Min.X + s.bounds.Max.X) / 2, (s.bounds.Min.Y + s.bounds.Max.Y) / 2}
	if s.ring != nil {
		centroid, _ := planar.CentroidArea(s.ring)
		middle = vector{centroid[0], centroid[1]}.point()
	}
	return s.Nearest(middle)
}

// Sides is how many straight stretches the outline has.
func (s *Shape) Sides() int {
	if s.ring == nil {
		return len(s.points) - 1
	}
	return len(s.points)
}

// Side is one of them.
func (s *Shape) Side(i int) Segment { return Segment{s.points[i], s.points[(i+1)%len(s.points)]} }

// Nearest is the shape's nearest point to another, which is that point if it is inside.
func (s *Shape) Nearest(p Point) Point {
	if s.Has(p) {
		return p
	}
	nearest := s.points[0]
	for i := range s.Sides() {
		if q := s.Side(i).Nearest(p); p.To(q) < p.To(nearest) {
			nearest = q
		}
	}
	return nearest
}

// Neck is the shortest line from one shape to another that it does not cross.
func (s *Shape) Neck(t *Shape) Segment {
	neck := Segment{s.points[0], t.points[0]}
	try := func(line Segment) {
		if line.Length() < neck.Length() {
			neck = line
		}
	}
	for _, p := range s.points {
		try(Segment{p, t.Nearest(p)})
	}
	for _, p := range t.points {
		try(Segment{s.Nearest(p), p})
	}
	return neck
}

// Crossing is how a line meets a shape: from its first touch to its last, and how much of that is inside.
type Crossing struct {
	Span
	Inside Length
}

// Cut says how a line meets the shape. Only touching an area does not count.
func (s *Shape) Cut(line Segment) (Crossing, bool) {
	if !s.bounds.Meets(line.Bounds()) {
		return Crossing{}, false
	}
	var room [8]float64
	cuts, run := room[:0], line.To.Minus(line.From).vector()
	for i := range s.Sides() {
		if share, crosses := line.crossing(s.Side(i)); crosses {
			cuts = append(cuts, share)
		}
	}
	length := run.size()
	if s.ring == nil {
		if len(cuts) == 0 {
			return Crossing{}, false
		}
		return Crossing{Span: Span{round(slices.Min(cuts) * length), round(slices.Max(cuts) * length)}}, true
	}
	cuts = append(cuts, 0, 1)
	slices.Sort(cuts)
	aside := line.From.Towards(line.To).Right().unit.times(0.3) // a line along an edge has the area on one side only
	near, far, inside := 1.0, 0.0, 0.0
	for i := 1; i < len(cuts); i++ {
		middle := line.From.vector().plus(run.times((cuts[i-1] + cuts[i]) / 2))
		if cuts[i] > cuts[i-1] && s.holds(middle.plus(aside)) && s.holds(middle.minus(aside)) {
			near, far, inside = min(near, cuts[i-1]), cuts[i], inside+cuts[i]-cuts[i-1]
		}
	}
	c := Crossing{Span{round(near * length), round(far * length)}, round(inside * length)}
	return c, c.Inside > graze
}

// crossing is the share of a line at which another crosses it.
func (s Segment) crossing(t Segment) (float64, bool) {
	run, side, start := s.To.Minus(s.From).vector(), t.To.Minus(t.From).vector(), t.From.Minus(s.From).vector()
	turn := run.cross(side)
	if math.Abs(turn) < hair {
		return 0, false
	}
	share, other := start.cross(side)/turn, start.cross(run)/turn
	return share, share >= 0 && share <= 1 && other >= 0 && other <= 1
}

// Crosses reports whether two lines meet.
func (s Segment) Crosses(t Segment) bool {
	_, crosses := s.crossing(t)
	return crosses
}

type storedShape struct {
	Area []Point `json:"area,omitempty"`
	Line []Point `json:"line,omitempty"`
}

// MarshalJSON writes the shape's points under "area" or "line".
func (s Shape) MarshalJSON() ([]byte, error) {
	if s.IsArea() {
		return json.Marshal(storedShape{Area: s.points})
	}
	return json.Marshal(storedShape{Line: s.points})
}

// UnmarshalJSON reads what MarshalJSON writes.
func (s *Shape) UnmarshalJSON(data []byte) error {
	var stored storedShape
	switch err := json.Unmarshal(data, &stored); {
	case err != nil:
		return err
	case len(stored.Area)+len(stored.Line) > MaxPoints:
		return errors.New("a piece of terrain has too many points")
	case len(stored.Area) >= 3:
		*s = Area(stored.Area...)
	case len(stored.Line) >= 2:
		*s = Line(stored.Line...)
	default:
		return errors.New("a piece of terrain has too few points")
	}
	return nil
}
