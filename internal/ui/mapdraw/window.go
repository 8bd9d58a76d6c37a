package mapdraw

import (
	"math"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/ui/kit"
)

// Cell is a place in a window, from its top left.
type Cell struct{ X, Y int }

// Plus adds an offset.
func (c Cell) Plus(by Cell) Cell { return Cell{c.X + by.X, c.Y + by.Y} }

// Minus is the offset from another cell.
func (c Cell) Minus(d Cell) Cell { return Cell{c.X - d.X, c.Y - d.Y} }

// Rect is a block of cells.
type Rect struct {
	Cell
	kit.Size
}

// Has reports whether a cell is in the block.
func (r Rect) Has(c Cell) bool { return c.X >= r.X && c.X < r.X+r.W && c.Y >= r.Y && c.Y < r.Y+r.H }

// tall is how many times its width a terminal's cell is high.
const tall = 2

// Window is the part of a table that is drawn, and at what scale.
type Window struct {
	kit.Size
	Table  field.Table
	Up     field.Angle // the direction that is at the top: north, east or west
	Scale  float64     // the Length across one cell
	Origin Cell        // of the window, in cells from the top left of the table
}

// Whole is a window on all of a table. It is turned if that shows the table much larger, with the first army's
// edge at the bottom where it can be.
func Whole(f *forces.Field, s kit.Size) Window {
	const worthTurning = 1.15
	upright := Window{Size: s, Table: f.Table}
	turned := Window{Size: s, Table: f.Table, Up: field.West.Inward()}
	if len(f.Edges) > 0 && f.Edges[0] == field.East {
		turned.Up = field.East.Inward()
	}
	upright, turned = upright.Fitted(f.Bounds(), Cell{}), turned.Fitted(f.Bounds(), Cell{})
	if turned.Scale*worthTurning < upright.Scale {
		return turned
	}
	return upright
}

// Fitted is the window scaled to hold some ground in its middle, with a margin of cells.
func (w Window) Fitted(b field.Bounds, margin Cell) Window {
	left, top := w.paper(b.Min)
	right, bottom := w.paper(b.Max)
	const spare = 1.001 // so that the far edge falls inside the last cell
	w.Scale = spare * max(math.Abs(right-left)/float64(max(w.W-2*margin.X, 1)), math.Abs(bottom-top)/float64(tall*max(w.H-2*margin.Y, 1)), 1)
	return w.Centred(field.Point{X: (b.Min.X + b.Max.X) / 2, Y: (b.Min.Y + b.Max.Y) / 2})
}

// Centred is the window with a point as near its middle as the table's edges allow.
func (w Window) Centred(p field.Point) Window {
	x, y := w.exact(p)
	return w.Panned(Cell{int(math.Round(x - float64(w.W)/2)), int(math.Round(y - float64(w.H)/2))})
}

// Zoomed is the window at another scale, with a point where it was.
func (w Window) Zoomed(scale float64, about field.Point) Window {
	was := w.Cell(about)
	w.Scale = scale
	return w.Panned(w.Cell(about).Minus(was))
}

// Panned is the window moved over the table, and no further than its edges. A table that is smaller goes in the middle.
func (w Window) Panned(by Cell) Window {
	within := func(origin, table, window int) int {
		if table <= window {
			return (table - window) / 2
		}
		return max(0, min(origin, table-window))
	}
	all := w.ground()
	w.Origin = Cell{within(w.Origin.X+by.X, all.W, w.W), within(w.Origin.Y+by.Y, all.H, w.H)}
	return w
}

// Showing is the window moved as little as will show some ground with a margin of cells, or its middle if it is too large.
func (w Window) Showing(b field.Bounds, margin Cell) Window {
	shift := func(a, b, margin, first, table, window int) int {
		low, high := max(min(a, b)-margin, first), min(max(a, b)+margin, first+table-1)
		if high-low >= window {
			return (low + high + 1 - window) / 2
		}
		return min(low, 0) + max(high-window+1, 0)
	}
	from, to, all := w.Cell(b.Min), w.Cell(b.Max), w.ground()
	w.Origin = w.Origin.Plus(Cell{shift(from.X, to.X, margin.X, all.X, all.W, w.W), shift(from.Y, to.Y, margin.Y, all.Y, all.H, w.H)})
	return w
}

// Shows reports whether all of some ground is in the window.
func (w Window) Shows(b field.Bounds) bool { return w.Has(w.Cell(b.Min)) && w.Has(w.Cell(b.Max)) }

// Has reports whether a cell is in the window.
func (w Window) Has(c Cell) bool { return Rect{Size: w.Size}.Has(c) }

// OnTable reports whether a cell shows any of the table.
func (w Window) OnTable(c Cell) bool { return w.ground().Has(c) }

// ground is the cells that the table covers, in the window or not.
func (w Window) ground() Rect {
	across, down := float64(w.Table.Width), float64(w.Table.Depth)
	if w.Up != 0 {
		across, down = down, across
	}
	return Rect{Cell{}.Minus(w.Origin), kit.Size{W: int(across/w.Scale) + 1, H: int(down/w.Scale/tall) + 1}}
}

// paper is how far a point is to the right of the table's top left corner, and how far below it.
func (w Window) paper(p field.Point) (right, down float64) {
	switch w.Up {
	case 90:
		return float64(w.Table.Depth - p.Y), float64(w.Table.Width - p.X)
	case 270:
		return float64(p.Y), float64(p.X)
	}
	return float64(p.X), float64(w.Table.Depth - p.Y)
}

// exact is Cell with its fractions.
func (w Window) exact(p field.Point) (x, y float64) {
	right, down := w.paper(p)
	return right/w.Scale - float64(w.Origin.X), down/w.Scale/tall - float64(w.Origin.Y)
}

// Cell is where a point is drawn, which may be outside the window.
func (w Window) Cell(p field.Point) Cell {
	x, y := w.exact(p)
	return Cell{floor(x), floor(y)}
}

// Point is the place on the table nearest to the middle of a cell.
func (w Window) Point(c Cell) field.Point {
	right, down := field.Length((float64(c.X+w.Origin.X)+0.5)*w.Scale), field.Length((float64(c.Y+w.Origin.Y)+0.5)*w.Scale*tall)
	p := field.Point{X: right, Y: w.Table.Depth - down}
	switch w.Up {
	case 90:
		p = field.Point{X: w.Table.Width - down, Y: w.Table.Depth - right}
	case 270:
		p = field.Point{X: down, Y: right}
	}
	return field.Point{X: max(0, min(p.X, w.Table.Width)), Y: max(0, min(p.Y, w.Table.Depth))}
}

// heading is which of the eight ways on the screen a direction is nearest to, clockwise from up.
func (w Window) heading(a field.Angle) int { return int((2*(a-w.Up).Compass() + 45) / 90 % 8) }

// quarter is the same for four ways.
func (w Window) quarter(a field.Angle) int { return int(((a - w.Up).Compass() + 45) / 90 % 4) }

var quarters = [4]Cell{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// along lists the window's cells on a line, one for each step.
func (w Window) along(s field.Segment) (cells []Cell) {
	from, to := w.Cell(s.From), w.Cell(s.To)
	run := to.Minus(from)
	steps := max(run.X, -run.X, run.Y, -run.Y, 1)
	for i := range steps + 1 {
		share := float64(i) / float64(steps)
		if c := from.Plus(Cell{floor(float64(run.X)*share + 0.5), floor(float64(run.Y)*share + 0.5)}); w.Has(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

func floor(x float64) int { return int(math.Floor(x)) }
