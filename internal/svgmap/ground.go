package svgmap

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// patterns tell the kinds of ground apart where there is no colour.
const patterns = `<pattern id="m-woods" width="30" height="26" patternUnits="userSpaceOnUse">` +
	`<path class="m-tree" d="M3.6 6a3.4 3.4 0 1 1 6.8 0a3.4 3.4 0 1 1-6.8 0M7 9.4v2.4M18.6 18a3.4 3.4 0 1 1 6.8 0a3.4 3.4 0 1 1-6.8 0M22 21.4v2.4"/></pattern>` +
	`<pattern id="m-rough" width="26" height="22" patternUnits="userSpaceOnUse">` +
	`<path class="m-tuft" d="M4 8l-1.6-3M6 8V4M8 8l1.6-3M17 19l-1.6-3M19 19v-4M21 19l1.6-3"/></pattern>` +
	`<pattern id="m-water" width="24" height="16" patternUnits="userSpaceOnUse">` +
	`<path class="m-wave" d="M1 4q2.5-3 5 0t5 0M13 12q2.5-3 5 0t5 0"/></pattern>` +
	`<pattern id="m-building" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">` +
	`<path class="m-hatch" d="M2.5 0v5"/></pattern>`

// highestTint is the level from which all hills are tinted alike.
const highestTint = 3

func (p *picture) drawGround() {
	table := polygon(p.table.corners()...)
	p.put(`<defs>%s<clipPath id="m-table"><path d="%s"/></clipPath></defs><g id="m-ground">`, patterns, table)
	p.path("m-open", table)
	p.put(`<g clip-path="url(#m-table)">`)
	for _, t := range upwards(p.field.Terrain) {
		points := p.all(t.Shape.Points())
		if t.Shape.IsArea() {
			p.area(t, polygon(points...))
		} else {
			p.strip(t, line(points...))
		}
	}
	p.put(`</g>`)
	p.path("m-grid", p.grid())
	p.path("m-frame", table)
	for i, edge := range p.field.Edges {
		along, out := p.edge(edge)
		wide := out.times(0.3 * p.margin)
		p.path("m-body "+p.class(p.sides[i]), polygon(along[0], along[1], along[1].plus(wide), along[0].plus(wide)))
	}
	p.put(`</g>`)
}

// upwards puts terrain in the order of drawing.
func upwards(terrain []*forces.Terrain) []*forces.Terrain {
	return slices.SortedStableFunc(slices.Values(terrain), func(a, b *forces.Terrain) int {
		return cmp.Or(slices.Index(rulebook.Looks, lookOf(a))-slices.Index(rulebook.Looks, lookOf(b)), cmp.Compare(a.Level, b.Level))
	})
}

// lookOf draws a kind of terrain that the rules do not know as rough ground.
func lookOf(t *forces.Terrain) rulebook.Look {
	if slices.Contains(rulebook.Looks, t.Look) {
		return t.Look
	}
	return rulebook.LookRough
}

func tintOf(t *forces.Terrain) int { return min(max(int(math.Ceil(t.Level)), 1), highestTint) }

func (m *markup) area(t *forces.Terrain, outline string) {
	switch look := lookOf(t); look {
	case rulebook.LookHill:
		// The hill covers the inner half of a broad dashed stroke, and leaves hachures.
		m.path("m-hachures", outline)
		m.path(fmt.Sprint("m-hill m-level", tintOf(t)), outline)
	case rulebook.LookWall:
		m.strip(t, outline)
	case rulebook.LookRoad:
		m.path("m-paved", outline)
	default:
		m.path("m-"+string(look), outline)
		m.put(`<path fill="url(#m-%s)" d="%s"/>`, look, outline)
	}
}

// strip draws terrain that is a line, as one stroke on another.
func (m *markup) strip(t *forces.Terrain, course string) {
	m.path(fmt.Sprintf("m-strip m-%s-under", lookOf(t)), course)
	m.path(fmt.Sprintf("m-strip m-%s-over", lookOf(t)), course)
}

// every is how many squares it takes to make up a length of the picture.
func (p *picture) every(length float64) int {
	return int(math.Ceil(length / (float64(p.field.Square) * p.scale)))
}

func (p *picture) grid() (d string) {
	step := p.field.Square * field.Length(p.every(8))
	for x := step; x < p.field.Width; x += step {
		d += line(p.at(field.Point{X: x}), p.at(field.Point{X: x, Y: p.field.Depth}))
	}
	for y := step; y < p.field.Depth; y += step {
		d += line(p.at(field.Point{Y: y}), p.at(field.Point{X: p.field.Width, Y: y}))
	}
	return d
}
