package mapdraw

import (
	"math"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

var lookInks = map[rulebook.Look]ink{
	rulebook.LookWoods: woods, rulebook.LookHill: hill, rulebook.LookWater: water, rulebook.LookRough: woods, rulebook.LookRoad: faint,
}

func drawGround(f *forces.Field, w Window, s *signs) *canvas {
	c := newCanvas(w)
	c.drawEdges()
	c.drawGrid(s)
	for _, look := range rulebook.Looks {
		for _, t := range f.Terrain {
			switch {
			case t.Look != look:
			case t.Shape.IsArea():
				c.drawArea(f, t, s)
			default:
				c.drawCourse(t, s)
			}
		}
	}
	return c
}

// drawEdges outlines a table that does not fill the window.
func (c *canvas) drawEdges() {
	g := c.ground()
	left, right, top, bottom := g.X-1, g.X+g.W, g.Y-1, g.Y+g.H
	for y := max(top, 0); y <= min(bottom, c.H-1); y++ {
		parts := []rune("│ │")
		switch y {
		case top:
			parts = []rune("╭─╮")
		case bottom:
			parts = []rune("╰─╯")
		}
		for x := max(g.X, 0); x < min(right, c.W) && parts[1] != ' '; x++ {
			*c.at(Cell{x, y}) = cell{r: parts[1], ink: faint}
		}
		*c.at(Cell{left, y}), *c.at(Cell{right, y}) = cell{r: parts[0], ink: faint}, cell{r: parts[2], ink: faint}
	}
}

// drawGrid marks the corners of the squares, or of every few where they are small.
func (c *canvas) drawGrid(s *signs) {
	const leastApart = 9 // cells
	step := c.Table.Square * field.Length(math.Ceil(leastApart*c.Scale/float64(c.Table.Square)))
	seen := field.BoundsOf(c.Point(Cell{-1, -1}), c.Point(Cell{c.W, c.H}))
	for x := (seen.Min.X/step + 1) * step; x < seen.Max.X; x += step {
		for y := (seen.Min.Y/step + 1) * step; y < seen.Max.Y; y += step {
			c.put(c.Cell(field.Point{X: x, Y: y}), s.grid, faint, scenery)
		}
	}
}

func (c *canvas) drawArea(f *forces.Field, t *forces.Terrain, s *signs) {
	draw := func(p Cell, at field.Point, always bool) {
		r, onTable := s.areas[t.Look], p.Plus(c.Origin)
		switch t.Look {
		case rulebook.LookHill:
			r = s.hills[max(0, min(int(math.Ceil(max(t.Level, f.Level(at))))-1, len(s.hills)-1))]
		case rulebook.LookWoods, rulebook.LookRough:
			// Scattered, so that troops stand out, and any hill shows through.
			if !always && (onTable.X+onTable.Y)%2 != 0 {
				return
			}
		}
		c.put(p, r, lookInks[t.Look], scenery)
	}
	a, b := c.Cell(t.Shape.Bounds().Min), c.Cell(t.Shape.Bounds().Max)
	for y := max(min(a.Y, b.Y), 0); y <= min(max(a.Y, b.Y), c.H-1); y++ {
		for x := max(min(a.X, b.X), 0); x <= min(max(a.X, b.X), c.W-1); x++ {
			if at := c.Point(Cell{x, y}); t.Shape.Has(at) {
				draw(Cell{x, y}, at, false)
			}
		}
	}
	// A farm may be smaller than a cell, and must still show.
	if middle := t.Shape.Middle(); max(a.X-b.X, b.X-a.X) < 3 || max(a.Y-b.Y, b.Y-a.Y) < 2 {
		draw(c.Cell(middle), middle, true)
	}
}

func (c *canvas) drawCourse(t *forces.Terrain, s *signs) {
	for i := range t.Shape.Sides() {
		stretch, r := t.Shape.Side(i), s.areas[t.Look]
		switch slope := c.heading(stretch.From.Bearing(stretch.To)) % 4; t.Look {
		case rulebook.LookRoad:
			r = s.road[slope]
		case rulebook.LookWall:
			r = s.wall[slope]
		case rulebook.LookHill:
			r = s.hills[0]
		}
		for _, p := range c.along(stretch) {
			c.put(p, r, lookInks[t.Look], scenery)
		}
	}
}
