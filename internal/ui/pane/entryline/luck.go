package entryline

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine/luck"
	"s7tui/internal/game"
	"s7tui/internal/ui/kit"
	"s7tui/internal/wording"
)

// luckQuestion is the question put when an entry needs the table's own dice or card.
type luckQuestion struct {
	*luck.MissingLuck
	input *kit.Input
}

func (a *luckQuestion) isCard() bool { return a.Dice.Count == 0 }

func (a *luckQuestion) label() string {
	if a.isCard() {
		return "card:"
	}
	if a.Faces != nil {
		return "faces:"
	}
	return a.Dice.String() + ":"
}

func (a *luckQuestion) question() string {
	switch {
	case a.isCard() && a.Faces != nil:
		return fmt.Sprintf("Draw from %s and type the card: %s.", a.For, wording.Or(a.Faces))
	case a.Faces != nil:
		return fmt.Sprintf("Roll %d for %s and type each face, with spaces between: %s.", a.Dice.Count, a.For, wording.Or(a.Faces))
	case a.isCard():
		return fmt.Sprintf("Draw a card for %s and type it, such as 7h or Q.", a.For)
	case a.Dice.Count == 1:
		return fmt.Sprintf("Roll %s for %s and type what it shows.", a.Dice, a.For)
	case a.Added:
		return fmt.Sprintf("Roll %s for %s and type the total, or each die with spaces between.", a.Dice, a.For)
	}
	return fmt.Sprintf("Roll %s for %s and type each die, with spaces between.", a.Dice, a.For)
}

// reading says how the answer will be taken, since 12 could be a total or a 1 and a 2.
func (p *Line) reading(w int) []string {
	switch answer := game.ReadAnswer(p.question.MissingLuck, p.question.input.Value()); {
	case !p.question.Added || p.refusal != nil:
	case answer.Total:
		return kit.Hang("  ", "A total of "+answer.Values[0]+".", w, p.Faint)
	case len(answer.Values) > 1:
		return kit.Hang("  ", "Dice showing "+wording.And(answer.Values)+".", w, p.Faint)
	}
	return nil
}

func (p *Line) answer(k tea.KeyMsg) kit.Event {
	switch {
	case k.Type == tea.KeyEsc:
		p.question, p.refusal = nil, nil
	case k.Type == tea.KeyEnter && strings.TrimSpace(p.question.input.Value()) != "":
		return Submitted{Line: game.WithLuck(p.input.Value(), p.question.MissingLuck, p.question.input.Value())}
	case p.question.input.Key(k):
		p.refusal = nil
	}
	return nil
}
