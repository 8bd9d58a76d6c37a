package kit

import (
	"strings"

	caret "github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"s7tui/internal/text"
)

// Input is a one-line text field. Bubbles edits it; it is drawn here, where no width is too small.
type Input struct{ model textinput.Model }

// NewInput makes a field with the caret after some text.
func NewInput(value string) *Input {
	m := textinput.New()
	m.Cursor.SetMode(caret.CursorStatic)
	m.KeyMap.Paste.SetEnabled(false) // the root reads the clipboard, so that keys stay in order
	m.Focus()
	in := &Input{m}
	in.Set(value)
	return in
}

// Value is the text.
func (in *Input) Value() string { return in.model.Value() }

// Set replaces the text, and puts the caret at its end.
func (in *Input) Set(value string) {
	in.model.SetValue(value)
	in.model.CursorEnd()
}

// Key edits the text and reports whether it changed.
func (in *Input) Key(k tea.KeyMsg) bool {
	before := in.Value()
	if k.Paste {
		k.Runes = []rune(strings.TrimRight(strings.ReplaceAll(string(k.Runes), "\r\n", "\n"), "\r\n"))
	}
	in.model, _ = in.model.Update(k)
	return in.Value() != before
}

// Draw scrolls the text so that the caret is within w cells.
func (in *Input) Draw(t *Theme, w int) string {
	runes, at := []rune(text.Clean(in.Value())+" "), in.model.Position()
	before := string(runes[:at])
	if over := Width(before) + 3 - w; over > 0 {
		before = ansi.TruncateLeft(before, over+1, "…")
	}
	return t.Strong(before) + t.Reversed(string(runes[at])) + t.Strong(string(runes[at+1:]))
}

// Normalise puts a line in lower case with single spaces, to be compared.
func Normalise(line string) string { return strings.ToLower(strings.Join(strings.Fields(line), " ")) }
