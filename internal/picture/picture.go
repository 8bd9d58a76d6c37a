// Package picture lays a unit's counters out in its formation, as a plain grid that a terminal, a web page or a
// printout can draw in its own way.
package picture

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// Piece is what stands in a cell.
type Piece int

// The pieces.
const (
	Gap Piece = iota
	Troops
	Gun
	Limber
)

// Cell is one place in the grid. Only Troops have a Counter.
type Cell struct {
	Piece Piece
	forces.Counter
}

// Facing is the edge of the grid that is the unit's front.
type Facing int

// The facings. Formations that are one counter wide are seen from the side, to keep them shallow.
const (
	Up Facing = iota
	Right
	Outwards
)

// Picture is a formation from above. Every row has the same number of cells.
type Picture struct {
	Rows   [][]Cell
	Facing Facing
}

// Of lays counters out in a shape, at most across cells wide; what does not fit goes in further rows.
// A spent counter keeps its place, so that losses show as holes.
func Of(shape rulebook.Shape, counters []forces.Counter, across int) Picture {
	if len(counters) == 0 {
		return Picture{}
	}
	across = max(across, 1)
	cells := make([]Cell, len(counters))
	for i, c := range counters {
		cells[i] = Cell{Troops, c}
	}
	var p Picture
	switch shape {
	case rulebook.ShapeColumn:
		p.Rows = ranks(headFirst(cells), min(2, (len(cells)+1)/2, across))
	case rulebook.ShapeMass:
		p.Rows = ranks(headFirst(cells), min((len(cells)+1)/2, across))
	case rulebook.ShapeFile:
		p = Picture{ranks(cells, across), Right}
	case rulebook.ShapeTrain:
		p = Picture{ranks(append(cells, Cell{Piece: Gun}, Cell{Piece: Limber}), across), Right}
	case rulebook.ShapeSquare:
		p = Picture{square(headFirst(cells), across), Outwards}
	case rulebook.ShapeSkirmish:
		p.Rows = screen(cells, across)
	case rulebook.ShapeGuns:
		p.Rows = battery(cells, across)
	default:
		p.Rows = ranks(cells, across)
	}
	p.fill()
	return p
}

// fill pads short rows with gaps.
func (p Picture) fill() {
	width := 0
	for _, row := range p.Rows {
		width = max(width, len(row))
	}
	for i, row := range p.Rows {
		p.Rows[i] = slices.Concat(row, make([]Cell, width-len(row)))
	}
}

func ranks(cells []Cell, across int) [][]Cell { return slices.Collect(slices.Chunk(cells, across)) }

// headFirst turns the order of a line, read from its left, into the order of march: the right flank leads.
func headFirst(cells []Cell) []Cell {
	slices.Reverse(cells)
	return cells
}

// square puts one counter on each flank and shares the rest between front and rear.
func square(cells []Cell, across int) [][]Cell {
	front := (len(cells) - 1) / 2
	width := max(front, 3)
	if len(cells) < 4 || width > across {
		return ranks(cells, min(2, across))
	}
	face := func(side []Cell) []Cell {
		if len(side) == 2 && width == 3 {
			return []Cell{side[0], {}, side[1]}
		}
		return slices.Concat(make([]Cell, (width-len(side))/2), side)
	}
	flanks := make([]Cell, width)
	flanks[0], flanks[width-1] = cells[front], cells[front+1]
	return [][]Cell{face(cells[:front]), flanks, face(cells[front+2:])}
}

// screen staggers counters over two ranks.
func screen(cells []Cell, across int) (rows [][]Cell) {
	for group := range slices.Chunk(cells, across) {
		pair := [][]Cell{make([]Cell, len(group)), make([]Cell, len(group))}
		for i, c := range group {
			pair[i%2][i] = c
		}
		rows = append(rows, pair[:min(2, len(group))]...)
	}
	return rows
}

// battery puts a gun before each crew that can still serve it.
func battery(cells []Cell, across int) (rows [][]Cell) {
	for crews := range slices.Chunk(cells, across) {
		guns := make([]Cell, len(crews))
		for i, crew := range crews {
			if crew.Left > 0 {
				guns[i].Piece = Gun
			}
		}
		rows = append(rows, guns, crews)
	}
	return rows
}
