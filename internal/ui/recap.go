package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"
)

// recap says where a game stands. Unlike any other dialog, it lets typing through.
type recap struct{ *reader }

// unwanted closes a dialog and hands on the key that did it.
type unwanted struct {
	reported
	key tea.KeyMsg
}

func (r recap) Key(k tea.KeyMsg) event {
	switch by, moves := listMovement(k); {
	case moves && r.overflows:
		r.Move(by)
		return nil
	case k.Type == tea.KeyEsc || k.Type == tea.KeyEnter:
		return closed{}
	}
	return unwanted{key: k}
}

func (r recap) Hints() []hint {
	hints := []hint{{"esc", "close"}, {"any other key", "carries on"}}
	if r.overflows {
		hints = append(hints, hint{"↑↓", "scroll"})
	}
	return hints
}

func (b *battle) recap() recap {
	const lastEntries, mostOwed = 5, 8
	return recap{&reader{theme: b.theme, title: "Where you left off", text: func(w int) []string {
		var owed, last, notes []string
		for i, o := range b.owed() {
			if i == mostOwed {
				owed = append(owed, b.faint(fmt.Sprintf("  and %d more", len(b.owed())-i)))
				break
			}
			owed = append(owed, hang(b.warn("• "), o.Text, w, b.warn)...)
		}
		for _, n := range b.lately(lastEntries) {
			last = append(last, b.entry(n, w, b.plain)...)
		}
		for _, e := range slices.Backward(b.game.Notes(b.seat)) {
			notes = append(notes, hang(b.faint(fmt.Sprintf("T%d ", e.Turn)), e.Text, w, b.plain)...)
		}
		under := func(heading string, lines []string) []string {
			if len(lines) == 0 {
				return nil
			}
			return append([]string{b.strong(heading)}, lines...)
		}
		now := fmt.Sprintf("Turn %d · %s. %s", b.view.Turn, b.view.Phase.Title(), unless(len(owed) > 0, "Nothing is owed."))
		return spaced([][]string{
			b.warnings(b.notices(), w), wrap(now, w, b.strong), under("Owed", owed), under("Last entries", last), under("Notes", notes),
		})
	}}}
}

func (r recap) Explain() explanation {
	return explanation{title: "The recap", words: "Where the game stands: the turn, what is owed, the last entries and the notes. Just type to play on."}
}
