package entryline

import (
	"slices"

	"s7tui/internal/game"
	"s7tui/internal/text"
	"s7tui/internal/ui/kit"
)

// Draw draws the text being typed.
func (p *Line) Draw(w int) string {
	if p.question != nil {
		lead := p.Accent(p.question.label() + " ")
		return lead + p.question.input.Draw(p.Theme, w-kit.Width(lead))
	}
	if p.spent {
		return p.Alarm(kit.Fit(" REFUSED > "+text.Clean(p.input.Value()), w-1))
	}
	return p.Accent("> ") + p.input.Draw(p.Theme, w-2)
}

// Picks draws the pick list. A list of units keeps to the width of the tree, so that the card shows beside it.
func (p *Line) Picks(room kit.Size, treeWidth int) []string {
	c := p.offered()
	_, picking := p.pick()
	// No optional word would mend a refused line, and the card may say what would.
	refused := !picking && !p.undecided() && (p.refusal != nil || p.asTyped().err != nil)
	spent := !picking && len(c.Choices) == 1 && c.Choices[0].Text == p.begun()
	if len(c.Choices) == 0 || p.question != nil || p.asking != "" || p.spent || p.Browsing || p.linesBack > 0 || refused || spent {
		return nil
	}
	// Beside a line that opened complete, a list of units would look like a question.
	if !picking && p.input.Value() == p.opening && c.Choices[0].Unit != 0 {
		return nil
	}
	const mostRows = 14
	s := kit.Size{W: treeWidth, H: min(room.H, len(c.Choices)+2, mostRows)}
	words, notes := 0, 0
	for _, choice := range c.Choices {
		notes = max(notes, kit.Width(choice.Note))
		if !choice.Whole && (choice.Unit != 0 || c.Choices[0].Unit == 0) {
			words = max(words, kit.Width(choice.Text))
		}
	}
	if !slices.ContainsFunc(c.Choices, func(c game.Choice) bool { return c.Unit != 0 }) {
		s.W = min(max(s.W, words+notes+8, kit.Width(c.Want)+6), room.W)
	}
	from, to := p.Window(len(c.Choices), s.Inner().H)
	var lines []string
	for i, choice := range c.Choices[from:to] {
		line := p.Strong(choice.Text) + kit.Spaces(words-kit.Width(choice.Text)) + "  " + p.Plain(choice.Note)
		lines = append(lines, p.ListRow(line, s.Inner().W, picking && from+i == p.At))
	}
	return p.Box(kit.Frame{Title: text.Capital(c.Want), Foot: kit.MoreRows(from, len(c.Choices)-to), Focused: picking}, lines, s)
}

// Hints are the keys worth showing, with what Enter would do first.
func (p *Line) Hints() []kit.Hint {
	if p.question != nil {
		return []kit.Hint{{Key: "enter", Label: "use this"}, {Key: "esc", Label: "back to the line"}}
	}
	if p.asking != "" {
		return []kit.Hint{{Key: "y", Label: "do it"}, {Key: "any other key", Label: "back to the line"}}
	}
	if p.spent {
		return []kit.Hint{{Key: "type", Label: "the next entry"}, {Key: "← backspace space", Label: "edit this one"}, {Key: "esc", Label: "drop it"}}
	}
	hints := []kit.Hint{{Key: "enter", Label: "make the entry"}}
	if choice, ok := p.pick(); ok && !p.finishes(choice) {
		hints[0].Label = "take " + choice.Text
	} else if p.undecided() {
		hints = nil
	}
	hints = append(hints, kit.Hint{Key: "esc", Label: "cancel"})
	switch {
	case p.linesBack > 0:
		hints = append(hints, kit.Hint{Key: "↑↓", Label: "other lines"})
	case p.input.Value() == "":
		hints = append(hints, kit.Hint{Key: "↑", Label: "last line"}, kit.Hint{Key: "↓", Label: "choose"})
	case len(p.offered().Choices) > 0:
		hints = append(hints, kit.Hint{Key: "↑↓", Label: "choose"})
	}
	if p.preview.Overflows {
		hints = append(hints, kit.Hint{Key: "pgup/dn", Label: "read on"}, kit.Hint{Key: "^t ^g", Label: "cards"})
	} else {
		hints = append(hints, kit.Hint{Key: "pgup/dn", Label: "cards"})
	}
	return append(hints, kit.Hint{Key: "^o", Label: "set aside"}, kit.Hint{Key: "tab", Label: "complete"})
}
