package survey

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
)

// Meeting is a piece on a path: how far a box goes before it touches it, and before it is wholly clear of it.
type Meeting struct {
	*field.Piece
	field.Span
}

// Swept is the ground that a box passes over.
func Swept(box *field.Box, way field.Way, distance field.Length) field.Bounds {
	b := box.Bounds()
	return field.BoundsOf(b.Min, b.Max, b.Min.Along(way, distance), b.Max.Along(way, distance))
}

// Path lists the other pieces that a unit's box would run into, the nearest first.
func Path(s *engine.State, id int, box *field.Box, way field.Way, distance field.Length) (met []Meeting) {
	for p := range s.Board.In(Swept(box, way, distance)) {
		if p.ID == id {
			continue
		}
		if span, meets := box.Sweep(way, &p.Box); meets && span.Near < distance {
			met = append(met, Meeting{p, span})
		}
	}
	slices.SortStableFunc(met, func(a, b Meeting) int { return int(a.Near - b.Near) })
	return met
}

// Run is a straight charge.
type Run struct {
	Turn   field.Angle // before it sets off
	From   field.Box   // once it has turned
	Length field.Length
	// The first of each that is in the way, and how far off the nearest friend or formed enemy is.
	Friend, Enemy, Skirmishers forces.UnitID
	Stop                       field.Length
}

// Clear reports whether nothing but skirmishers is in the way.
func (r *Run) Clear() bool { return r.Friend == 0 && r.Enemy == 0 }

// End is where the charger strikes.
func (r *Run) End() field.Box { return r.From.Moved(r.From.Facing.Way(), r.Length) }

// Charging is a unit that means to charge another.
type Charging struct {
	Unit, Target *field.Piece
	Arc          field.Angle
	Also         []forces.UnitID // further targets, which are not in its way
	Through      bool            // it may pass through friends
}

// Best is the first run that is clear and within the arc: with the least turn, or else at the target's middle or
// either end. With none, it is the run with the least turn.
func (c Charging) Best(s *engine.State) Run {
	off, aim := c.Unit.OffFront(&c.Target.Box)
	if off > 0 {
		off = c.Unit.Facing.Turn(c.Unit.At.Bearing(aim))
	}
	first, hits := c.Turning(s, off)
	if hits && (first.Clear() || off.Size() > c.Arc) {
		return first
	}
	half, mid := c.Target.Width/2, -c.Target.Depth/2
	left, right := c.Target.Offset(-half, mid), c.Target.Offset(half, mid)
	if c.Unit.At.To(right) < c.Unit.At.To(left) {
		left, right = right, left
	}
	for _, p := range [...]field.Point{c.Target.Centre(), left, right} {
		turn := c.Unit.Facing.Turn(c.Unit.At.Bearing(p))
		if run, ok := c.Turning(s, turn); ok && (!hits || run.Clear() && turn.Size() <= c.Arc) {
			if first, hits = run, true; run.Clear() {
				break
			}
		}
	}
	return first
}

// Turning is the run after a given turn, if that strikes the target.
func (c Charging) Turning(s *engine.State, turn field.Angle) (Run, bool) {
	run := Run{Turn: turn, From: c.Unit.Turned(turn)}
	way := run.From.Facing.Way()
	span, hits := run.From.Sweep(way, &c.Target.Box)
	if !hits {
		run.Length = c.Target.Range(c.Unit.At)
		return run, false
	}
	run.Length = max(0, span.Near)
	run.Stop = run.Length
	// An enemy that stands level with the target is not in the way.
	level := run.Length - field.Measure(s.Field.Measures.Contact)
	for _, m := range slices.Backward(Path(s, c.Unit.ID, &run.From, way, run.Length-touch)) {
		id := forces.UnitID(m.ID)
		switch friend := m.Army == c.Unit.Army; {
		case m.ID == c.Target.ID || slices.Contains(c.Also, id):
		case m.Near < 0 && way.Gained(m.Centre().Minus(run.From.At)) <= 0: // it only brushes that as it turns
		case friend && (!c.Through || m.Far > run.Length):
			run.Friend, run.Stop = id, max(0, m.Near)
		case friend || m.Hidden || m.Near >= level:
		case m.Loose:
			run.Skirmishers = id
		default:
			run.Enemy, run.Stop = id, max(0, m.Near)
		}
	}
	return run, true
}
