package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"s7tui/internal/library"
)

// salvage keeps what a panic would lose, and says where everything is.
func (m *model) salvage() string {
	lines := []string{"A fault in s7tui has stopped it. Please report it, with the lines above."}
	if s, ok := m.screen.(*start); ok {
		for _, p := range s.pages {
			if p.editor != nil {
				lines = append(lines, p.editor.salvage())
			}
		}
	}
	return strings.Join(append(lines, m.whereTheGameIs()), "\n")
}

func (m *model) whereTheGameIs() string {
	path := m.asked
	if m.inPlay != nil {
		path = m.inPlay.Path()
	}
	switch {
	case path == "" && m.inPlay == nil:
		return "No game was open, and your saved games are safe."
	case path == "":
		return "The lesson or battle that you were watching has no file, so it is not kept. Your saved games are safe."
	}
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if _, err := os.Stat(path); err != nil {
		return "The game was kept in " + path + ", but something else has moved or deleted that file."
	}
	return "Your game is safe, with every entry that was made, in " + path
}

func (e *editor) salvage() string {
	if !e.unsaved() {
		return "The armies in the editor had no changes to save."
	}
	path, err := library.RescueScenario(e.draft.Scenario())
	if err != nil {
		return fmt.Sprintf("The armies that you were editing could not be saved (%v). Copy this into a %s file:\n\n%s",
			err, library.ScenarioExtension, e.draft.Scenario().TOML())
	}
	return "The armies that you were editing are kept in " + path
}
