package field

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// TestMain tries the same cases on every run, unless -rapid.seed asks for others.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "2000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

const side = 4000 // of the table that the properties are tried on

var anyPoint = rapid.Custom(func(t *rapid.T) Point {
	// Half are on a coarse grid, where things touch exactly.
	grain := rapid.SampledFrom([]int{1, 200}).Draw(t, "grain")
	along := rapid.IntRange(0, side/grain)
	return Point{Length(grain * along.Draw(t, "x")), Length(grain * along.Draw(t, "y"))}
})

var anyAngle = rapid.OneOf(rapid.SampledFrom([]Angle{0, 90, 180, 270}), rapid.Map(rapid.IntRange(0, 359), func(n int) Angle { return Angle(n) }))

var anyBox = rapid.Custom(func(t *rapid.T) *Box {
	size := Size{2 * Length(rapid.IntRange(25, 800).Draw(t, "width")), 2 * Length(rapid.IntRange(25, 300).Draw(t, "depth"))}
	return new(Pose{anyPoint.Draw(t, "at"), anyAngle.Draw(t, "facing")}.Box(size))
})

// mirror reflects the table from north to south, or from east to west.
type mirror struct{ northSouth bool }

var anyMirror = rapid.SampledFrom([]mirror{{true}, {false}})

func (m mirror) point(p Point) Point {
	if m.northSouth {
		return Point{p.X, side - p.Y}
	}
	return Point{side - p.X, p.Y}
}

func (m mirror) angle(a Angle) Angle {
	if m.northSouth {
		return (180 - a).Compass()
	}
	return (-a).Compass()
}

func (m mirror) pose(p Pose) Pose { return Pose{m.point(p.At), m.angle(p.Facing)} }
func (m mirror) box(b *Box) *Box  { return new(m.pose(b.Pose).Box(b.Size)) }

func agree[T comparable](t *rapid.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: %#v, but %#v", what, got, want)
	}
}

func pair[A, B any](a A, b B) (both struct {
	a A
	b B
}) {
	both.a, both.b = a, b
	return both
}

func TestMirroredBoxesGiveMirroredAnswers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, b, c, p := anyMirror.Draw(t, "mirror"), anyBox.Draw(t, "b"), anyBox.Draw(t, "c"), anyPoint.Draw(t, "p")
		way, turn := anyAngle.Draw(t, "way"), Angle(rapid.IntRange(-179, 179).Draw(t, "turn"))
		mb, mc, mp, mway := m.box(b), m.box(c), m.point(p), m.angle(way).Way()
		agree(t, "bounds", mb.Bounds(), BoundsOf(m.point(b.Bounds().Min), m.point(b.Bounds().Max)))
		agree(t, "overlap", mb.Overlaps(mc), b.Overlaps(c))
		agree(t, "gap", mb.Gap(mc), b.Gap(c))
		agree(t, "nearest", mb.Nearest(mp), m.point(b.Nearest(p)))
		agree(t, "sweep", pair(mb.Sweep(mway, mc)), pair(b.Sweep(way.Way(), c)))
		agree(t, "approach", pair(mb.Approach(mway, mc, 100)), pair(b.Approach(way.Way(), c, 100)))
		agree(t, "move", mb.Moved(mway, 777).Pose, m.pose(b.Moved(way.Way(), 777).Pose))
		agree(t, "wheel", mb.Wheeled(-turn).Pose, m.pose(b.Wheeled(turn).Pose))
		table := Table{side, side, side}
		agree(t, "inside", table.Inside(mb).Pose, m.pose(table.Inside(b).Pose))
		agree(t, "room to the edge", table.Room(mb.Bounds(), mway), table.Room(b.Bounds(), way.Way()))
		off, _ := b.OffFront(c)
		moff, _ := mb.OffFront(mc)
		agree(t, "off the front", moff, off)
		if by, ok := b.WheelTo(p); ok {
			agree(t, "wheel to", pair(mb.WheelTo(mp)), pair(-by, true))
		}
		if p != b.At {
			agree(t, "bearing", mb.At.Bearing(mp), m.angle(b.At.Bearing(p)))
			agree(t, "cut", pair(mc.Cut(Segment{mb.At, mp})), pair(c.Cut(Segment{b.At, p})))
		}
	})
}

func TestMirroredShapesGiveMirroredAnswers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, points := anyMirror.Draw(t, "mirror"), rapid.SliceOfNDistinct(anyPoint, 3, 3, rapid.ID).Draw(t, "points")
		line := Segment{anyPoint.Draw(t, "from"), anyPoint.Draw(t, "to")}
		mirrored, mline := []Point{m.point(points[0]), m.point(points[1]), m.point(points[2])}, Segment{m.point(line.From), m.point(line.To)}
		for _, draw := range []func(...Point) Shape{Area, Line} {
			s, ms := draw(points...), draw(mirrored...)
			agree(t, "has", ms.Has(mline.From), s.Has(line.From))
			agree(t, "nearest", ms.Nearest(mline.From), m.point(s.Nearest(line.From)))
			agree(t, "cut", pair(ms.Cut(mline)), pair(s.Cut(line)))
			_, there := s.Cut(line)
			_, back := s.Cut(Segment{line.To, line.From})
			agree(t, "cut from the other end", back, there)
		}
	})
}

func TestOverlapAndGapAreMutual(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, c := anyBox.Draw(t, "b"), anyBox.Draw(t, "c")
		agree(t, "overlap", b.Overlaps(c), c.Overlaps(b))
		agree(t, "gap", b.Gap(c), c.Gap(b))
	})
}

// stride is how finely the paths below are walked, and slack what rounding may cost.
const stride, slack = 23, 6

// shrunk is a box less the slack all round, which overlaps another only if the box does so by more than rounding.
func shrunk(b Box) *Box {
	return new(Pose{b.Offset(0, -slack), b.Facing}.Box(Size{b.Width - 2*slack, b.Depth - 2*slack}))
}

func TestSweepAgreesWithOverlaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, c, way := anyBox.Draw(t, "b"), anyBox.Draw(t, "c"), anyAngle.Draw(t, "way").Way()
		span, meets := b.Sweep(way, c)
		for gone := Length(0); gone < 2*side; gone += stride {
			at, within := b.Moved(way, gone), meets && gone >= span.Near && gone <= span.Far
			if !within && shrunk(at).Overlaps(c) || within && at.Gap(c) > slack {
				t.Fatalf("after %d the gap is %d, but the sweep is %v, %v", gone, at.Gap(c), span, meets)
			}
		}
		if stop := b.Moved(way, span.Near); meets && span.Near > 0 && stop.Overlaps(c) {
			t.Fatalf("stopping at %d overlaps", span.Near)
		}
	})
}

func TestApproachAgreesWithGap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, c, way := anyBox.Draw(t, "b"), anyBox.Draw(t, "c"), anyAngle.Draw(t, "way").Way()
		gap := Length(rapid.IntRange(20, 400).Draw(t, "gap"))
		if b.Overlaps(c) {
			return
		}
		stop, stops := b.Approach(way, c, gap)
		if !stops {
			stop = 2 * side
		} else if at := b.Moved(way, stop); at.Gap(c) > gap+slack || at.Overlaps(c) {
			t.Fatalf("it stops after %d with a gap of %d", stop, at.Gap(c))
		}
		least := min(gap, b.Gap(c))
		for gone := Length(0); gone < stop; gone += stride {
			if at := b.Moved(way, gone); at.Gap(c) < least-slack {
				t.Fatalf("after %d of %d the gap is %d, which is under %d", gone, stop, at.Gap(c), least)
			}
		}
	})
}

func TestAWheelEndsFacingItsPoint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, p := anyBox.Draw(t, "b"), anyPoint.Draw(t, "p")
		if by, ok := b.WheelTo(p); ok {
			// A wheel is in whole degrees, so it may be out by half of one.
			after := b.Wheeled(by)
			if right, _ := after.Relative(p); max(right, -right) > (b.At.To(p)+b.Width)/100+slack {
				t.Fatalf("after a wheel of %d the point is %d to the right", by, right)
			}
		}
	})
}

func TestTheBoardFindsWhatAScanFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := Table{side, side, side}
		board, pieces := NewBoard(table, rapid.SampledFrom([]int{1, 100, 5000}).Draw(t, "expected")), map[int]*Piece{}
		for _, id := range rapid.SliceOfN(rapid.IntRange(1, 12), 1, 40).Draw(t, "moves") {
			var now *Piece
			if rapid.IntRange(0, 4).Draw(t, "stays") > 0 {
				now = &Piece{Box: *anyBox.Draw(t, "box"), ID: id}
			}
			earlier, held := board, slices.Collect(board.All())
			board, pieces[id] = board.With(pieces[id], now), now
			agree(t, "the earlier board is unchanged", slices.Equal(slices.Collect(earlier.All()), held), true)
		}
		probe, p, reach := anyBox.Draw(t, "probe"), anyPoint.Draw(t, "p"), Length(rapid.IntRange(0, side).Draw(t, "reach"))
		in, around, under := slices.Collect(board.In(probe.Bounds())), slices.Collect(board.Around(p, reach)), false
		meeting := 0
		for _, piece := range pieces {
			if piece == nil {
				continue
			}
			under = under || piece.Overlaps(probe)
			if piece.Bounds().Meets(probe.Bounds()) {
				meeting++
				agree(t, "found in a rectangle", slices.Contains(in, piece), true)
			}
			if piece.Range(p) < reach {
				agree(t, "found around a point", slices.Contains(around, piece), true)
			}
		}
		agree(t, "how many are in a rectangle", len(in), meeting)
		agree(t, "under", board.Under(probe, 0) != nil, under)
		if room, ok := board.Room(table, *probe, 0); ok {
			agree(t, "the room is free", table.Holds(&room) && board.Under(&room, 0) == nil, true)
		}
	})
}

func TestRoomIsMirrored(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, table, probe := anyMirror.Draw(t, "mirror"), Table{side, side, side}, anyBox.Draw(t, "probe")
		if right, _ := new(table.Inside(probe)).Relative(Point{side / 2, side / 2}); right == 0 {
			return // it may be its own mirror image, and must still go one way or the other
		}
		board, mirrored := NewBoard(table, 1), NewBoard(table, 1)
		for i, b := range rapid.SliceOfN(anyBox, 1, 12).Draw(t, "boxes") {
			board, mirrored = board.With(nil, &Piece{Box: *b, ID: i + 1}), mirrored.With(nil, &Piece{Box: *m.box(b), ID: i + 1})
		}
		room, ok := board.Room(table, *probe, 0)
		mroom, mok := mirrored.Room(table, *m.box(probe), 0)
		agree(t, "room", pair(mroom.Pose, mok), pair(m.pose(room.Pose), ok))
	})
}
