package kit

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"
)

// Zone is a part of the screen that answers the mouse. A screen lists them as it draws, the topmost last.
type Zone struct {
	X, Y int
	Size
	Click func(row int) Event // row 0 is the first inside the border
	Wheel func(by int)
	Mouse func(m tea.MouseMsg) Event // in place of those, takes drags and releases too, in the zone's own cells
}

// Dispatch gives a click or a turn of the wheel to the zone under it.
func Dispatch(zones []Zone, m tea.MouseMsg) Event {
	for _, z := range slices.Backward(zones) {
		if m.X < z.X || m.X >= z.X+z.W || m.Y < z.Y || m.Y >= z.Y+z.H {
			continue
		}
		switch {
		case z.Mouse != nil:
			m.X, m.Y = m.X-z.X, m.Y-z.Y
			return z.Mouse(m)
		case m.Action != tea.MouseActionPress:
		case m.Button == tea.MouseButtonLeft && z.Click != nil:
			return z.Click(m.Y - z.Y - 1)
		case m.Button == tea.MouseButtonWheelUp && z.Wheel != nil:
			z.Wheel(-1)
		case m.Button == tea.MouseButtonWheelDown && z.Wheel != nil:
			z.Wheel(1)
		}
		break
	}
	return nil
}

// DialogZones covers the screen while a dialog is laid over a room that begins at a row. A click outside closes it.
func DialogZones(d Dialog, drawn []string, top int, room Size, report func(Event) Event) []Zone {
	if len(drawn) == 0 {
		return nil
	}
	s := Size{Width(drawn[0]), len(drawn)}
	x, y := Centre(s, room)
	return []Zone{
		{Size: Size{AllRows, AllRows}, Click: func(int) Event { return report(Closed{}) }, Wheel: d.Move},
		{X: x, Y: top + y, Size: s, Click: func(row int) Event { return report(d.Click(row)) }, Wheel: d.Move},
	}
}

// Relay returns a child's zones, with whatever a click reports passed through its parent.
func Relay(zones []Zone, parent func(Event) Event) []Zone {
	zones = slices.Clone(zones)
	for i, z := range zones {
		if z.Click != nil {
			zones[i].Click = func(row int) Event { return parent(z.Click(row)) }
		}
		if z.Mouse != nil {
			zones[i].Mouse = func(m tea.MouseMsg) Event { return parent(z.Mouse(m)) }
		}
	}
	return zones
}
