package ui

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"
)

// zone is a part of the screen that answers the mouse. A screen lists them as it draws, the topmost last.
type zone struct {
	x, y int
	size
	click func(row int) event // row 0 is the first inside the border
	wheel func(by int)
}

// point gives a click or a turn of the wheel to the zone under it.
func point(zones []zone, m tea.MouseMsg) event {
	for _, z := range slices.Backward(zones) {
		if m.X < z.x || m.X >= z.x+z.w || m.Y < z.y || m.Y >= z.y+z.h {
			continue
		}
		switch {
		case m.Action != tea.MouseActionPress:
		case m.Button == tea.MouseButtonLeft && z.click != nil:
			return z.click(m.Y - z.y - 1)
		case m.Button == tea.MouseButtonWheelUp && z.wheel != nil:
			z.wheel(-1)
		case m.Button == tea.MouseButtonWheelDown && z.wheel != nil:
			z.wheel(1)
		}
		break
	}
	return nil
}

// dialogZones covers the screen while a dialog is laid over a room that begins at a row. A click outside closes it.
func dialogZones(d dialog, drawn []string, top int, room size, report func(event)) []zone {
	if len(drawn) == 0 {
		return nil
	}
	s := size{width(drawn[0]), len(drawn)}
	x, y := centre(s, room)
	return []zone{
		{0, 0, size{far, far}, func(int) event { report(closed{}); return nil }, d.Move},
		{x, top + y, s, func(row int) event { report(d.Click(row)); return nil }, d.Move},
	}
}

// paneZone is where a pane answers the mouse. A line being typed stays open.
func (b *battle) paneZone(f focus, x, y int, s size) zone {
	turnTo := func() {
		if b.number = ""; b.prompt == nil {
			b.focusOn(f)
		} else if f == onTree {
			b.prompt.looking = true
		}
	}
	return zone{x, y, s, func(row int) event {
		turnTo()
		switch n, isEntry := b.log.EntryAt(row); {
		case f == onTree:
			b.tree.Click(row)
		case f == onLog && isEntry:
			b.log.Show(n)
			b.explain(n)
		}
		return nil
	}, func(by int) {
		if f == onTree || f == onLog {
			turnTo()
		}
		b.pane(f).Move(by)
	}}
}

func (b *battle) Zones() []zone { return b.zones }

func (s *start) Zones() []zone { return s.zones }
