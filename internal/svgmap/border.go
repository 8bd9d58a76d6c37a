package svgmap

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// border is the room beyond an edge: for the squares' letters and, on a side's own edge, its band and name.
func (p *picture) border(e field.Edge) float64 {
	if slices.Contains(p.field.Edges, e) {
		return 2.9 * p.margin
	}
	return 1.5 * p.margin
}

// edge gives the ends of an edge, and the direction that leads off the table.
func (p *picture) edge(e field.Edge) (ends [2]point, out point) {
	along := p.field.Along(e)
	return [2]point{p.at(along.From), p.at(along.To)}, wayOf(e.Outward())
}

func wayOf(a field.Angle) point {
	sin, cos := math.Sincos(a.Radians())
	return point{sin, -cos}
}

// letterBorder writes the squares' letters and numbers, the sides' names, the scale and north.
func (l *lettering) letterBorder() {
	size := min(l.size*1.1, l.margin)
	l.out.put(`<g font-size="%s">`, num(size))
	gap := func(e field.Edge) float64 {
		if slices.Contains(l.field.Edges, e) {
			return 0.3*l.margin + 0.75*size
		}
		return 0.75 * size
	}
	columns, rows := l.field.Squares()
	middle := func(i int, most field.Length) field.Length {
		return (field.Length(i)*l.field.Square + min(field.Length(i+1)*l.field.Square, most)) / 2
	}
	for i := 0; i < columns; i += l.every(size * (0.3 + 0.8*float64(len(field.ColumnName(columns-1))))) {
		x := l.at(field.Point{X: middle(i, l.field.Width)}).x
		l.out.text("m-ref", point{x, l.table.min.y - gap(field.North)}, field.ColumnName(i))
		l.out.text("m-ref", point{x, l.table.max.y + gap(field.South)}, field.ColumnName(i))
	}
	for i := 0; i < rows; i += l.every(size * 1.1) {
		y := l.at(field.Point{Y: middle(i, l.field.Depth)}).y
		l.out.text("m-ref", point{l.table.min.x - gap(field.West), y}, fmt.Sprint(i+1))
		l.out.text("m-ref", point{l.table.max.x + gap(field.East), y}, fmt.Sprint(i+1))
	}
	for i, e := range l.field.Edges {
		ends, out := l.edge(e)
		turn := map[field.Edge]int{field.West: -90, field.East: 90}[e]
		l.out.put(`<text class="m-side %s" transform="translate(%s) rotate(%d)">%s</text>`, l.class(l.sides[i]),
			ends[0].between(ends[1], 0.5).plus(out.times(gap(e)+1.2*size)), turn, escape(strings.ToUpper(shortened(string(l.sides[i])))))
	}
	l.scaleAndNorth(size)
	l.out.put(`</g>`)
}

// roundLength is the longest of 1, 2, 5, 10, 20 and so on units that is no longer than most.
func roundLength(most float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(most)))
	for _, k := range []float64{5, 2} {
		if k*power <= most {
			return k * power
		}
	}
	return power
}

func (l *lettering) scaleAndNorth(size float64) {
	const parts = 4
	length := roundLength(l.field.Width.Units() / 4)
	part, y := float64(field.Measure(length))*l.scale/parts, l.bottom-l.margin
	start := min(l.table.min.x, l.width/8) + size
	for i := range parts {
		bar := rect{point{start + float64(i)*part, y - size/5}, point{start + float64(i+1)*part, y + size/5}}
		l.out.path([]string{"m-ink", "m-blank"}[i%2], polygon(bar.corners()...))
	}
	words := l.view.Rules.Length(rulebook.Distance(length))
	l.out.text("m-note", point{start - 0.7*size, y}, "0")
	l.out.text("m-note", point{start + parts*part + size*(0.4+widthOf(words)/2), y}, words)

	needle := point{max(l.table.max.x, l.width*7/8) - size/2, y}
	tip, notch := needle.plus(point{0, -0.85 * size}), needle.plus(point{0, 0.4 * size})
	l.out.path("m-ink", polygon(tip, notch, needle.plus(point{-0.45 * size, 0.8 * size})))
	l.out.path("m-blank", polygon(tip, notch, needle.plus(point{0.45 * size, 0.8 * size})))
	l.out.text("m-note", needle.minus(point{2 * size, 0}), "North")
}
