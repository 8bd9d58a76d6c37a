package plan

import (
	"math"
	"slices"

	"s7tui/internal/field"
	"s7tui/internal/rulebook"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/mapdraw"
)

// margin leaves room for numbers round whatever must be in view.
var margin = mapdraw.Cell{X: 3, Y: 1}

const (
	zoomStep = 1.5
	// The table's longer side is never spread over more cells than this, and a square over no more than that.
	mostCellsToTable, mostCellsToSquare = 4000, 40
	// The map opens no closer than this many times the whole table, however near each other the troops stand.
	closestOpening = 2
)

func (p *Pane) whole() mapdraw.Window { return mapdraw.Whole(p.View.Field(), mapdraw.Room(p.Usual)) }

// settle brings the window into line with the pane's size and, until the user steers it, with the troops.
func (p *Pane) settle() {
	whole, action, w := p.whole(), p.look().Action(), p.window
	resized := w.Size != whole.Size || w.Table != whole.Table
	switch {
	case p.steered && resized && w.Table == whole.Table:
		whole.Scale = min(whole.Scale, w.Scale)
		p.window, p.followed = whole.Centred(w.Point(mapdraw.Cell{X: w.W / 2, Y: w.H / 2})), focus{}
	case resized || !p.steered && !w.Shows(action):
		p.window, p.steered = whole, false
		if near := whole.Fitted(action, margin); near.Scale < whole.Scale {
			near.Scale = max(near.Scale, whole.Scale/closestOpening)
			p.window = near.Centred(middle(action))
		}
	}
}

func middle(b field.Bounds) field.Point {
	return field.Point{X: (b.Min.X + b.Max.X) / 2, Y: (b.Min.Y + b.Max.Y) / 2}
}

// windowFor is the window to draw. Rows lost to a long result cut it short, and move it only to keep the subject in view.
func (p *Pane) windowFor(s kit.Size) mapdraw.Window {
	p.settle()
	if about := (focus{p.subject.Row, p.first(), p.subject.Target}); about != p.followed {
		p.followed = about
		if p.steered {
			p.window = p.showingSubject(p.window, margin)
		}
	}
	w := p.window
	if p.cursor != nil {
		w = w.Showing(field.BoundsOf(*p.cursor), mapdraw.Cell{})
	}
	if room := mapdraw.Room(s); room != w.Size {
		w.Size = room
		if p.cursor != nil {
			return w.Showing(field.BoundsOf(*p.cursor), mapdraw.Cell{})
		}
		if !p.steered {
			w = w.Showing(p.look().Troops(), mapdraw.Cell{})
		}
		w = p.showingSubject(w, mapdraw.Cell{X: margin.X})
	}
	return w
}

// showingSubject moves a window to the selection, and then to any target.
func (p *Pane) showingSubject(w mapdraw.Window, margin mapdraw.Cell) mapdraw.Window {
	if b, ok := p.whereabouts(); ok {
		w = w.Showing(b, margin)
	}
	if u := p.look().Unit(p.subject.Target); u != nil {
		w = w.Showing(u.Bounds(), margin)
	}
	return w
}

// ClearCorner is where a block laid over a pane of some size would hide least: of the subject first, and then of the troops.
func (p *Pane) ClearCorner(s, block kit.Size) mapdraw.Cell {
	const subjectCounts = 100
	w, scene := p.windowFor(s), p.look()
	hides := func(corner mapdraw.Cell) (n int) {
		under := mapdraw.Rect{Cell: corner.Minus(mapdraw.Inset).Minus(margin), Size: kit.Size{W: block.W + 2*margin.X, H: block.H + 2*margin.Y}}
		for i := range scene.Units {
			if u := &scene.Units[i]; !under.Has(w.Cell(u.Centre())) {
				continue
			} else if u.ID == p.subject.Target || u.ID == p.single() {
				n += subjectCounts
			}
			n++
		}
		return n
	}
	// The borders stay whole, or a number in the caption might be cut in two.
	right, top, bottom := s.W-block.W, min(1, s.H-block.H), max(s.H-block.H-1, 0)
	corners := []mapdraw.Cell{{Y: bottom}, {X: right, Y: bottom}, {X: right, Y: top}, {Y: top}}
	return slices.MinFunc(corners, func(a, b mapdraw.Cell) int { return hides(a) - hides(b) })
}

// Zoom goes in by some steps, or out if they are negative, about the cursor or the selection.
func (p *Pane) Zoom(steps int) {
	p.settle()
	about := p.start()
	p.zoomAbout(steps, about)
	if p.cursor == nil {
		p.window = p.window.Centred(about)
	}
}

func (p *Pane) zoomAbout(steps int, about field.Point) {
	t, widest := p.window.Table, p.whole().Scale
	closest := max(float64(max(t.Width, t.Depth))/mostCellsToTable, min(float64(t.Square)/mostCellsToSquare, widest/8), 1)
	scale := min(max(p.window.Scale/math.Pow(zoomStep, float64(steps)), closest), widest)
	p.window, p.steered = p.window.Zoomed(scale, about), true
}

// start is where the cursor is, or would come out: on the selection, or else in the middle of the window.
func (p *Pane) start() field.Point {
	if p.cursor != nil {
		return *p.cursor
	}
	// A command goes by the middle of its units' fronts, and leaves behind guns that are in action.
	var sum field.Point
	var count field.Length
	for _, id := range p.selected() {
		if u := p.look().Unit(id); u != nil && (u.Shape != rulebook.ShapeGuns || id == p.single()) {
			sum, count = sum.Plus(u.At), count+1
		}
	}
	if count > 0 {
		return field.Point{X: sum.X / count, Y: sum.Y / count}
	}
	if b, ok := p.whereabouts(); ok {
		return middle(b)
	}
	return p.window.Point(mapdraw.Cell{X: p.window.W / 2, Y: p.window.H / 2})
}

// Step moves the cursor by some cells, and the window with it at an edge.
func (p *Pane) Step(by mapdraw.Cell) {
	p.settle()
	from := p.start()
	to := p.window.Point(p.window.Cell(from).Plus(by))
	// Only the measure that the step is along changes, so that a unit sent straight ahead does not veer.
	if (by.X == 0) == (p.window.Up == 0) {
		to.X = from.X
	} else {
		to.Y = from.Y
	}
	p.cursor = &to
	if moved := p.window.Showing(field.BoundsOf(to), mapdraw.Cell{}); moved != p.window {
		p.window, p.steered = moved, true
	}
}

// Move takes the cursor down by some rows.
func (p *Pane) Move(by int) { p.Step(mapdraw.Cell{Y: max(-p.Usual.H, min(by, p.Usual.H))}) }

// Cursor is the place under the cursor, if it is out. It is in whole units unless the map is drawn finer than that.
func (p *Pane) Cursor() (field.Point, bool) {
	if p.cursor == nil {
		return field.Point{}, false
	}
	grain := field.Measure(1.0)
	if p.window.Scale < float64(grain) {
		grain /= 10
	}
	round := func(l, most field.Length) field.Length { return min((l+grain/2)/grain, most/grain) * grain }
	return field.Point{X: round(p.cursor.X, p.window.Table.Width), Y: round(p.cursor.Y, p.window.Table.Depth)}, true
}

// DropCursor puts the cursor away, and reports whether it was out.
func (p *Pane) DropCursor() bool {
	out := p.cursor != nil
	p.cursor = nil
	return out
}
