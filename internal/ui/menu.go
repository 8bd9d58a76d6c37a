package ui

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/text"
)

// item is one row of a menu.
type item struct {
	key, name, summary string
	unable             string // why it cannot be done just now, or ""
	blocked            bool   // it cannot be taken even so
	result             event
}

// menu is a dialog that lists things to do. Typing narrows it.
type menu struct {
	*theme
	cursor
	title, taking string
	all, items    []item
	query         *input
	shown         []int // the item on each line drawn, or -1
}

func newMenu(t *theme, title, taking string, items []item) *menu {
	return &menu{theme: t, title: title, taking: taking, all: items, items: items, query: newInput("")}
}

// narrow keeps the items that match, the best first: by key, by the start of the name, then by any words.
func (m *menu) narrow() {
	query := text.Fold(strings.TrimSpace(m.query.Value()))
	var byKey, byName, byWords []item
	for _, it := range m.all {
		switch name := text.Fold(it.name); {
		case query != "" && it.key == m.query.Value():
			byKey = append(byKey, it)
		case strings.HasPrefix(name, query):
			byName = append(byName, it)
		case strings.Contains(name+" "+text.Fold(it.summary), query):
			byWords = append(byWords, it)
		}
	}
	m.items, m.cursor = slices.Concat(byKey, byName, byWords), cursor{}
}

func (m *menu) Move(by int) { m.move(by, len(m.items)) }

func (m *menu) Key(k tea.KeyMsg) event {
	switch by, moves := listMovement(k); {
	case moves:
		m.Move(by)
	case k.Type == tea.KeyEsc:
		return closed{}
	case k.Type == tea.KeyEnter:
		return m.take()
	case m.query.Key(k):
		m.narrow()
	}
	return nil
}

func (m *menu) Click(row int) event {
	if row < 0 || row >= len(m.shown) || m.shown[row] < 0 {
		return nil
	}
	m.at = m.shown[row]
	return m.take()
}

func (m *menu) take() event {
	if len(m.items) == 0 || m.items[m.at].blocked {
		return nil
	}
	return m.items[m.at].result
}

func (m *menu) Draw(room size) []string {
	const nameWidth = 14
	s := size{min(room.w, dialogWidth), min(room.h, len(m.all)+4)}
	in := s.inner()
	rows := func(i int) []string {
		it := m.items[i]
		lead, words, style := fit(m.accent(it.key), 2)+m.strong(it.name), it.summary, m.plain
		if it.unable != "" {
			lead, words, style = "  "+m.faint(it.name), "✗ "+strings.TrimPrefix(it.unable, m.title+" "), m.faint
		}
		lead = fit(lead, nameWidth-1) + onlyIf(width(lead) >= nameWidth-1, " ")
		lines := []string{lead + style(words)}
		if i == m.at {
			lines = hang(lead, words, in.w-2, style)
		}
		for j := range lines {
			lines[j] = m.row(lines[j], in.w, i == m.at && j == 0)
		}
		return lines
	}
	lines := []string{m.accent("/ ") + m.query.Draw(m.theme, in.w-2) + m.faint(onlyIf(m.query.Value() == "", "type to narrow the list"))}
	m.shown = []int{-1}
	from, to := 0, 0
	if len(m.items) > 0 {
		from, to = m.window(len(m.items), max(in.h-len(rows(m.at)), 1))
	} else {
		lines = append(lines, m.faint("  Nothing matches."))
	}
	for i := from; i < to; i++ {
		for _, line := range rows(i) {
			lines, m.shown = append(lines, line), append(m.shown, i)
		}
	}
	m.shown = m.shown[:min(len(m.shown), in.h)]
	return m.box(frame{m.title, more(from, len(m.items)-to), true}, lines, s)
}

func (m *menu) Hints() []hint {
	return []hint{{"↑↓", "choose"}, {"enter", m.taking}, {"esc", "close"}}
}

func (m *menu) Capturing() bool { return true }

func (m *menu) Explain() explanation {
	return explanation{title: m.title, words: "Pick a row; typing narrows the list. A faint row cannot be done just now, and says why."}
}

// current is the item under the cursor, or the zero one if none is listed.
func (m *menu) current() item {
	if len(m.items) == 0 {
		return item{}
	}
	return m.items[m.at]
}

// typed is the text that narrows the list.
func (m *menu) typed() string { return m.query.Value() }
