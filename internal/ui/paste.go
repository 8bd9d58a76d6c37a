package ui

import (
	"errors"
	"time"

	"github.com/atotto/clipboard"
	tea "github.com/charmbracelet/bubbletea"
)

const (
	nowhereToPaste = "Nothing is being typed, so the paste was ignored."
	noClipboard    = "There is no clipboard to read. Use the terminal's own paste."
	emptyClipboard = "The clipboard holds no text."
)

func pasted(text string) tea.KeyMsg {
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true}
}

// pasteClipboard is Ctrl+V, where the terminal has not taken that key for itself.
func (m *model) pasteClipboard() {
	switch text, err := m.machine.clipboard(); {
	case err != nil:
		m.notice = noClipboard
	case text == "":
		m.notice = emptyClipboard
	default:
		m.key(pasted(text))
	}
}

// readClipboard waits for the text, so that the keys after it stay in order. On Unix that means running a program,
// which may hang on a display that has gone.
func readClipboard() (string, error) {
	const patience = 2 * time.Second
	type reading struct {
		text string
		err  error
	}
	read := make(chan reading, 1)
	go func() {
		text, err := clipboard.ReadAll()
		read <- reading{text, err}
	}()
	select {
	case r := <-read:
		return r.text, r.err
	case <-time.After(patience):
		return "", errors.New("the clipboard does not answer")
	}
}
