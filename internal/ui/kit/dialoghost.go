package kit

import (
	tea "github.com/charmbracelet/bubbletea"
)

// DialogHost is the part of a screen that keeps a dialog open over it. One dialog may open the next as it closes.
type DialogHost struct{ dialog Dialog }

// Capturing reports whether a dialog is open and taking text.
func (a *DialogHost) Capturing() bool { return a.dialog != nil && a.dialog.Capturing() }

// Ask opens a dialog. It never fails, and so can end an answer.
func (a *DialogHost) Ask(d Dialog) error {
	a.dialog = d
	return nil
}

// closing returns what closes the dialog that is open now, when it reports, unless another has taken its place.
func (a *DialogHost) closing() func(Event) Event {
	open := a.dialog
	return func(e Event) Event {
		if e != nil && a.dialog == open {
			a.dialog = nil
		}
		return nil
	}
}

// Dialog is the one that is open, or nil.
func (a *DialogHost) Dialog() Dialog { return a.dialog }

// WayBack returns what opens again the dialog that is open now.
func (a *DialogHost) WayBack() func() {
	from := a.dialog
	return func() { a.dialog = from }
}

// DialogKey gives a key to the open dialog, and closes it if it reports.
func (a *DialogHost) DialogKey(k tea.KeyMsg) {
	report := a.closing()
	report(a.dialog.Key(k))
}

// Cover lays the dialog over a screen's body, and adds its footer.
func (a *DialogHost) Cover(t *Theme, body []string, w int) ([]string, []Zone) {
	over := Size{w, len(body)}
	drawn := a.dialog.Draw(over)
	zones := DialogZones(a.dialog, drawn, 0, over, a.closing())
	if _, onlyText := a.dialog.(*Reader); !onlyText && zones != nil {
		zones[0].Click = nil // a click that only wakes the window must not throw answers away
	}
	return append(t.Overlay(body, drawn, w), t.Footer(a.dialog.Hints(), nil, w)), zones
}
