package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"
)

// recap says where a game stands. Unlike any other dialog, it lets typing through.
type recap struct{ *reader }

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

// newRecap says where the game stands.
func newRecap(s *session) recap {
	const lastEntries, mostOwed = 5, 8
	return recap{newReader(s.theme, "Where you left off", func(w int) []string {
		var owed, last, notes []string
		for i, o := range s.owed() {
			if i == mostOwed {
				owed = append(owed, s.faint(fmt.Sprintf("  and %d more", len(s.owed())-i)))
				break
			}
			owed = append(owed, hang(s.warn("• "), o.Text, w, s.warn)...)
		}
		for _, n := range s.lately(lastEntries) {
			last = append(last, s.entry(n, w, s.plain)...)
		}
		for _, e := range slices.Backward(s.game.Notes(s.seat)) {
			notes = append(notes, hang(s.faint(fmt.Sprintf("T%d ", e.Turn)), e.Text, w, s.plain)...)
		}
		under := func(heading string, lines []string) []string {
			if len(lines) == 0 {
				return nil
			}
			return append([]string{s.strong(heading)}, lines...)
		}
		now := fmt.Sprintf("Turn %d · %s. %s", s.view.Turn, s.view.Phase.Title(), onlyIf(len(owed) == 0, "Nothing is owed."))
		return spaced([][]string{
			s.warnings(s.notices(), w), wrap(now, w, s.strong), under("Owed", owed), under("Last entries", last), under("Notes", notes),
		})
	})}
}

func (r recap) Explain() explanation {
	return explanation{title: "The recap", words: "Where the game stands: the turn, what is owed, the last entries and the notes. Just type to play on."}
}
