package ui

import (
	"slices"

	"s7tui/internal/game"
	"s7tui/internal/text"
)

// Line draws the text being typed.
func (p *prompt) Line(w int) string {
	if p.ask != nil {
		lead := p.accent(p.ask.label() + " ")
		return lead + p.ask.input.Draw(p.theme, w-width(lead))
	}
	return p.accent("> ") + p.input.Draw(p.theme, w-2)
}

// Picks draws the pick list. A list of units keeps to the width of the tree, so that the card shows beside it.
func (p *prompt) Picks(room size, treeWidth int) []string {
	c := p.offered()
	_, picking := p.pick()
	// No optional word would mend a refused line, and the card may say what would.
	refused := !picking && !p.undecided() && (p.refusal != nil || p.asTyped().err != nil)
	spent := !picking && len(c.Choices) == 1 && c.Choices[0].Text == p.begun()
	if len(c.Choices) == 0 || p.ask != nil || p.looking || p.back > 0 || refused || spent {
		return nil
	}
	// Beside a line that opened complete, a list of units would look like a question.
	if !picking && p.input.Value() == p.opening && c.Choices[0].Unit != 0 {
		return nil
	}
	const mostRows = 14
	s := size{treeWidth, min(room.h, len(c.Choices)+2, mostRows)}
	words, notes := 0, 0
	for _, choice := range c.Choices {
		notes = max(notes, width(choice.Note))
		if choice.Unit != 0 || c.Choices[0].Unit == 0 {
			words = max(words, width(choice.Text))
		}
	}
	if !slices.ContainsFunc(c.Choices, func(c game.Choice) bool { return c.Unit != 0 }) {
		s.w = min(max(s.w, words+notes+8, width(c.Want)+6), room.w)
	}
	from, to := p.window(len(c.Choices), s.inner().h)
	var lines []string
	for i, choice := range c.Choices[from:to] {
		line := p.strong(choice.Text) + spaces(words-width(choice.Text)) + "  " + p.plain(choice.Note)
		lines = append(lines, p.row(line, s.inner().w, picking && from+i == p.at))
	}
	return p.box(frame{text.Capital(c.Want), more(from, len(c.Choices)-to), picking}, lines, s)
}

func (p *prompt) Hints() []hint {
	if p.ask != nil {
		return []hint{{"enter", "use this"}, {"esc", "back to the line"}}
	}
	hints := []hint{{"enter", "make the entry"}}
	if choice, ok := p.pick(); ok && !p.finishes(choice) {
		hints[0].label = "take " + choice.Text
	} else if p.undecided() {
		hints = nil
	}
	hints = append(hints, hint{"esc", "cancel"})
	switch {
	case p.back > 0:
		hints = append(hints, hint{"↑↓", "other lines"})
	case p.input.Value() == "":
		hints = append(hints, hint{"↑", "last line"}, hint{"↓", "choose"})
	case len(p.offered().Choices) > 0:
		hints = append(hints, hint{"↑↓", "choose"})
	}
	if p.preview.overflows {
		hints = append(hints, hint{"pgup/dn", "read on"}, hint{"^t ^g", "cards"})
	} else {
		hints = append(hints, hint{"pgup/dn", "cards"})
	}
	return append(hints, hint{"^o", "set aside"}, hint{"tab", "complete"})
}
