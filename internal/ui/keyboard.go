package ui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// keysOf finds the keys that a message lets through, and any wait for more.
func (m *model) keysOf(msg tea.Msg) ([]tea.KeyMsg, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if m.machine.windows {
			return nil, m.machine.after(m.console.hold(msg, m.machine.now()))
		}
		return []tea.KeyMsg{msg}, nil
	case lull:
		if msg.arrivals == m.console.arrivals {
			return m.console.release(), nil
		}
	case tea.MouseMsg:
		// A click must not overtake the keys before it, but the mouse may move during a paste.
		if msg.Action == tea.MouseActionPress && msg.Button == tea.MouseButtonLeft {
			return m.console.release(), nil
		}
	}
	return nil, nil
}

// busySince is deferred by whatever may keep keys waiting, so that typing ahead is not taken for a paste.
func (m *model) busySince(began time.Time) { m.console.worked(began, m.machine.now()) }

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
