// Package plan is the map of the table as a pane: what part of it shows, its cursor, and the mouse.
package plan

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/field"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/mapdraw"
	"s7tui/internal/ui/seated"
	"s7tui/internal/view"
)

// Subject is what the rest of the screen is about, for the map to follow.
type Subject struct {
	Row    view.Node
	Acting []forces.UnitID // those that the line is for, which then stand in for the row
	Target forces.UnitID
	Line   string // the entry being typed, or ""
}

// Pane is the map. It is made only for a game that has a field.
type Pane struct {
	*seated.Session
	// Usual is the pane's size when no long result takes rows from it. The scale goes by that, so it holds still.
	Usual kit.Size
	// Covered is where something will be laid over the pane, in its own cells.
	Covered mapdraw.Rect

	drawing *mapdraw.Map
	subject Subject
	cursor  *field.Point // nil until it is moved off the selection
	press   *press       // nil unless the button is down

	window   mapdraw.Window // at the usual size
	shown    mapdraw.Window // as last drawn
	steered  bool           // the user has zoomed or panned, so the window no longer fits itself to the troops
	followed focus          // what the window was last moved to show

	scene   *mapdraw.Scene
	edition int // of the scene
	entries int // how many the seat could see then
	trails  []mapdraw.Trail

	members kit.Memo[rowKey, []forces.UnitID]
	reach   kit.Memo[rowKey, *forces.Reach]
	strokes kit.Memo[lineKey, []speech.Stroke]
}

// focus is what the window must show.
type focus struct {
	row           view.Node
	first, target forces.UnitID
}

type rowKey struct {
	edition int
	row     view.Node
}

type lineKey struct {
	edition int
	line    string
}

// New makes the pane.
func New(s *seated.Session) *Pane { return &Pane{Session: s, drawing: mapdraw.New(s.Theme)} }

// Show turns the map to a subject. Another selection puts the cursor away.
func (p *Pane) Show(s Subject) {
	if s.Row != p.subject.Row && s.Line == "" {
		p.cursor = nil
	}
	p.subject = s
}

// look is the scene as the seat now sees it. Trails come from comparing two such, so they can give nothing away.
func (p *Pane) look() *mapdraw.Scene {
	if p.scene != nil && p.edition == p.Edition {
		return p.scene
	}
	scene, entries := mapdraw.SceneOf(p.View), p.EntryCount()
	switch {
	case p.scene == nil || entries < p.entries:
		p.trails = nil
	case entries > p.entries:
		p.trails = scene.TrailsSince(p.scene)
	}
	p.scene, p.edition, p.entries = scene, p.Edition, entries
	return scene
}

// selected is the unit of the selected row, or all those under its command.
func (p *Pane) selected() []forces.UnitID {
	row := p.subject.Row
	if len(p.subject.Acting) > 0 {
		return p.subject.Acting
	}
	return p.members.Get(rowKey{p.Edition, row}, func() (units []forces.UnitID) {
		if !row.IsCommand() {
			return slices.DeleteFunc([]forces.UnitID{row.Unit}, func(id forces.UnitID) bool { return id == 0 })
		}
		tree := p.View.Tree()
		head := slices.Index(tree, row)
		for i := head + 1; head >= 0 && i < len(tree) && tree[i].Depth > row.Depth; i++ {
			if tree[i].Unit != 0 {
				units = append(units, tree[i].Unit)
			}
		}
		return units
	})
}

// single is the selected unit, or 0 if there are several or none.
func (p *Pane) single() forces.UnitID {
	if len(p.subject.Acting) == 0 {
		return p.subject.Row.Unit
	}
	if len(p.subject.Acting) == 1 {
		return p.subject.Acting[0]
	}
	return 0
}

// first is the first of the selected units, or 0.
func (p *Pane) first() forces.UnitID {
	if units := p.selected(); len(units) > 0 {
		return units[0]
	}
	return 0
}

// Selects reports whether a unit is the selection, or part of it.
func (p *Pane) Selects(id forces.UnitID) bool { return slices.Contains(p.selected(), id) }

// whereabouts is the ground that the selection stands on, if any of it is on the map.
func (p *Pane) whereabouts() (field.Bounds, bool) {
	var points []field.Point
	for _, id := range p.selected() {
		if u := p.look().Unit(id); u != nil {
			points = append(points, u.Bounds().Min, u.Bounds().Max)
		}
	}
	for _, g := range p.look().Generals {
		if g.ID == p.subject.Row.General {
			points = append(points, g.At)
		}
	}
	if len(points) == 0 {
		return field.Bounds{}, false
	}
	return field.BoundsOf(points...), true
}

// Facing is the way that the selection, or its first unit, faces.
func (p *Pane) Facing() field.Angle {
	for _, id := range p.selected() {
		if u := p.look().Unit(id); u != nil {
			return u.Facing
		}
	}
	return 0
}

func (p *Pane) selectedReach() *forces.Reach {
	return p.reach.Get(rowKey{p.Edition, view.Node{Unit: p.single()}}, func() *forces.Reach {
		if r, ok := p.View.Reach(p.single()); ok {
			return &r
		}
		return nil
	})
}

func (p *Pane) marks() mapdraw.Marks {
	m := mapdraw.Marks{
		Selected: p.selected(), General: p.subject.Row.General, Target: p.subject.Target, Reach: p.selectedReach(), Cursor: p.cursor,
		Covered: mapdraw.Rect{Cell: p.Covered.Minus(mapdraw.Inset), Size: p.Covered.Size},
	}
	if line := p.subject.Line; line != "" {
		m.Strokes = p.strokes.Get(lineKey{p.Edition, line}, func() []speech.Stroke { return p.Game.Trace(p.Seat, p.Game.Numbered(p.Seat, line)) })
	} else {
		m.Trails = p.trails
	}
	return m
}

// Draw shows as much of the table as the zoom allows, with the selection in view.
func (p *Pane) Draw(s kit.Size, focused bool) []string {
	if s.W < 8 || s.H < 3 {
		return kit.Fill(nil, s)
	}
	scene := p.look()
	p.shown = p.windowFor(s)
	return p.drawing.Draw(scene, p.shown, p.marks(), mapdraw.Border{Caption: p.caption(), Focused: focused})
}

// Help says what the pane is.
func (p *Pane) Help() string {
	return "You are on the map. Type a number or click to select a unit. To move it, take the cursor somewhere with the arrow keys " +
		"and press enter, or click there: the preview says what would happen, and enter or a second click makes the move."
}
