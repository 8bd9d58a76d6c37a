package ui

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"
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

	help explanation // whatever differs from any other text's
}

// newReader shows text that is drawn for a width, once for each.
func newReader(t *theme, title string, text func(w int) []string) *reader {
	return &reader{theme: t, title: title, text: text}
}

// reload draws the text afresh, from the top.
func (r *reader) reload() {
	r.rewind()
	r.lines.forget()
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

func (r *reader) Hints() []hint { return []hint{{"↑↓", "scroll"}, {"esc", "close"}} }

func (r *reader) Capturing() bool { return false }

func (r *reader) Explain() explanation {
	e := r.help
	e.title, e.words = cmp.Or(e.title, r.title), cmp.Or(e.words, "This is only to read, and changes nothing. Closing it goes back to where you were.")
	return e
}
