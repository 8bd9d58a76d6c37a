package ui

import (
	"s7tui/internal/text"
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
	ownKeys      []string // those of ? and F1 that it has a use for itself just now
}

var (
	questionMark = []string{"?"}
	helpKeys     = []string{"?", "f1"}
)

func (e explanation) reader(t *theme) *reader {
	return &reader{theme: t, title: "Help · " + e.title, help: explanation{ownKeys: helpKeys}, text: func(w int) []string {
		return spaced([][]string{wrap(e.words, w, t.plain), t.keyTable(e.keys, w)})
	}}
}

func (t *theme) keyTable(keys []hint, w int) (lines []string) {
	const keyWidth = 16
	for _, h := range keys {
		lead := "  " + t.accent(h.key) + " "
		lines = append(lines, hang(lead+spaces(keyWidth-width(lead)), text.Capital(h.label), w, t.plain)...)
	}
	return lines
}
