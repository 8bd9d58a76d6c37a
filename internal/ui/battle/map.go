package battle

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine/forces"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/mapdraw"
	"s7tui/internal/ui/pane/plan"
)

// mapChoice is whether the user has given the map the whole screen.
type mapChoice int

const (
	mapAsUsual mapChoice = iota
	mapAlone
	mapAway
)

// mapBeside reports whether the screen is large enough to show the map with the other panes.
func (b *Screen) mapBeside() bool {
	return b.plan != nil && arrangementFor(b.size) == columns && b.size.H >= mapBesideHeight
}

// mapKept reports whether the map has the screen between entries. A game without figures is played on it.
func (b *Screen) mapKept() bool {
	return b.mapChoice == mapAlone || b.mapChoice == mapAsUsual && b.plan != nil && b.View.Field().Mode == forces.OnScreen && !b.mapBeside()
}

// mapFills reports whether the map has the screen just now. It borrows it while a place is being chosen, and lends
// it while cards are looked through.
func (b *Screen) mapFills() bool {
	return (b.mapKept() || b.aiming() && !b.mapBeside()) && (b.line == nil || !b.line.Browsing)
}

// followOnMap tells the map what the screen is about, and keeps the focus on something that shows.
func (b *Screen) followOnMap() {
	if b.plan == nil {
		return
	}
	switch {
	case b.mapKept() && b.focus != b.log:
		b.focus = b.plan
	case b.focus == b.plan && !b.mapBeside():
		b.focus = b.tree
	}
	if b.aim != nil && b.line != b.aim.line {
		b.aim = nil
		b.plan.DropCursor()
	}
	subject := plan.Subject{Row: b.tree.Selected()}
	if b.line != nil && !b.line.Browsing {
		subject.Line, subject.Acting = b.line.Shown(), b.line.Acting()
		if target := b.line.Target(); !slices.Contains(subject.Acting, target) {
			subject.Target = target
		}
	}
	b.plan.Show(subject)
	for _, at := range slices.Concat(b.arrange(b.size, 0).columns...) {
		if at.pane == b.plan {
			b.plan.Usual = at.size
		}
	}
}

func switchMap(b *Screen) {
	if b.mapKept() {
		b.mapChoice = mapAway
		b.focusOn(b.tree)
		return
	}
	b.mapChoice = mapAlone
	b.focusOn(b.plan)
}

func zoomsMap(steps int) func(*Screen) kit.Event {
	return noEvent(func(b *Screen) {
		if !b.mapKept() && !b.mapBeside() {
			switchMap(b)
			return
		}
		b.plan.Zoom(steps)
	})
}

// cursorSteps are the keys that move the map's cursor. With Shift, it goes far enough to pan by.
var cursorSteps = map[tea.KeyType]mapdraw.Cell{
	tea.KeyUp: {Y: -1}, tea.KeyDown: {Y: 1}, tea.KeyLeft: {X: -1}, tea.KeyRight: {X: 1},
	tea.KeyShiftUp: {Y: -4}, tea.KeyShiftDown: {Y: 4}, tea.KeyShiftLeft: {X: -8}, tea.KeyShiftRight: {X: 8},
}

// mapKey takes the keys that mean something else while the map has the focus, and reports whether it did.
func (b *Screen) mapKey(k tea.KeyMsg) bool {
	if step, ok := cursorSteps[k.Type]; ok {
		b.plan.Step(step)
		return true
	}
	if by, ok := kit.Movement(k); ok {
		b.tree.Move(by)
		return true
	}
	if _, out := b.plan.Cursor(); !out || k.Type != tea.KeyEnter || b.number.Digits() != "" {
		return false
	}
	if id := b.plan.UnderCursor(); id != 0 && (!b.plan.Selects(id) || b.tree.Selected().Unit == 0) {
		b.selectUnit(id)
		b.plan.DropCursor()
	} else if !b.beginAim() {
		b.decline(b.whyNoAim())
	}
	return true
}

func (b *Screen) mapZone(x, y int, s kit.Size) kit.Zone {
	return kit.Zone{X: x, Y: y, Size: s, Mouse: func(m tea.MouseMsg) kit.Event {
		switch e := b.plan.Mouse(m).(type) {
		case plan.Clicked:
			b.number.Clear()
			return b.clickMap(e)
		case plan.Dragged:
			b.number.Clear()
			b.dragUnit(e.Unit)
		}
		return nil
	}}
}

// clickMap never makes an entry at the first click, so a stray one costs nothing.
func (b *Screen) clickMap(e plan.Clicked) kit.Event {
	switch {
	case b.aiming() && e.Again && b.aim.placed:
		return b.lineKey(tea.KeyMsg{Type: tea.KeyEnter})
	case b.aiming() && (e.Unit == 0 || b.plan.Selects(e.Unit) || !b.sameSide(e.Unit)):
		b.aimAtCursor()
	case b.line == nil && e.Command != 0:
		b.focusOn(b.plan)
		b.tree.SelectCommand(e.Command)
		b.plan.DropCursor()
	case b.line == nil && e.General != 0:
		b.focusOn(b.plan)
		b.tree.SelectGeneral(e.General)
		b.plan.DropCursor()
	case b.line == nil && e.Unit == 0:
		b.focusOn(b.plan)
		b.beginAim()
	case b.line == nil || b.aiming():
		b.line = nil
		b.focusOn(b.plan)
		b.selectUnit(e.Unit)
		b.plan.DropCursor()
	case b.offerAim():
		b.aimAtCursor()
	default:
		b.plan.DropCursor()
		if e.Unit != 0 {
			return b.handle(b.line.PointAt(e.Unit))
		}
	}
	return nil
}

func (b *Screen) sameSide(id forces.UnitID) bool {
	u, _ := b.View.Unit(id)
	actor, _ := b.View.Unit(b.line.Actor())
	return u.Side == actor.Side
}

// dragUnit moves the selection if the unit is part of it, and otherwise the unit alone.
func (b *Screen) dragUnit(id forces.UnitID) {
	switch {
	case b.aiming() && b.plan.Selects(id):
		b.aimAtCursor()
	case b.line == nil || b.aiming():
		b.line, b.aim = nil, nil
		b.focusOn(b.plan)
		b.followOnMap()
		if !b.plan.Selects(id) {
			b.selectUnit(id)
		}
		b.beginAim()
	}
}

// mapPicks draws the pick list for a map that fills the screen: short, and in the corner that hides least of the fight.
func (b *Screen) mapPicks(room kit.Size) (picks []string, at mapdraw.Cell) {
	const width, rows = 46, 7
	picks = b.line.Picks(kit.Size{W: room.W, H: min(room.H, max(rows, room.H/3))}, min(width, room.W))
	if len(picks) == 0 {
		return nil, at
	}
	return picks, b.plan.ClearCorner(room, kit.Size{W: kit.Width(picks[0]), H: len(picks)})
}
