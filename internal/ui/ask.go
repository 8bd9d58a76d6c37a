package ui

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine/luck"
	"s7tui/internal/game"
)

// ask is the question put when an entry needs the table's own dice or card.
type ask struct {
	*luck.MissingLuck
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

func (p *prompt) answer(k tea.KeyMsg) event {
	switch {
	case k.Type == tea.KeyEsc:
		p.ask, p.refusal = nil, nil
	case k.Type == tea.KeyEnter && strings.TrimSpace(p.ask.input.Value()) != "":
		return submitted{line: game.WithLuck(p.input.Value(), p.ask.MissingLuck, p.ask.input.Value())}
	case p.ask.input.Key(k):
		p.refusal = nil
	}
	return nil
}
