package kit

import (
	"s7tui/internal/text"
)

// RulesKey opens the rules over whatever is showing.
const RulesKey = "ctrl+r"

// The hints for the keys that work on any screen.
var (
	HelpHint  = Hint{"?", "help"}
	RulesHint = Hint{"^r", "rules"}
)

// Explanation is what ? says of a screen or dialog.
type Explanation struct {
	Title, Words string
	Keys         []Hint
	OwnKeys      []string // those of ? and F1 that it has a use for itself just now
}

// Values for an Explanation's OwnKeys.
var (
	QuestionMark = []string{"?"}
	HelpKeys     = []string{"?", "f1"}
)

// Reader shows the explanation as a dialog.
func (e Explanation) Reader(t *Theme) *Reader {
	return &Reader{Theme: t, title: "Help · " + e.Title, Help: Explanation{OwnKeys: HelpKeys}, text: func(w int) []string {
		return Spaced([][]string{Wrap(e.Words, w, t.Plain), t.KeyTable(e.Keys, w)})
	}}
}

// KeyTable sets out keys and what they do, one to a line.
func (t *Theme) KeyTable(keys []Hint, w int) (lines []string) {
	const keyWidth = 16
	for _, h := range keys {
		lead := "  " + t.Accent(h.Key) + " "
		lines = append(lines, Hang(lead+Spaces(keyWidth-Width(lead)), text.Capital(h.Label), w, t.Plain)...)
	}
	return lines
}
