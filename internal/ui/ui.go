// Package ui is the terminal screen. It reaches a game only through package game, and knows no rules.
package ui

import (
	"errors"
	"os"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/game"
	"s7tui/internal/text"
)

// Options say what to open.
type Options struct {
	Path  string // a game file, or "" for the start screen
	Seat  string // a side's name or "table"; "" for the referee
	Addr  string // where the phone pages listen once they are asked for
	ASCII bool   // draw with nothing else
}

const framesPerSecond = 120

// Run takes over the terminal until the user quits.
func Run(o Options) error {
	first := &opening{open: func() (*model, error) { return newModel(o, newTheme(os.Getenv("NO_COLOR") == "")) }}
	_, err := tea.NewProgram(first, tea.WithAltScreen(), tea.WithMouseCellMotion(), tea.WithFPS(framesPerSecond)).Run()
	if first.model == nil {
		return errors.Join(first.err, err)
	}
	return errors.Join(err, first.model.failed, first.model.close())
}

// opening stands in for the model while the game is read. That happens in Init, once the renderer is counting down
// to its first frame, so the two waits overlap.
type opening struct {
	open  func() (*model, error)
	model *model
	err   error
}

func (o *opening) Init() tea.Cmd {
	if o.model, o.err = o.open(); o.err != nil {
		o.model = nil
		return tea.Quit
	}
	return o.model.Init()
}

func (o *opening) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if o.model == nil {
		return o, nil
	}
	return o.model.Update(msg)
}

func (o *opening) View() string { return "" }

// screen fills the terminal.
type screen interface {
	// Draw returns exactly s.h lines of s.w cells.
	Draw(s size) []string
	Key(k tea.KeyMsg) event
	Capturing() bool
	// Zones lists what answered the mouse when it was last drawn.
	Zones() []zone
}

// careful is a screen that may hold unsaved work, and so decides for itself what Ctrl+C does.
type careful interface{ Interrupt() event }

// What a screen reports.
type (
	quit   struct{ reported }
	opened struct {
		reported
		game      *game.Game
		script    []game.DemoStep // the battle to watch, if it is one
		lesson    *lesson
		seat      string
		resumable bool
	}
)

// model is the root. It turns what the terminal sends into single keys, and changes screens.
type model struct {
	theme     *theme
	size      size
	screen    screen
	*desk           // nil until a game is open
	over      asker // help or the rules, over any screen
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
	return errors.Join(m.stopPhones(), m.game.Close())
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.size = size{msg.Width, msg.Height}
	case tea.MouseMsg:
		zones := m.screen.Zones()
		if m.over.dialog != nil {
			zones = m.overZones
		}
		m.handle(point(zones, msg))
	case tea.KeyMsg:
		for _, k := range singleKeys(msg) {
			switch {
			case m.done, k.Paste && !m.screen.Capturing() && !m.over.Capturing():
			case k.Type == tea.KeyCtrlC:
				m.interrupt()
			case m.over.dialog != nil:
				m.over.dialogKey(k)
			case !m.consult(k):
				m.handle(m.screen.Key(k))
			}
		}
	}
	if m.done {
		return m, tea.Quit
	}
	return m, nil
}

func (m *model) interrupt() {
	m.over.dialog = nil
	if c, ok := m.screen.(careful); ok {
		m.handle(c.Interrupt())
	} else {
		m.done = true
	}
}

func (m *model) handle(e event) {
	switch e := e.(type) {
	case quit:
		if m.done = !m.learning(); !m.done {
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
		m.lesson.follow(m.battle())
	}
}

func (m *model) learning() bool { return m.battle() != nil && m.lesson != nil }

func (m *model) View() string {
	if m.size.w <= 0 || m.size.h <= 0 {
		return ""
	}
	room := m.size
	var panel []string
	if m.learning() && room.h > 2*lessonRows {
		room.h -= lessonRows
		panel = m.lesson.draw(m.battle(), m.over.dialog != nil, size{room.w, lessonRows})
	}
	lines := m.screen.Draw(room)
	if m.over.dialog != nil {
		lines, m.overZones = m.over.covered(m.theme, lines[:room.h-1], room.w)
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
