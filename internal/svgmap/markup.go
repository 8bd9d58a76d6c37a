package svgmap

import (
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"

	"s7tui/internal/text"
)

// markup is SVG being written. Whatever a user has written goes in through escape.
type markup struct{ strings.Builder }

func (m *markup) put(format string, args ...any) { fmt.Fprintf(m, format, args...) }

func (m *markup) path(class, d string) {
	if d != "" {
		m.put(`<path class="%s" d="%s"/>`, class, d)
	}
}

// text writes words with their middle at a point.
func (m *markup) text(class string, at point, words string) {
	m.put(`<text class="%s" x="%s" y="%s">%s</text>`, class, num(at.x), num(at.y), escape(words))
}

func escape(words string) string { return html.EscapeString(text.Clean(words)) }

// num keeps a tenth of the picture's unit, which is under a third of a pixel at the greatest enlargement.
func num(x float64) string { return strconv.FormatFloat(math.Round(x*10)/10+0, 'f', -1, 64) }

// point is a place in the picture, whose y runs down.
type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y }
func (p point) right() point          { return point{-p.y, p.x} }
func (p point) String() string        { return num(p.x) + " " + num(p.y) }

// unit is the same direction, one long. It is up for no direction at all.
func (p point) unit() point {
	if p == (point{}) {
		return point{0, -1}
	}
	return p.times(1 / p.length())
}

// between is the point that is a share of the way to another.
func (p point) between(q point, share float64) point { return p.plus(q.minus(p).times(share)) }

type rect struct{ min, max point }

func around(middle, half point) rect { return rect{middle.minus(half), middle.plus(half)} }

func (r rect) middle() point { return r.min.between(r.max, 0.5) }

func (r rect) has(p point) bool { return r.nearest(p) == p }

func (r rect) corners() []point {
	return []point{r.min, {r.max.x, r.min.y}, r.max, {r.min.x, r.max.y}}
}

func (r rect) nearest(p point) point {
	return point{min(max(p.x, r.min.x), r.max.x), min(max(p.y, r.min.y), r.max.y)}
}

func line(points ...point) string {
	var d strings.Builder
	before := "M"
	for _, p := range points {
		d.WriteString(before + p.String())
		before = " "
	}
	return d.String()
}

func polygon(points ...point) string { return line(points...) + "Z" }

func circle(middle point, radius float64) string {
	r, across := num(radius), num(2*radius)
	return fmt.Sprintf("M%sa%s %s 0 1 0 %s 0a%[2]s %[2]s 0 1 0-%[4]s 0Z", middle.minus(point{radius, 0}), r, r, across)
}

func star(middle point, radius float64) string {
	points := make([]point, 10)
	for i := range points {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		points[i] = middle.plus(point{sin, -cos}.times(radius * (1 - 0.55*float64(i%2))))
	}
	return polygon(points...)
}

func cross(middle point, arm float64) string {
	a, b := point{arm, arm}, point{arm, -arm}
	return line(middle.minus(a), middle.plus(a)) + line(middle.minus(b), middle.plus(b))
}

// arrow writes a shaft and its head, which is no longer than most.
func (m *markup) arrow(class string, from, to point, most float64) {
	way := to.minus(from).unit()
	head := min(most, to.minus(from).length())
	neck, barb := to.minus(way.times(head)), way.right().times(0.4*head)
	m.path(class, line(from, neck))
	m.path("m-head", polygon(to, neck.plus(barb), neck.minus(barb)))
}
