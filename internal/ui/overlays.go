package ui

import (
	"slices"
)

// consult lays help or the rules over whatever is showing, which is left as it is. It reports whether the key was for that.
func (m *model) consult(key string) bool {
	var d dialog
	switch {
	case key == rulesKey && len(m.over) == 0:
		d = m.screen.Rules()
	case slices.Contains(helpKeys, key):
		e := m.explanation()
		if !slices.Contains(e.ownKeys, key) {
			d = e.reader(m.theme)
		}
	}
	if d != nil {
		m.cover(d)
	}
	return d != nil
}

// dialog is whichever has the keys, or nil.
func (m *model) dialog() dialog {
	if len(m.over) > 0 {
		return m.top().Dialog()
	}
	return m.screen.Dialog()
}

// explanation describes whatever has the keys.
func (m *model) explanation() explanation {
	d := m.dialog()
	if d == nil {
		return m.screen.Explain()
	}
	e := d.Explain()
	e.keys = d.Hints()
	return e
}

func (m *model) top() *asker { return m.over[len(m.over)-1] }

// uncover drops whatever has closed.
func (m *model) uncover() {
	m.over = slices.DeleteFunc(m.over, func(a *asker) bool { return a.Dialog() == nil })
}

func (m *model) capturing() bool {
	if len(m.over) > 0 {
		return m.top().Capturing()
	}
	return m.screen.Capturing()
}

// cover opens a dialog over whatever is showing.
func (m *model) cover(d dialog) {
	over := &asker{}
	_ = over.ask(d) // asking cannot fail
	m.over = append(m.over, over)
}
