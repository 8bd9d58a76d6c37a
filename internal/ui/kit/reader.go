package kit

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"
)

// DialogWidth keeps lines short enough to read.
const DialogWidth = 92

// Reader is a dialog of text that scrolls.
type Reader struct {
	*Theme
	Scroll
	title string
	text  func(w int) []string
	lines Memo[int, []string]

	Help Explanation // whatever differs from any other text's
}

// NewReader shows text that is drawn for a width, once for each.
func NewReader(t *Theme, title string, text func(w int) []string) *Reader {
	return &Reader{Theme: t, title: title, text: text}
}

// Reload draws the text afresh, from the top.
func (r *Reader) Reload() {
	r.Rewind()
	r.lines.Forget()
}

// Draw shows as much of the text as fits.
func (r *Reader) Draw(room Size) []string {
	s := Size{min(room.W, DialogWidth), room.H}
	all := r.lines.Get(s.W, func() []string { return r.text(s.Inner().W) })
	s.H = min(s.H, len(all)+2)
	lines, foot := r.InView(all, s.Inner().H)
	return r.Box(Frame{r.title, foot, true}, lines, s)
}

// Key scrolls, or closes on Esc or any key that opens a text.
func (r *Reader) Key(k tea.KeyMsg) Event {
	if by, ok := Movement(k); ok {
		r.Move(by)
	} else if slices.Contains([]string{"esc", "enter", "q", " ", "?", "f1", "b", "w"}, k.String()) {
		return Closed{}
	}
	return nil
}

// Click does nothing.
func (r *Reader) Click(int) Event { return nil }

// Hints are the reader's keys.
func (r *Reader) Hints() []Hint { return []Hint{{"↑↓", "scroll"}, {"esc", "close"}} }

// Capturing is false, since nothing is typed.
func (r *Reader) Capturing() bool { return false }

// Explain is Help, with whatever that leaves out filled in.
func (r *Reader) Explain() Explanation {
	e := r.Help
	e.Title, e.Words = cmp.Or(e.Title, r.title), cmp.Or(e.Words, "This is only to read, and changes nothing. Closing it goes back to where you were.")
	return e
}
