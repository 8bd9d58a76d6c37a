package ui

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/game"
)

// dialogWidth keeps lines short enough to read.
const dialogWidth = 92

// reader is a dialog of text that scrolls.
type reader struct {
	*theme
	scroll
	title string
	text  func(w int) []string
	lines memo[int, []string]

	window game.Window // which it is, where that matters
	// What the rules are opened at from here.
	modifiers []string
	subject   string
}

func (r *reader) Draw(room size) []string {
	s := size{min(room.w, dialogWidth), room.h}
	all := r.lines.get(s.w, func() []string { return r.text(s.inner().w) })
	s.h = min(s.h, len(all)+2)
	lines, foot := r.show(all, s.inner().h)
	return r.box(frame{r.title, foot, true}, lines, s)
}

func (r *reader) Key(k tea.KeyMsg) event {
	if by, ok := movement(k); ok {
		r.Move(by)
	} else if slices.Contains([]string{"esc", "enter", "q", " ", "?", "f1", "b", "w"}, k.String()) {
		return closed{}
	}
	return nil
}

func (r *reader) Click(int) event { return nil }

func (r *reader) Hints() []hint {
	hints := []hint{{"↑↓", "scroll"}, {"esc", "close"}}
	if r.window == game.WorkingsWindow {
		return append(hints, rulesHint)
	}
	return hints
}

func (r *reader) Capturing() bool { return false }
