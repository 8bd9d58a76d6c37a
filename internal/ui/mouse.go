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
func dialogZones(d dialog, drawn []string, top int, room size, report func(event) event) []zone {
	if len(drawn) == 0 {
		return nil
	}
	s := size{width(drawn[0]), len(drawn)}
	x, y := centre(s, room)
	return []zone{
		{0, 0, size{far, far}, func(int) event { return report(closed{}) }, d.Move},
		{x, top + y, s, func(row int) event { return report(d.Click(row)) }, d.Move},
	}
}

// relay returns a child's zones, with whatever a click reports passed through its parent.
func relay(zones []zone, parent func(event) event) []zone {
	zones = slices.Clone(zones)
	for i, z := range zones {
		if z.click != nil {
			zones[i].click = func(row int) event { return parent(z.click(row)) }
		}
	}
	return zones
}
