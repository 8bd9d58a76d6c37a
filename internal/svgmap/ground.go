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

// sign is scattered over a kind of ground, to tell it apart where there is no colour. It is a marker and not a
// pattern, which a browser prints as a coarse bitmap.
type sign struct {
	look    rulebook.Look
	d       string
	spacing float64 // between its rows
}

var signs = []sign{
	{rulebook.LookRough, "M-2 2l-1.6-3M0 2v-4M2 2l1.6-3", 12},
	{rulebook.LookWoods, "M-3.2-1a3.2 3.2 0 1 1 6.4 0a3.2 3.2 0 1 1-6.4 0M0 2.2v2.4", 14},
	{rulebook.LookWater, "M-4 0q2-2.5 4 0t4 0", 9},
	{rulebook.LookBuilding, "M-3 2.5v-3l3-2.5 3 2.5v3z", 9},
}

// highestTint is the level from which all hills are tinted alike.
const highestTint = 3

func (p *picture) drawGround() {
	table := polygon(p.table.corners()...)
	p.put(`<defs>`)
	for _, s := range signs {
		p.put(`<marker id="m-%s" markerUnits="userSpaceOnUse" overflow="visible"><path class="m-%[1]s-sign" d="%s"/></marker>`, s.look, s.d)
	}
	p.put(`<clipPath id="m-table"><path d="%s"/></clipPath></defs><g id="m-ground">`, table)
	p.path("m-open", table)
	p.put(`<g clip-path="url(#m-table)">`)
	terrain := upwards(p.field.Terrain)
	for i, t := range terrain {
		points := p.all(t.Shape.Points())
		if t.Shape.IsArea() {
			p.area(t, polygon(points...))
		} else {
			p.strip(t, line(points...))
		}
		if i+1 == len(terrain) || lookOf(terrain[i+1]) != lookOf(t) {
			p.scatter(lookOf(t))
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
	}
}

// scatter puts a look's sign, if it has one, in staggered rows on all the areas that have that look.
func (p *picture) scatter(look rulebook.Look) {
	i := slices.IndexFunc(signs, func(s sign) bool { return s.look == look })
	if i < 0 {
		return
	}
	areas := slices.DeleteFunc(slices.Clone(p.field.Terrain), func(t *forces.Terrain) bool { return lookOf(t) != look || !t.Shape.IsArea() })
	covered := func(q point) bool {
		return slices.ContainsFunc(areas, func(t *forces.Terrain) bool { return t.Shape.Has(p.placeOf(q)) })
	}
	var places []point
	step := signs[i].spacing
	for row, y := 0, math.Ceil(p.table.min.y)+5; y < p.table.max.y; row, y = row+1, y+step {
		for x := math.Ceil(p.table.min.x) + 5 + step*float64(row%2); x < p.table.max.x; x += 2 * step {
			if covered(point{x - 4, y}) && covered(point{x + 4, y}) && covered(point{x, y - 4}) && covered(point{x, y + 4}) {
				places = append(places, point{x, y})
			}
		}
	}
	p.signs(look, places...)
}

func (m *markup) signs(look rulebook.Look, places ...point) {
	if places != nil {
		m.put(`<path fill="none" marker-start="url(#m-%s)" marker-mid="url(#m-%[1]s)" marker-end="url(#m-%[1]s)" d="%s"/>`, look, line(places...))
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
