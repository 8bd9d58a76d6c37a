package survey

import (
	"math"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// Optics is what a game says about sight. In any game, skirmishers, hidden units, walls and the hill that either end
// stands on block nothing.
type Optics struct {
	Gap     field.Length // the least that can be seen through
	SeeOver bool         // woods and buildings can be seen over
	Slopes  bool         // troops are seen over as OverTroops says, and not from any higher ground
	rulebook.Origin
}

// Sightline is what lies along one straight line.
type Sightline struct {
	field.Segment
	Blocked     bool
	Stop        field.Length // where it is blocked
	Terrain     *forces.Terrain
	Unit        forces.UnitID // that blocks it, if no terrain does
	Narrow      bool          // it runs through too small a gap beside that terrain or unit
	Friend      forces.UnitID // that it passes over or through
	Skirmishers forces.UnitID // of the enemy, likewise
}

// By names what blocks the line.
func (l *Sightline) By(s *engine.State) (name string) {
	if l.Terrain != nil {
		name = l.Terrain.Name
	} else if l.Unit != 0 {
		name = s.Unit(l.Unit).String()
	}
	if l.Narrow {
		return "too narrow a gap beside " + name
	}
	return name
}

func (l *Sightline) block(at field.Length, by thing, narrow bool) {
	if !l.Blocked || at < l.Stop {
		l.Blocked, l.Stop, l.Terrain, l.Unit, l.Narrow = true, at, by.terrain, 0, narrow
		if by.piece != nil {
			l.Unit = forces.UnitID(by.piece.ID)
		}
	}
}

// Sees reports whether two units can see each other, and gives the first one's best line.
func (o Optics) Sees(s *engine.State, a, b *field.Piece) (Sightline, bool) {
	line := o.Aim(s, a, b)
	if !line.Blocked {
		return line, true
	}
	if back := o.Aim(s, b, a); !back.Blocked {
		return Sightline{Segment: field.Segment{From: back.To, To: back.From}}, true
	}
	return line, false
}

// Aim is the best line from the middle of a unit's front to another: to its nearest point, its middle or either end.
// One with no friend in it is better than one that is merely clear.
func (o Optics) Aim(s *engine.State, from, to *field.Piece) (best Sightline) {
	end := to.Width * 2 / 5
	for i, p := range [...]field.Point{to.Nearest(from.At), to.Centre(), to.Offset(-end, -to.Depth/2), to.Offset(end, -to.Depth/2)} {
		line := o.Along(s, field.Segment{From: from.At, To: p}, from, to)
		if !line.Blocked && line.Friend == 0 {
			return line
		}
		if i == 0 || best.Blocked && !line.Blocked {
			best = line
		}
	}
	return best
}

// thing is a piece or some terrain.
type thing struct {
	piece   *field.Piece
	terrain *forces.Terrain
}

func (t thing) outline() field.Shape {
	if t.piece != nil {
		return t.piece.Outline()
	}
	return t.terrain.Shape
}

// looker works along one line.
type looker struct {
	Optics
	Sightline
	ground   *forces.Field
	way      field.Way
	length   field.Length
	from, to float64 // the levels of its ends
}

// Along looks down a line that starts at one piece and ends at another, or at none.
func (o Optics) Along(s *engine.State, line field.Segment, from, to *field.Piece) Sightline {
	l := looker{Optics: o, Sightline: Sightline{Segment: line}, ground: s.Field, way: line.From.Towards(line.To), length: line.Length()}
	l.from, l.to = s.Field.Level(line.From), s.Field.Level(line.To)
	var room [4]thing
	beside, near := room[:0], line.Bounds().Grown(o.Gap)
	for _, t := range s.Field.Terrain {
		if (t.Level > 0 || t.Height > 0 && t.Look != rulebook.LookWall) && t.Shape.Bounds().Meets(near) && l.pastTerrain(t) {
			beside = append(beside, thing{terrain: t})
		}
	}
	for p := range s.Board.In(near) {
		if p.ID != from.ID && (to == nil || p.ID != to.ID) && (!p.Hidden || p.Army == from.Army) && l.pastPiece(p, p.Army == from.Army) {
			beside = append(beside, thing{piece: p})
		}
	}
	if !l.Blocked && len(beside) > 1 {
		l.thread(beside)
	}
	return l.Sightline
}

func (l *looker) profile(at field.Length, level, height float64) speech.Profile {
	return speech.Profile{From: l.from, To: l.to, Level: level, Height: height, Range: rulebook.Distance(l.length), At: rulebook.Distance(at)}
}

// pastTerrain looks through a hill, a wood or buildings, and reports whether the line only passes close by.
func (l *looker) pastTerrain(t *forces.Terrain) bool {
	cut, meets := t.Shape.Cut(l.Segment)
	if !meets {
		return t.Height > 0 && l.grazes(t.Shape.Points())
	}
	clears := func(at field.Length) bool {
		if t.Height == 0 {
			return OverTheTop(l.profile(at, t.Level, 0))
		}
		return l.SeeOver && OverTheTop(l.profile(at, l.ground.Level(l.Point(at)), t.Height))
	}
	switch inside, depth := t.Shape.Has(l.From) || t.Shape.Has(l.To), field.Measure(l.ground.Measures.Woods); {
	case inside && t.Height > 0 && cut.Inside > depth:
		l.block(cut.Near+depth, thing{terrain: t}, false)
	case !inside && (!clears(cut.Near) || !clears(cut.Far)):
		l.block(cut.Near, thing{terrain: t}, false)
	}
	return false
}

// pastPiece is pastTerrain for troops.
func (l *looker) pastPiece(p *field.Piece, friend bool) bool {
	if off := l.way.Right().Gained(p.At.Minus(l.From)); max(off, -off) > p.Width/2+p.Depth+l.Gap {
		return false
	}
	solid := !p.Loose && !p.Hidden
	cut, meets := p.Cut(l.Segment)
	switch {
	case !meets:
		corners := p.Corners()
		return solid && l.grazes(corners[:]) && !l.overlooks(p, l.way.Gained(p.Centre().Minus(l.From)))
	case solid && !l.overlooks(p, (cut.Near+cut.Far)/2):
		l.block(cut.Near, thing{piece: p}, false)
	case friend:
		l.Friend = forces.UnitID(p.ID)
	case p.Loose:
		l.Skirmishers = forces.UnitID(p.ID)
	}
	return false
}

func (l *looker) overlooks(p *field.Piece, at field.Length) bool {
	if l.from == 0 && l.to == 0 {
		return false
	}
	level := l.ground.Level(p.Centre())
	if l.Slopes {
		seen, _ := OverTroops(l.profile(at, level, 0))
		return seen
	}
	return max(l.from, l.to) > level
}

// grazes reports whether any of some corners is within the least gap of the line.
func (l *looker) grazes(corners []field.Point) bool {
	for _, p := range corners {
		if l.Gap > 0 && p.To(l.Nearest(p)) < l.Gap {
			return true
		}
	}
	return false
}

// thread blocks a line that runs between two things that are too close together.
func (l *looker) thread(beside []thing) {
	for i, one := range beside {
		for _, other := range beside[:i] {
			a, b := one.outline(), other.outline()
			if neck := a.Neck(&b); neck.Length() < l.Gap && (neck.Crosses(l.Segment) || neck.Length() == 0 && neck.From.To(l.Nearest(neck.From)) < touch) {
				l.block(l.way.Gained(neck.From.Minus(l.From)), other, true)
			}
		}
	}
}

// hair keeps rounding in decimal levels from deciding a case that is exactly on the line.
const hair = 1e-9

// LevelAt is the height of a line of sight where it passes what is in the way.
func LevelAt(p speech.Profile) float64 { return p.From + (p.To-p.From)*float64(p.At/p.Range) }

// OverTheTop reports whether the straight line between two ground levels passes above what is in the way.
func OverTheTop(p speech.Profile) bool { return LevelAt(p) > p.Level+p.Height+hair }

// OverTroops reports whether two units on a long slope see each other over a third, whichever end looks, and says why.
func OverTroops(p speech.Profile) (bool, string) {
	high, low, fromHigh := p.From, p.To, p.At
	if p.To > p.From {
		high, low, fromHigh = p.To, p.From, p.Range-p.At
	}
	switch above, below := high-p.Level, p.Level-low; {
	case math.Abs(high-low) < hair:
		return false, "A unit blocks sight between two others on the same level."
	case !(p.Range - fromHigh).Over(fromHigh):
		return false, "The unit between is not nearer the high one."
	case above <= below+hair:
		return false, "There are not more levels above the unit between than below it."
	case below < 1-hair:
		return false, "There is not a whole level between it and the low one."
	}
	return true, "On this long slope the two see each other over the unit between."
}
