package ui

import (
	tea "github.com/charmbracelet/bubbletea"
)

// asker is the part of a screen that keeps a dialog open over it. One dialog may open the next as it closes.
type asker struct{ dialog dialog }

func (a *asker) Capturing() bool { return a.dialog != nil && a.dialog.Capturing() }

// ask opens a dialog. It never fails, and so can end an answer.
func (a *asker) ask(d dialog) error {
	a.dialog = d
	return nil
}

// closing returns what closes the dialog that is open now, when it reports, unless another has taken its place.
func (a *asker) closing() func(event) event {
	open := a.dialog
	return func(e event) event {
		if e != nil && a.dialog == open {
			a.dialog = nil
		}
		return nil
	}
}

// Dialog is the one that is open, or nil.
func (a *asker) Dialog() dialog { return a.dialog }

// wayBack returns what opens again the dialog that is open now.
func (a *asker) wayBack() func() {
	from := a.dialog
	return func() { a.dialog = from }
}

func (a *asker) dialogKey(k tea.KeyMsg) {
	report := a.closing()
	report(a.dialog.Key(k))
}

// covered lays the dialog over a screen's body, and adds its footer.
func (a *asker) covered(t *theme, body []string, w int) ([]string, []zone) {
	over := size{w, len(body)}
	drawn := a.dialog.Draw(over)
	zones := dialogZones(a.dialog, drawn, 0, over, a.closing())
	if _, onlyText := a.dialog.(*reader); !onlyText && zones != nil {
		zones[0].click = nil // a click that only wakes the window must not throw answers away
	}
	return append(t.overlay(body, drawn, w), t.footer(a.dialog.Hints(), nil, w)), zones
}
