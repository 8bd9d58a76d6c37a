package ui

import (
	"strings"

	caret "github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"s7tui/internal/text"
)

// input is a one-line text field. Bubbles edits it; it is drawn here, where no width is too small.
type input struct{ model textinput.Model }

func newInput(value string) *input {
	m := textinput.New()
	m.Cursor.SetMode(caret.CursorStatic)
	m.KeyMap.Paste.SetEnabled(false) // the root reads the clipboard, so that keys stay in order
	m.Focus()
	in := &input{m}
	in.Set(value)
	return in
}

func (in *input) Value() string { return in.model.Value() }

func (in *input) Set(value string) {
	in.model.SetValue(value)
	in.model.CursorEnd()
}

// Key edits the text and reports whether it changed.
func (in *input) Key(k tea.KeyMsg) bool {
	before := in.Value()
	if k.Paste {
		k.Runes = []rune(strings.TrimRight(strings.ReplaceAll(string(k.Runes), "\r\n", "\n"), "\r\n"))
	}
	in.model, _ = in.model.Update(k)
	return in.Value() != before
}

// Draw scrolls the text so that the caret is within w cells.
func (in *input) Draw(t *theme, w int) string {
	runes, at := []rune(text.Clean(in.Value())+" "), in.model.Position()
	before := string(runes[:at])
	if over := width(before) + 3 - w; over > 0 {
		before = ansi.TruncateLeft(before, over+1, "…")
	}
	return t.strong(before) + t.selected(string(runes[at])) + t.strong(string(runes[at+1:]))
}

func tidy(line string) string { return strings.ToLower(strings.Join(strings.Fields(line), " ")) }
