package importing

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/library"
	"s7tui/internal/roster"
	"s7tui/internal/ui/editor"
	"s7tui/internal/ui/kit"
)

// review is a text to read and then accept.
type review struct {
	*kit.Reader
	accept, back func()
}

func (r *review) Key(k tea.KeyMsg) kit.Event {
	switch by, moves := kit.Movement(k); {
	case moves:
		r.Move(by)
	case k.Type == tea.KeyEnter:
		r.accept()
		return kit.Closed{}
	case k.Type == tea.KeyEsc:
		r.back()
		return kit.Closed{}
	}
	return nil
}

func (r *review) Hints() []kit.Hint {
	return []kit.Hint{{Key: "↑↓", Label: "scroll"}, {Key: "enter", Label: "go on"}, {Key: "esc", Label: "back"}}
}

// findings sets out all that an import made of a file.
func findings(t *kit.Theme, imported library.Imported, draft *roster.Draft, w int) (lines []string) {
	var tree, guesses, skipped []string
	for _, r := range draft.Rows() {
		if r.Kind == roster.SideRow && r.Units == 0 {
			continue
		}
		tree = append(tree, editor.ArmyRow(t, r, draft.Rules, w))
		if r.Kind == roster.SideRow {
			lines = append(lines, kit.Wrap(r.Name+": "+r.Words(draft.Rules.Words.Strength), w, t.Strong)...)
		}
	}
	lines = append(lines, kit.Wrap(fmt.Sprintf("Guesses: %d. Lines skipped: %d. Any are listed below the tree; the editor comes next.",
		len(imported.Guesses), len(imported.Skipped)), w, t.Plain)...)
	for _, warning := range imported.Warnings {
		lines = append(lines, kit.Hang(t.Warn("! "), warning, w, t.Warn)...)
	}
	for _, g := range imported.Guesses {
		guesses = append(guesses, t.Field(fmt.Sprint("line ", g.Line), kit.Joined(": ", g.Unit, g.Text), w, t.Plain)...)
	}
	for _, s := range imported.Skipped {
		skipped = append(skipped, t.Field(fmt.Sprint("line ", s.Line), kit.Joined(": ", s.Reason, s.Text), w, t.Plain)...)
	}
	section := func(heading string, body []string) []string {
		if len(body) == 0 {
			return nil
		}
		return append([]string{"", t.Strong(heading)}, body...)
	}
	return slices.Concat(lines, []string{""}, tree, section("Guesses", guesses), section("Skipped", skipped))
}

func (r *review) Explain() kit.Explanation {
	return kit.Explanation{Title: "Preview", Words: "This is what was read from your file, and what was left out. Check it before you go on: nothing is saved yet."}
}
