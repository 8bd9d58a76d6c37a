package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/roster"
	"s7tui/internal/text"
)

// editor is the screen on which armies are built.
type editor struct {
	*theme
	asker
	cursor
	play    func(scenario string) error
	draft   *roster.Draft
	rows    memo[*roster.Scenario, []roster.Row]
	saved   *roster.Scenario // the draft as last opened or saved, if ever
	source  string           // the name or path under which that can be played
	file    string           // where it is kept, unless it is bundled or new
	ours    bool             // the editor wrote the file, so it has no comments to lose
	news    string
	fault   string
	leaving event // to report, once the user has chosen to leave
	zones   []zone
}

// origin is where a draft came from. The zero one is for empty armies.
type origin struct {
	source   string // the name or path under which it can be played
	file     string // where it is kept, unless it is bundled
	imported bool   // it has yet to be saved anywhere
}

// newEditor opens a draft. It calls play with a saved scenario's name or path, and shows any refusal. It reports
// kit.Closed or kit.Quit when the user leaves.
func newEditor(t *theme, draft *roster.Draft, from origin, play func(scenario string) error) *editor {
	e := &editor{theme: t, draft: draft, source: from.source, file: from.file, play: play}
	if from.imported {
		e.news = "Imported. Mend whatever needs it, then p plays."
	} else {
		e.saved = draft.Scenario()
	}
	return e
}

func (e *editor) tree() []roster.Row { return e.rows.get(e.draft.Scenario(), e.draft.Rows) }

func (e *editor) current() roster.Row {
	e.move(0, len(e.tree()))
	return e.tree()[e.at]
}

func (e *editor) unsaved() bool { return e.saved != e.draft.Scenario() }

// edited reports an edit, and moves the cursor to a row that it made.
func (e *editor) edited(made roster.Row, err error) error {
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(e.tree(), made.Is); i >= 0 {
		e.at = i
	}
	if e.draft.LastEdit() != "" {
		e.news = e.draft.LastEdit() + ". u undoes it."
	}
	return nil
}

func (e *editor) Key(k tea.KeyMsg) event {
	e.news, e.fault = "", ""
	if e.Dialog() != nil {
		e.dialogKey(k)
	} else if by, moves := movement(k); moves {
		e.move(by, len(e.tree()))
	} else {
		e.run(k.String())
	}
	return e.leaving
}

func (e *editor) run(key string) {
	for _, t := range editorTools() {
		if !slices.Contains(t.keys, key) {
			continue
		}
		if r := e.current(); !t.suits(r) {
			e.fault = fmt.Sprintf("%s is for %s.", text.Capital(t.label), t.needs)
		} else if err := t.use(e, r); err != nil {
			e.fault = text.Capital(err.Error())
		}
	}
}

func (e *editor) Zones() []zone { return e.zones }

func (e *editor) Explain() explanation {
	return explanation{title: "The army editor", ownKeys: questionMark, words: "The list has both sides, their commands and their units. Move to a row and change it with " +
		"the keys at the foot of the screen. Nothing is written until you save.",
		keys: []hint{{"↑↓", "choose a row"}, {"?", "list every key, and what it does"}}}
}
