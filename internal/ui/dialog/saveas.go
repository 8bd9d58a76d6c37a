package dialog

import (
	"errors"
	"path/filepath"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/text"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/seated"
)

// saveOffer asks for a new name for a game whose file has refused an entry.
type saveOffer struct {
	*kit.Picker
	saved kit.Event // what to report once the game is in its new file
}

// GameMoved reports that the game is in a new file, so that the entry that was waiting can be made.
type GameMoved struct {
	kit.IsEvent
	From string // the old file
	Line string
}

// SaveAs opens over a line that the game's file would not take.
func SaveAs(s *seated.Session, line string, cause error, saveAs func(path string) error) kit.Dialog {
	spare, o := s.Game.SparePath(cause), &saveOffer{}
	words := text.Capital(cause.Error()) + ".\nNothing is lost. Save the whole game under this name, or type another, and play goes on there."
	o.Picker = kit.NewQuestion(s.Theme, "Save the game under a new name", words, spare, func(typed string) error {
		if strings.TrimSpace(typed) == "" {
			return errors.New("type a name for the file")
		}
		path := kit.TypedPath(typed, filepath.Dir(spare))
		if typed != spare && filepath.Ext(path) == "" {
			path += ".s7"
		}
		old := s.Game.Path()
		if err := saveAs(path); err != nil {
			return err
		}
		o.saved = GameMoved{From: old, Line: line}
		return nil
	})
	return o
}

func (o *saveOffer) Key(k tea.KeyMsg) kit.Event {
	if e := o.Picker.Key(k); o.saved == nil {
		return e
	}
	return o.saved
}

func (o *saveOffer) Hints() []kit.Hint {
	return []kit.Hint{{Key: "enter", Label: "save, and make the entry"}, {Key: "esc", Label: "not now"}}
}
