package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/library"
	"s7tui/internal/roster"
)

// review is a text to read and then accept.
type review struct {
	*reader
	accept, back func()
}

func (r *review) Key(k tea.KeyMsg) event {
	switch by, moves := movement(k); {
	case moves:
		r.Move(by)
	case k.Type == tea.KeyEnter:
		r.accept()
		return closed{}
	case k.Type == tea.KeyEsc:
		r.back()
		return closed{}
	}
	return nil
}

func (r *review) Hints() []hint {
	return []hint{{"↑↓", "scroll"}, {"enter", "go on"}, {"esc", "back"}}
}

// findings sets out all that an import made of a file.
func findings(t *theme, imported library.Imported, draft *roster.Draft, w int) (lines []string) {
	var tree, guesses, skipped []string
	for _, r := range draft.Rows() {
		if r.Kind == roster.SideRow && r.Units == 0 {
			continue
		}
		tree = append(tree, armyRow(t, r, draft.Rules, w))
		if r.Kind == roster.SideRow {
			lines = append(lines, wrap(r.Name+": "+r.Words(draft.Rules.Words.Strength), w, t.strong)...)
		}
	}
	lines = append(lines, wrap(fmt.Sprintf("Guesses: %d. Lines skipped: %d. Any are listed below the tree; the editor comes next.",
		len(imported.Guesses), len(imported.Skipped)), w, t.plain)...)
	for _, warning := range imported.Warnings {
		lines = append(lines, hang(t.warn("! "), warning, w, t.warn)...)
	}
	for _, g := range imported.Guesses {
		guesses = append(guesses, t.field(fmt.Sprint("line ", g.Line), joined(": ", g.Unit, g.Text), w, t.plain)...)
	}
	for _, s := range imported.Skipped {
		skipped = append(skipped, t.field(fmt.Sprint("line ", s.Line), joined(": ", s.Reason, s.Text), w, t.plain)...)
	}
	section := func(heading string, body []string) []string {
		if len(body) == 0 {
			return nil
		}
		return append([]string{"", t.strong(heading)}, body...)
	}
	return slices.Concat(lines, []string{""}, tree, section("Guesses", guesses), section("Skipped", skipped))
}

func (r *review) Explain() explanation {
	return explanation{title: "Preview", words: "This is what was read from your file, and what was left out. Check it before you go on: nothing is saved yet."}
}
