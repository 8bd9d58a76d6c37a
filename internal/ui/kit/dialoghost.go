package kit

import (
	tea "github.com/charmbracelet/bubbletea"
)

// DialogHost is the part of a screen that keeps a dialog open over it. One dialog may open the next as it closes.
type DialogHost struct{ dialog Dialog }

// Capturing reports whether a dialog is open and taking text.
func (h *DialogHost) Capturing() bool { return h.dialog != nil && h.dialog.Capturing() }

// Ask opens a dialog. It never fails, and so can end an answer.
func (h *DialogHost) Ask(d Dialog) error {
	h.dialog = d
	return nil
}

// closing returns what closes the dialog that is open now, when it reports, unless another has taken its place.
func (h *DialogHost) closing() func(Event) Event {
	open := h.dialog
	return func(e Event) Event {
		if e != nil && h.dialog == open {
			h.dialog = nil
		}
		return nil
	}
}

// Dialog is the one that is open, or nil.
func (h *DialogHost) Dialog() Dialog { return h.dialog }

// WayBack returns what opens again the dialog that is open now.
func (h *DialogHost) WayBack() func() {
	from := h.dialog
	return func() { h.dialog = from }
}

// DialogKey gives a key to the open dialog, and closes it if it reports.
func (h *DialogHost) DialogKey(k tea.KeyMsg) {
	report := h.closing()
	report(h.dialog.Key(k))
}

// Cover lays the dialog over a screen's body, and adds its footer.
func (h *DialogHost) Cover(t *Theme, body []string, w int) ([]string, []Zone) {
	over := Size{w, len(body)}
	drawn := h.dialog.Draw(over)
	zones := DialogZones(h.dialog, drawn, 0, over, h.closing())
	if _, onlyText := h.dialog.(*Reader); !onlyText && zones != nil {
		zones[0].Click = nil // a click that only wakes the window must not throw answers away
	}
	return append(t.Overlay(body, drawn, w), t.Footer(h.dialog.Hints(), nil, w)), zones
}
