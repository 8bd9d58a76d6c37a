package ui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/ui/kit"
)

// waitOver wakes the screen that asked for a wait.
type waitOver struct{ wait *kit.Wait }

// await takes up any wait that the screen has asked for, and returns the command that sees it out.
func (m *model) await() tea.Cmd {
	waiter, ok := m.screen.(kit.Waiter)
	if !ok || m.done {
		return nil
	}
	w := waiter.Wait()
	if w == nil {
		return nil
	}
	m.waiting = w
	// Work that is over at once should not flash a note, or turn away the keys typed after it.
	if w.AtMost == 0 && m.machine.patience > 0 && closedWithin(w.Until, m.machine.patience) {
		m.resume(w)
		return m.await()
	}
	return func() tea.Msg {
		closedWithin(w.Until, w.AtMost)
		return waitOver{w}
	}
}

// closedWithin waits for a channel to close, with no limit if that is 0, and reports whether it did.
func closedWithin(c <-chan struct{}, limit time.Duration) bool {
	var late <-chan time.Time
	if limit > 0 {
		late = time.After(limit)
	}
	select {
	case <-c:
		return true
	case <-late:
		return false
	}
}

// resume does what comes after a wait, unless another has replaced it or its game has been left.
func (m *model) resume(w *kit.Wait) {
	if w != m.waiting || m.done {
		return
	}
	m.waiting, m.outdated = nil, true
	m.holding(func() { m.handle(w.Then()) })
}
