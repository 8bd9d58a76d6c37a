package ui

import (
	"errors"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine"
)

// offer is an entry that could be begun for the selection.
type offer struct {
	verb    engine.Verb
	key     string
	summary string
	line    string
	unable  error
}

// chosen reports the menu's choice.
type chosen struct {
	reported
	offer
}

// menu is the dialog that lists what the selection can do.
type menu struct {
	*theme
	cursor
	title  string
	offers []offer
}

func (m *menu) Key(k tea.KeyMsg) event {
	if by, ok := movement(k); ok {
		m.move(by, len(m.offers))
		return nil
	}
	if k.Type == tea.KeyEsc || k.String() == "q" || len(m.offers) == 0 {
		return closed{}
	}
	if i := slices.IndexFunc(m.offers, func(o offer) bool { return o.key == k.String() }); i >= 0 {
		m.at = i
	} else if k.Type != tea.KeyEnter {
		return nil
	}
	if o := m.offers[m.at]; o.unable == nil || forceable(o.unable) {
		return chosen{offer: o}
	}
	return nil
}

func forceable(err error) bool {
	refusal, ok := errors.AsType[*engine.Refusal](err)
	return ok && refusal.Forceable
}

func (m *menu) Draw(room size) []string {
	const verbWidth = 13
	s := size{min(room.w, dialogWidth), min(room.h, len(m.offers)+3)}
	in := s.inner()
	rows := func(i int) []string {
		o := m.offers[i]
		lead, words, style := fit(m.accent(o.key), 2)+m.strong(string(o.verb)), o.summary, m.plain
		if o.unable != nil {
			lead, words, style = "  "+m.faint(string(o.verb)), "✗ "+strings.TrimPrefix(o.unable.Error(), m.title+" "), m.faint
		}
		lines := []string{fit(lead, verbWidth) + style(words)}
		if i == m.at {
			lines = hang(fit(lead, verbWidth), words, in.w-2, style)
		}
		for j := range lines {
			lines[j] = m.row(lines[j], in.w, i == m.at && j == 0)
		}
		return lines
	}
	var lines []string
	from, to := 0, 0
	if len(m.offers) > 0 {
		from, to = m.window(len(m.offers), max(in.h-len(rows(m.at))+1, 1))
	}
	for i := from; i < to; i++ {
		lines = append(lines, rows(i)...)
	}
	return m.box(frame{m.title, more(from, len(m.offers)-to), true}, lines, s)
}

func (m *menu) Hints() []hint {
	return []hint{{"↑↓", "choose"}, {"enter", "begin the entry"}, {"esc", "close"}}
}

func (m *menu) Capturing() bool { return false }
