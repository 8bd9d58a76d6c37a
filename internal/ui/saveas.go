package ui

import (
	"errors"
	"path/filepath"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/text"
)

// saveOffer asks for a new name for a game whose file has refused an entry.
type saveOffer struct {
	*picker
	saved event // what to report once the game is in its new file
}

// gameMoved reports that the game is in a new file, so that the entry that was waiting can be made.
type gameMoved struct {
	reported
	from string // the old file
	line string
}

// offerToSave opens over a line that the game's file would not take.
func offerToSave(s *session, line string, cause error, saveAs func(path string) error) dialog {
	spare, o := s.game.SparePath(cause), &saveOffer{}
	words := text.Capital(cause.Error()) + ".\nNothing is lost. Save the whole game under this name, or type another, and play goes on there."
	o.picker = newQuestion(s.theme, "Save the game under a new name", words, spare, func(typed string) error {
		if strings.TrimSpace(typed) == "" {
			return errors.New("type a name for the file")
		}
		path := typedPath(typed, filepath.Dir(spare))
		if typed != spare && filepath.Ext(path) == "" {
			path += ".s7"
		}
		old := s.game.Path()
		if err := saveAs(path); err != nil {
			return err
		}
		o.saved = gameMoved{from: old, line: line}
		return nil
	})
	return o
}

func (o *saveOffer) Key(k tea.KeyMsg) event {
	if e := o.picker.Key(k); o.saved == nil {
		return e
	}
	return o.saved
}

func (o *saveOffer) Hints() []hint {
	return []hint{{"enter", "save, and make the entry"}, {"esc", "not now"}}
}
