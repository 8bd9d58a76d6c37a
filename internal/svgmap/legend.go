package svgmap

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
)

// symbol is something on a map that the legend explains, in these words.
type symbol string

const (
	yours       symbol = "yours"
	infantry    symbol = "infantry (the point is its front)"
	skirmishers symbol = "skirmishers"
	square      symbol = "square"
	cavalry     symbol = "cavalry"
	artillery   symbol = "artillery"
	general     symbol = "general"
	objective   symbol = "objective, held from within its ring"
	moved       symbol = "move"
	charging    symbol = "charge"
	removed     symbol = "last place of a unit removed"
	shaken      symbol = "shaken"
	routed      symbol = "routed"
	disordered  symbol = "disordered"
	hidden      symbol = "hidden"
	marked      symbol = "another state"
)

var symbols = []symbol{
	yours, infantry, skirmishers, square, cavalry, artillery, general, objective, moved, charging, removed,
	shaken, routed, disordered, hidden, marked,
}

// A swatch is 36 by 20.
var (
	swatch      = rect{point{2, 3}, point{34, 17}}
	swatchBlock = block{front: point{18, 7}, ahead: point{0, -1}, width: 30, depth: 9}
)

// Legend explains what is on the maps drawn so far, and nothing else.
func (d *Drawer) Legend() template.HTML {
	var list markup
	item := func(class, words string, draw func(*markup)) {
		list.put(`<li><svg class="m-swatch %s" viewBox="0 0 36 20" aria-hidden="true">`, class)
		draw(&list)
		list.put(`</svg>%s</li>`, escape(text.Capital(words)))
	}
	for _, side := range d.sides {
		item(d.class(side), string(side), func(m *markup) { m.unit(swatchBlock, infantry) })
	}
	for _, s := range symbols {
		words := string(s)
		if s == disordered {
			words = d.view.Rules.Words.Disordered
		}
		if d.shown[s] {
			item(d.class(d.solid), words, s.draw)
		}
	}
	var said []string
	for _, t := range upwards(d.field.Terrain) {
		if words := KindOf(t); !slices.Contains(said, words) {
			said = append(said, words)
			item("", words, func(m *markup) { m.sample(t) })
		}
	}
	return template.HTML(`<ul class="m-legend">` + list.String() + `</ul>`)
}

// KindOf is what a piece of terrain is, in the rule set's word.
func KindOf(t *forces.Terrain) string {
	kind := strings.ReplaceAll(t.Title(), "-", " ")
	if t.Look == rulebook.LookHill && t.Level > 0 {
		return fmt.Sprintf("%s, level %g", kind, t.Level)
	}
	return kind
}

func (m *markup) sample(t *forces.Terrain) {
	if t.Shape.IsArea() {
		m.area(t, polygon(swatch.corners()...))
		if slices.ContainsFunc(signs, func(s sign) bool { return s.look == lookOf(t) }) {
			m.signs(lookOf(t), point{11, 10}, point{25, 10})
		}
	} else {
		m.strip(t, line(point{2, 10}, point{34, 10}))
	}
}

func (s symbol) draw(m *markup) {
	middle := swatch.middle()
	switch s {
	case yours:
		b := block{point{18, 8}, point{0, -1}, 22, 5}
		m.path("m-glow", polygon(b.corners()...))
		m.unit(b, infantry)
	case square:
		m.unit(block{point{18, 6}, point{0, -1}, 13, 13}, s)
	case artillery:
		m.unit(block{point{18, 6}, point{0, -1}, 20, 12}, s)
	case infantry, skirmishers, cavalry:
		m.unit(swatchBlock, s)
	case general:
		m.path("m-body", star(middle, 8))
	case objective:
		m.flag("m-nobody", point{14, 18}, 12)
	case moved:
		m.arrow("m-move", point{2, 10}, point{34, 10}, 9)
	case charging:
		m.put(`<g class="m-nobody">`)
		m.arrow("m-charge", point{2, 10}, point{34, 10}, 12)
		m.put(`</g>`)
	case removed:
		m.path("m-cross", cross(middle, 5))
	default:
		m.badge(around(middle, point{7.5, 7.5}), letters[s])
	}
}
