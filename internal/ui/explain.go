package ui

import (
	"slices"

	"s7tui/internal/library"
	"s7tui/internal/reference"
)

const rulesKey = "ctrl+r"

var (
	helpHint  = hint{"?", "help"}
	rulesHint = hint{"^r", "rules"}
)

// explanation is what ? says of a screen or dialog.
type explanation struct {
	title, words string
	keys         []hint
	ownKeys      []string          // those of ? and F1 that it has a use for itself just now
	window       library.Window    // which it is, if a lesson may ask for it
	subject      reference.Subject // where the rules open from here
}

var (
	questionMark = []string{"?"}
	helpKeys     = []string{"?", "f1"}
)

// of is a dialog's explanation, with its keys.
func of(d dialog) explanation {
	e := d.Explain()
	e.keys = d.Hints()
	return e
}

// consult lays help or the rules over whatever is showing, which is left as it is. It reports whether the key was for that.
func (m *model) consult(key string) bool {
	var d dialog
	switch {
	case key == rulesKey && len(m.over) == 0:
		d = m.screen.Rules()
	case slices.Contains(helpKeys, key):
		e := m.screen.Explain()
		if len(m.over) > 0 {
			e = of(m.top().dialog)
		}
		if !slices.Contains(e.ownKeys, key) {
			d = e.reader(m.theme)
		}
	}
	if d != nil {
		m.over = append(m.over, &asker{d})
	}
	return d != nil
}

func (e explanation) reader(t *theme) *reader {
	return &reader{theme: t, title: "Help · " + e.title, help: explanation{ownKeys: helpKeys}, text: func(w int) []string {
		return spaced([][]string{wrap(e.words, w, t.plain), t.keyTable(e.keys, w)})
	}}
}

func (t *theme) keyTable(keys []hint, w int) (lines []string) {
	const keyWidth = 16
	for _, h := range keys {
		lead := "  " + t.accent(h.key) + " "
		lines = append(lines, hang(lead+spaces(keyWidth-width(lead)), capital(h.label), w, t.plain)...)
	}
	return lines
}
