package mapdraw

import (
	"slices"
	"strings"

	"s7tui/internal/ui/kit"
)

// ink is a style, as a number that a cell can hold.
type ink uint8

const (
	plain ink = iota
	faint
	strong
	reversed
	accent
	warn
	bad
	woods
	hill
	water
	cursor
	target
	targetCounter
	side                     // and the next, for the second army
	sideWords   = side + 2   // likewise
	sideCounter = side + 2*2 // likewise
	inks        = side + 3*2
)

func (i ink) of(army int) ink { return i + ink(army&1) }

func palette(t *kit.Theme) [inks]kit.Style {
	m := t.Map
	return [inks]kit.Style{
		t.Plain, t.Faint, t.Strong, t.Reversed, t.Accent, t.Warn, t.Bad, m.Woods, m.Hill, m.Water, m.Cursor, m.Target, m.TargetCounter,
		t.Sides[0], t.Sides[1], m.Words[0], m.Words[1], m.Counters[0], m.Counters[1],
	}
}

// use is what a cell is taken up with. Nothing is drawn over a greater use.
type use uint8

const (
	scenery use = iota
	line
	body
	sign
	words
)

type cell struct {
	r   rune // 0 for the second half of a wide character
	ink ink
	use use
	// Whose body or label it is, as a place in the scene from 1.
	unit, command, general int32
}

type canvas struct {
	Window
	cells []cell
}

func newCanvas(w Window) *canvas {
	return &canvas{w, slices.Repeat([]cell{{r: ' '}}, w.W*w.H)}
}

func (c *canvas) clone() *canvas { return &canvas{c.Window, slices.Clone(c.cells)} }

// at is a cell of the canvas. One outside it is blank, and can be written to with no effect.
func (c *canvas) at(p Cell) *cell {
	if !c.Has(p) {
		return &cell{r: ' '}
	}
	return &c.cells[p.Y*c.W+p.X]
}

// put draws a character on the table, unless something of more use is there.
func (c *canvas) put(p Cell, r rune, in ink, as use) {
	if !c.Has(p) || !c.OnTable(p) {
		return
	}
	if old := c.at(p); old.use <= as {
		*old = cell{r: r, ink: in, use: as}
	}
}

func (c *canvas) rowCells(y int) []cell { return c.cells[y*c.W:][:c.W] }

func (c *canvas) row(y int, styles *[inks]kit.Style) string {
	var out strings.Builder
	run, in := make([]rune, 0, c.W), plain
	flush := func() {
		if len(run) > 0 {
			out.WriteString(styles[in](string(run)))
		}
		run = run[:0]
	}
	for _, at := range c.rowCells(y) {
		// A blank looks the same in any ink of the scenery's, and fewer changes of style are quicker to paint.
		blends := at.r == ' ' && at.ink == plain && (in == faint || in == woods || in == hill || in == water)
		if at.ink != in && !blends {
			flush()
			in = at.ink
		}
		if at.r != 0 {
			run = append(run, at.r)
		}
	}
	flush()
	return out.String()
}
