package plan

import (
	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine/forces"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/mapdraw"
)

// Clicked reports a click, once the cursor has been put there.
type Clicked struct {
	kit.IsEvent
	Unit    forces.UnitID    // or 0 for open ground
	Command forces.BrigadeID // if it was on one's name
	General forces.GeneralID // if it was on one's sign
	Again   bool             // the cursor was there already
}

// Dragged reports that a unit has been dragged to the cursor.
type Dragged struct {
	kit.IsEvent
	Unit forces.UnitID
}

// press is the mouse button, held down.
type press struct {
	at    mapdraw.Cell
	unit  forces.UnitID
	moved bool
}

// Mouse takes an event in the pane's own cells. The wheel zooms, and dragging the ground pans.
func (p *Pane) Mouse(m tea.MouseMsg) kit.Event {
	at := mapdraw.Cell{X: m.X, Y: m.Y}.Minus(mapdraw.Inset)
	if p.shown.Scale == 0 {
		return nil
	}
	switch held := p.press; {
	case m.Action == tea.MouseActionPress && m.Button == tea.MouseButtonWheelUp:
		p.zoomAbout(1, p.shown.Point(at))
	case m.Action == tea.MouseActionPress && m.Button == tea.MouseButtonWheelDown:
		p.zoomAbout(-1, p.shown.Point(at))
	case m.Action == tea.MouseActionPress:
		p.press = nil
		if m.Button == tea.MouseButtonLeft && p.shown.Has(at) {
			p.press = &press{at: at, unit: p.drawing.UnitAt(at)}
		}
	case held == nil:
	case m.Action == tea.MouseActionRelease:
		p.press = nil
		if held.moved || at != held.at {
			return p.drag(held, at)
		}
		if held.unit != 0 || p.shown.OnTable(at) {
			again := p.cursor != nil && p.shown.Cell(*p.cursor) == at
			if !again {
				p.cursor = new(p.shown.Point(at))
			}
			return Clicked{Unit: held.unit, Command: p.drawing.CommandAt(at), General: p.drawing.GeneralAt(at), Again: again}
		}
	case m.Button == tea.MouseButtonLeft:
		return p.drag(held, at)
	}
	return nil
}

func (p *Pane) drag(held *press, to mapdraw.Cell) kit.Event {
	by := held.at.Minus(to)
	if by == (mapdraw.Cell{}) {
		return nil
	}
	held.at, held.moved = to, true
	if held.unit == 0 {
		p.window, p.steered, p.cursor = p.window.Panned(by), true, nil
		return nil
	}
	p.cursor = new(p.shown.Point(to))
	return Dragged{Unit: held.unit}
}

// UnderCursor is the unit that the cursor is on, or 0.
func (p *Pane) UnderCursor() forces.UnitID {
	if p.cursor == nil || p.shown.Scale == 0 {
		return 0
	}
	return p.drawing.UnitAt(p.shown.Cell(*p.cursor))
}
