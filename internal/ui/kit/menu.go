package kit

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/text"
)

// Item is one row of a menu.
type Item struct {
	Key, Name, Summary string
	Unable             string // why it cannot be done just now, or ""
	Blocked            bool   // it cannot be taken even so
	Result             Event
}

// Menu is a dialog that lists things to do. Typing narrows it.
type Menu struct {
	*Theme
	Cursor
	title, taking string
	all, items    []Item
	query         *Input
	shown         []int // the item on each line drawn, or -1
}

// NewMenu lists some items. The footer says that Enter will do what taking says.
func NewMenu(t *Theme, title, taking string, items []Item) *Menu {
	return &Menu{Theme: t, title: title, taking: taking, all: items, items: items, query: NewInput("")}
}

// narrow keeps the items that match, the best first: by key, by the start of the name, then by any words.
func (m *Menu) narrow() {
	query := text.Fold(strings.TrimSpace(m.query.Value()))
	var byKey, byName, byWords []Item
	for _, it := range m.all {
		switch name := text.Fold(it.Name); {
		case query != "" && it.Key == m.query.Value():
			byKey = append(byKey, it)
		case strings.HasPrefix(name, query):
			byName = append(byName, it)
		case strings.Contains(name+" "+text.Fold(it.Summary), query):
			byWords = append(byWords, it)
		}
	}
	m.items, m.Cursor = slices.Concat(byKey, byName, byWords), Cursor{}
}

// Move takes the cursor down by some rows.
func (m *Menu) Move(by int) { m.MoveWithin(by, len(m.items)) }

// Key moves or narrows. Enter reports the item's Result.
func (m *Menu) Key(k tea.KeyMsg) Event {
	switch by, moves := ListMovement(k); {
	case moves:
		m.Move(by)
	case k.Type == tea.KeyEsc:
		return Closed{}
	case k.Type == tea.KeyEnter:
		return m.take()
	case m.query.Key(k):
		m.narrow()
	}
	return nil
}

// Click takes the item on a row.
func (m *Menu) Click(row int) Event {
	if row < 0 || row >= len(m.shown) || m.shown[row] < 0 {
		return nil
	}
	m.At = m.shown[row]
	return m.take()
}

func (m *Menu) take() Event {
	if len(m.items) == 0 || m.items[m.At].Blocked {
		return nil
	}
	return m.items[m.At].Result
}

// Draw shows each item on a line, and the cursor's in full.
func (m *Menu) Draw(room Size) []string {
	const nameWidth = 14
	s := Size{min(room.W, DialogWidth), min(room.H, len(m.all)+4)}
	in := s.Inner()
	rows := func(i int) []string {
		it := m.items[i]
		lead, words, style := Fit(m.Accent(it.Key), 2)+m.Strong(it.Name), it.Summary, m.Plain
		if it.Unable != "" {
			lead, words, style = "  "+m.Faint(it.Name), "✗ "+strings.TrimPrefix(it.Unable, m.title+" "), m.Faint
		}
		lead = Fit(lead, nameWidth-1) + OnlyIf(Width(lead) >= nameWidth-1, " ")
		lines := []string{lead + style(words)}
		if i == m.At {
			lines = Hang(lead, words, in.W-2, style)
		}
		for j := range lines {
			lines[j] = m.ListRow(lines[j], in.W, i == m.At && j == 0)
		}
		return lines
	}
	lines := []string{m.Accent("/ ") + m.query.Draw(m.Theme, in.W-2) + m.Faint(OnlyIf(m.query.Value() == "", "type to narrow the list"))}
	m.shown = []int{-1}
	from, to := 0, 0
	if len(m.items) > 0 {
		from, to = m.Window(len(m.items), max(in.H-len(rows(m.At)), 1))
	} else {
		lines = append(lines, m.Faint("  Nothing matches."))
	}
	for i := from; i < to; i++ {
		for _, line := range rows(i) {
			lines, m.shown = append(lines, line), append(m.shown, i)
		}
	}
	m.shown = m.shown[:min(len(m.shown), in.H)]
	return m.Box(Frame{m.title, MoreRows(from, len(m.items)-to), true}, lines, s)
}

// Hints are the menu's keys.
func (m *Menu) Hints() []Hint {
	return []Hint{{"↑↓", "choose"}, {"enter", m.taking}, {"esc", "close"}}
}

// Capturing is true, since typing narrows the list.
func (m *Menu) Capturing() bool { return true }

// Explain says how a menu is used.
func (m *Menu) Explain() Explanation {
	return Explanation{Title: m.title, Words: "Pick a row; typing narrows the list. A faint row cannot be done just now, and says why."}
}

// Current is the item under the cursor, or the zero one if none is listed.
func (m *Menu) Current() Item {
	if len(m.items) == 0 {
		return Item{}
	}
	return m.items[m.At]
}

// Typed is the text that narrows the list.
func (m *Menu) Typed() string { return m.query.Value() }
