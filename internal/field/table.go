package field

import (
	"regexp"
	"strconv"
	"strings"
)

// Table is the size of the ground, and of the squares that it is ruled into.
type Table struct {
	Width  Length `json:"width"` // west to east
	Depth  Length `json:"depth"` // south to north
	Square Length `json:"square"`
}

// Bounds is the whole table.
func (t Table) Bounds() Bounds { return Bounds{Max: Point{t.Width, t.Depth}} }

// Has reports whether a point is on the table.
func (t Table) Has(p Point) bool { return t.Bounds().Has(p) }

// Holds reports whether all of a box is on the table.
func (t Table) Holds(b *Box) bool {
	all := t.Bounds().Grown(graze)
	return all.Has(b.bounds.Min) && all.Has(b.bounds.Max)
}

// Inside is a box shifted just enough to be on the table.
func (t Table) Inside(b *Box) Box {
	shift := func(low, high, size Length) Length { return max(0, -low) - max(0, high-size) }
	by := Point{shift(b.bounds.Min.X, b.bounds.Max.X, t.Width), shift(b.bounds.Min.Y, b.bounds.Max.Y, t.Depth)}
	return Pose{b.At.Plus(by), b.Facing}.Box(b.Size)
}

// Room is how far something can travel in a direction before any of it leaves the table.
func (t Table) Room(of Bounds, way Way) Length {
	room := float64(2 * MaxLength)
	limit := func(speed float64, low, high, size Length) {
		if speed > hair {
			room = min(room, float64(size-high)/speed)
		} else if speed < -hair {
			room = min(room, float64(low)/-speed)
		}
	}
	limit(way.unit.x, of.Min.X, of.Max.X, t.Width)
	limit(way.unit.y, of.Min.Y, of.Max.Y, t.Depth)
	return max(0, round(room))
}

// Squares is how many there are from west to east, and from south to north. The last of each may be cut short.
func (t Table) Squares() (columns, rows int) {
	return int((t.Width + t.Square - 1) / t.Square), int((t.Depth + t.Square - 1) / t.Square)
}

// SquareOf names the square that a point is in, or is nearest to: F3.
func (t Table) SquareOf(p Point) string {
	columns, rows := t.Squares()
	return ColumnName(max(0, min(int(p.X/t.Square), columns-1))) + strconv.Itoa(1+max(0, min(int(p.Y/t.Square), rows-1)))
}

// ColumnName letters the columns from 0: A to Z, and then AA.
func ColumnName(column int) string {
	const letters = 26
	if column < letters {
		return string(rune('A' + column))
	}
	return ColumnName(column/letters-1) + ColumnName(column%letters)
}

var squareName = regexp.MustCompile(`^([A-Z]{1,3})([0-9]{1,5})$`)

// FindSquare reads a square's name and gives its middle. A name may be well formed, and yet not be on the table.
func (t Table) FindSquare(name string) (middle Point, wellFormed, onTable bool) {
	parts := squareName.FindStringSubmatch(strings.ToUpper(name))
	if parts == nil {
		return Point{}, false, false
	}
	column := 0
	for _, letter := range parts[1] {
		column = 26*column + int(letter-'A') + 1
	}
	row, _ := strconv.Atoi(parts[2]) // the pattern has checked it
	columns, rows := t.Squares()
	centre := func(n int, size Length) Length { return (Length(n-1)*t.Square + min(Length(n)*t.Square, size)) / 2 }
	return Point{centre(column, t.Width), centre(row, t.Depth)}, true, column <= columns && row >= 1 && row <= rows
}

// Edge is a side of the table.
type Edge string

// The edges.
const (
	North Edge = "north"
	East  Edge = "east"
	South Edge = "south"
	West  Edge = "west"
)

// Edges lists them clockwise.
var Edges = []Edge{North, East, South, West}

// Outward is the direction that leads off the table by an edge.
func (e Edge) Outward() Angle {
	switch e {
	case East:
		return 90
	case South:
		return 180
	case West:
		return 270
	}
	return 0
}

// Inward is the way that troops face with their backs to an edge.
func (e Edge) Inward() Angle { return (e.Outward() + 180).Compass() }

// Opposite is the edge across the table.
func (e Edge) Opposite() Edge { return Edges[e.Inward()/90] }

// Along is an edge of the table, from left to right as troops with their backs to it see it.
func (t Table) Along(e Edge) Segment {
	corners := [...]Point{{t.Width, t.Depth}, {t.Width, 0}, {0, 0}, {0, t.Depth}}
	at := int(e.Outward() / 90)
	return Segment{corners[at], corners[(at+3)%4]}
}
