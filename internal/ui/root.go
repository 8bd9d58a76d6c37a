package ui

import (
	"errors"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/game"
	"s7tui/internal/text"
)

// model is the root. It turns what the terminal sends into single keys, and changes screens.
type model struct {
	theme     *theme
	size      size
	screen    screen
	*desk              // nil until a game is open
	over      []*asker // help and the rules, over any screen; the last has the keys
	overZones []zone
	addr      string
	done      bool
	failed    error
}

func newModel(o Options, t *theme) (*model, error) {
	t.ascii = o.ASCII
	m := &model{theme: t, addr: o.Addr}
	if o.Path == "" {
		m.screen = newStart(t)
		return m, nil
	}
	g, err := game.Open(o.Path)
	if err != nil {
		return nil, err
	}
	m.handle(opened{game: g, seat: o.Seat})
	return m, m.failed
}

func (m *model) close() error {
	if m.desk == nil {
		return nil
	}
	return errors.Join(m.stopPhones(), m.closeGame())
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.size = size{msg.Width, msg.Height}
	case tea.MouseMsg:
		zones := m.screen.Zones()
		if len(m.over) > 0 {
			zones = m.overZones
		}
		m.handle(point(zones, msg))
		m.uncover()
	case tea.KeyMsg:
		for _, k := range singleKeys(msg) {
			switch {
			case m.done, k.Paste && !m.capturing():
			case k.Type == tea.KeyCtrlC:
				m.interrupt()
			case m.consult(k.String()):
			case len(m.over) > 0:
				m.top().dialogKey(k)
				m.uncover()
			default:
				m.handle(m.screen.Key(k))
			}
		}
	}
	if m.done {
		return m, tea.Quit
	}
	return m, nil
}

func (m *model) top() *asker { return m.over[len(m.over)-1] }

// uncover drops whatever has closed.
func (m *model) uncover() {
	m.over = slices.DeleteFunc(m.over, func(a *asker) bool { return a.dialog == nil })
}

func (m *model) capturing() bool {
	if len(m.over) > 0 {
		return m.top().Capturing()
	}
	return m.screen.Capturing()
}

func (m *model) interrupt() {
	m.over = nil
	if c, ok := m.screen.(careful); ok {
		m.handle(c.Interrupt())
	} else {
		m.done = true
	}
}

func (m *model) handle(e event) {
	switch e := e.(type) {
	case quit:
		if m.done = m.desk == nil || !m.trying(); !m.done {
			m.failed = m.close()
			m.desk, m.screen = nil, newStart(m.theme)
		}
	case opened:
		d, err := openDesk(m.theme, e, m.addr)
		if err != nil {
			m.done, m.failed = true, errors.Join(err, e.game.Close())
			return
		}
		m.desk, m.screen = d, d
	}
	if m.learning() {
		m.lesson.follow(m.seated)
	}
}

func (m *model) learning() bool { return m.desk != nil && m.lesson != nil }

func (m *model) View() string {
	if m.size.w <= 0 || m.size.h <= 0 {
		return ""
	}
	room := m.size
	var panel []string
	if m.learning() && room.h > 2*lessonRows {
		room.h -= lessonRows
		panel = m.lesson.draw(m.seated, len(m.over) > 0, size{room.w, lessonRows})
	}
	lines := m.screen.Draw(room)
	if len(m.over) > 0 {
		lines, m.overZones = m.top().covered(m.theme, lines[:room.h-1], room.w)
	}
	drawn := strings.Join(append(lines, panel...), "\n")
	if m.theme.ascii {
		return text.ASCII(drawn)
	}
	return drawn
}

// singleKeys undoes the terminal's batching: fast typing arrives as one message of several runes, and Esc
// followed quickly by a key as Alt and that key.
func singleKeys(k tea.KeyMsg) (keys []tea.KeyMsg) {
	if k.Alt {
		keys, k.Alt = append(keys, tea.KeyMsg{Type: tea.KeyEsc}), false
	}
	if k.Type == tea.KeyCtrlJ { // Enter, if it was typed before the terminal was taken over
		k.Type = tea.KeyEnter
	}
	if k.Type != tea.KeyRunes || k.Paste {
		return append(keys, k)
	}
	for _, r := range k.Runes {
		one := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
		if r == ' ' {
			one.Type = tea.KeySpace
		}
		keys = append(keys, one)
	}
	return keys
}
