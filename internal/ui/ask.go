package ui

import (
	"fmt"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine"
)

// ask is the question put when an entry needs the table's own dice or card.
type ask struct {
	*engine.MissingLuck
	input *input
}

func (a *ask) isCard() bool { return a.Dice.Count == 0 }

func (a *ask) label() string {
	if a.isCard() {
		return "card:"
	}
	return a.Dice.String() + ":"
}

func (a *ask) question() string {
	switch {
	case a.isCard():
		return fmt.Sprintf("Draw a card for %s and type it, such as 7h or Q.", a.For)
	case a.Dice.Count == 1:
		return fmt.Sprintf("Roll %s for %s and type what it shows.", a.Dice, a.For)
	}
	return fmt.Sprintf("Roll %s for %s and type each die, with spaces between.", a.Dice, a.For)
}

// added is the line with the answer in its roll= or card=, after any already there.
func (a *ask) added(line string) string {
	values := strings.FieldsFunc(a.input.Value(), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	key := "roll="
	if a.isCard() {
		key = "card="
	} else if len(values) == 1 && len(values[0]) == a.Dice.Count && a.Dice.Sides < 10 {
		values = strings.Split(values[0], "") // "35" can only be a 3 and a 5
	}
	answer, words := strings.Join(values, ","), strings.Fields(line)
	for i, word := range words {
		if strings.HasPrefix(strings.ToLower(word), key) {
			words[i] += "," + answer
			return strings.Join(words, " ")
		}
	}
	if last := len(words) - 1; last > 0 && strings.EqualFold(words[last], "force") {
		return strings.Join(append(words[:last], key+answer, "force"), " ")
	}
	return strings.Join(append(words, key+answer), " ")
}

func (p *prompt) answer(k tea.KeyMsg) event {
	switch {
	case k.Type == tea.KeyEsc:
		p.ask, p.refusal = nil, nil
	case k.Type == tea.KeyEnter && strings.TrimSpace(p.ask.input.Value()) != "":
		return submitted{line: p.ask.added(p.input.Value())}
	case p.ask.input.Key(k):
		p.refusal = nil
	}
	return nil
}
