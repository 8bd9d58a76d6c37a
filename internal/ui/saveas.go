package ui

import (
	"errors"
	"path/filepath"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/game"
	"s7tui/internal/web"
)

// saveOffer asks for a new name for a game whose file has refused an entry.
type saveOffer struct {
	*picker
	saved event // what to report once the game is in its new file
}

// offerToSave opens over the line that was refused, and enters it again once the game is saved.
func (b *battle) offerToSave(line string, cause error) *saveOffer {
	spare, o := b.game.SparePath(cause), &saveOffer{}
	words := capital(cause.Error()) + ".\nNothing is lost. Save the whole game under this name, or type another, and play goes on there."
	o.picker = newQuestion(b.theme, "Save the game under a new name", words, spare, func(typed string) error {
		if strings.TrimSpace(typed) == "" {
			return errors.New("type a name for the file")
		}
		path := typedPath(typed, filepath.Dir(spare))
		if typed != spare && filepath.Ext(path) == "" {
			path += ".s7"
		}
		old := b.game.Path()
		if err := b.game.SaveAs(path); err != nil {
			return err
		}
		o.saved = deed{do: func() { b.playOn(old, line) }}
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

// playOn brings along what went by the game's old name, and makes the entry that was waiting.
func (b *battle) playOn(old, line string) {
	b.unsaved = false
	b.refresh()
	b.desk.remember(b.seat)
	var err error
	if b.desk.phones != nil {
		err = b.desk.phones.Follow(b.game.Path())
	} else {
		err = web.CopyLinks(old, b.game.Path())
	}
	b.fromPrompt(submitted{line: line})
	told := b.log.news
	told.narration = "The game is now kept in " + b.game.Path() + "."
	if err != nil {
		told.narration += " The phones need new links: " + err.Error() + "."
	}
	b.log.Tell(told)
}

// closeGame marks the seat on the copy that closing makes of a game whose file has been lost.
func (d *desk) closeGame() error {
	old := d.game.Path()
	err := d.game.Close()
	switch {
	case d.game.Path() == old:
	case d.seated != nil:
		d.remember(d.seated.seat)
	default:
		d.remember(d.seat(game.TableSeat))
	}
	return err
}
