package ui

import (
	"errors"
	"path/filepath"
	"strings"

	"s7tui/internal/library"
	"s7tui/internal/roster"
)

// chooseDraft lists what the editor can begin from.
func (s *start) chooseDraft() (event, error) {
	choices := []choice{{label: "Empty armies", about: s.says("Begin with two sides and no units."), take: func() (event, error) {
		draft, err := library.NewDraft(&roster.Scenario{Name: "My battle"})
		if err == nil {
			s.edit(&editor{draft: draft, saved: draft.Scenario()})
		}
		return nil, err
	}}}
	for _, scenario := range library.Scenarios() {
		choices = append(choices, choice{
			label: scenario.Name, about: s.says(scenario.Summary),
			take: func() (event, error) { return nil, s.editScenario(scenario.ID, scenario.File) },
		})
	}
	elsewhere := browser{theme: s.theme, asker: &s.asker, title: "Open a scenario", words: "Which file holds the scenario?",
		likely: []string{library.ScenarioExtension}, take: func(path string) error { return s.editScenario(path, path) }}
	s.open(&page{title: "Build or edit an army · Begin from", help: draftHelp, choices: always(append(choices, choice{
		label: "A scenario file elsewhere", about: s.says("Open a scenario by its path."),
		take: func() (event, error) { return nil, elsewhere.open(".") },
	}))})
	return nil, nil
}

// editScenario opens a scenario, whose file is empty if it is bundled.
func (s *start) editScenario(nameOrPath, file string) error {
	draft, err := library.OpenDraft(nameOrPath)
	if err == nil {
		s.edit(&editor{draft: draft, saved: draft.Scenario(), source: nameOrPath, file: file})
	}
	return err
}

// edit opens the editor. Leaving it leads to the first page, since the list of scenarios may have grown.
func (s *start) edit(e *editor) {
	e.theme, e.host = s.theme, s
	s.pages = append(s.pages[:1], &page{editor: e})
}

var errNoUnits = errors.New("there are no units yet: a adds one")

func (e *editor) play(roster.Row) error {
	begin := func() error { return e.host.chooseRules(e.source) }
	if e.unsaved() || e.source == "" {
		return e.save(begin)
	}
	return begin()
}

// save keeps the draft in its file, asking for one if need be, and then goes on, if there is anything to go on to.
func (e *editor) save(then func() error) error {
	replace := func() error { return e.kept(e.file, library.ReplaceScenario(e.file, e.draft.Scenario()), then) }
	switch {
	case e.file == "" || len(e.draft.Scenario().Units) == 0:
		return e.saveAs(then)
	case e.ours:
		return replace()
	}
	return e.ask(newPicker(e.theme, "Save", "This came from "+e.file, narrowing([]answer{
		{"Replace it", "any # comments in it are lost", replace},
		{"Save under another name", "", func() error { return e.saveAs(then) }},
	})))
}

func (e *editor) saveAs(then func() error) error {
	if len(e.draft.Scenario().Units) == 0 {
		return errNoUnits
	}
	name := e.draft.Scenario().Name
	if e.source != "" {
		name += " (2)"
	}
	const words = "Type a name, and it will be listed under New battle. Or type a path, such as ./mill.toml, to keep it elsewhere."
	return e.ask(newQuestion(e.theme, "Save as a scenario", words, name, func(typed string) error {
		path, err := e.destination(typed)
		if err != nil {
			return err
		}
		return e.kept(path, library.SaveScenario(path, e.draft.Scenario()), then)
	}))
}

// destination is the file that a typed name or path stands for. A name may hold a slash, as in "2/95th at Tarbes".
func (e *editor) destination(typed string) (string, error) {
	bare := strings.Trim(typed, `"' `)
	suffixed := strings.EqualFold(filepath.Ext(bare), library.ScenarioExtension)
	if !suffixed && strings.IndexAny(bare, `/\~.`) != 0 && filepath.VolumeName(bare) == "" {
		if err := e.draft.Retitle(typed); err != nil {
			return "", err
		}
		return library.ScenarioPath(typed)
	}
	path := typedPath(typed, ".")
	if !suffixed {
		path += library.ScenarioExtension
	}
	return filepath.Abs(path)
}

func (e *editor) kept(path string, err error, then func() error) error {
	if err != nil {
		return err
	}
	e.saved, e.source, e.file, e.ours, e.news = e.draft.Scenario(), path, path, true, "Saved as "+path
	if then == nil {
		return nil
	}
	return then()
}

func (e *editor) quit() { e.done = true }

// leave asks first if there is work to lose.
func (e *editor) leave(goOn func()) error {
	if !e.unsaved() {
		goOn()
		return nil
	}
	return e.ask(leaving{newPicker(e.theme, "Leave the editor?", "These armies have changes that are not saved.", narrowing([]answer{
		{"Save, then leave", "", func() error { return e.save(func() error { goOn(); return nil }) }},
		{"Keep editing", "", func() error { return nil }},
		{"Discard the changes", "", func() error { goOn(); return nil }},
	}))})
}

// leaving is the question asked before work is lost.
type leaving struct{ *picker }

func (l leaving) Explain() explanation {
	return explanation{title: l.title, words: "Your changes are not saved yet. Choose whether to save them, lose them or go on editing."}
}

// Interrupt takes Ctrl+C. The first asks about unsaved work; a second quits.
func (e *editor) Interrupt() event {
	if _, asked := e.dialog.(leaving); asked {
		return quit{}
	}
	_ = e.leave(e.quit) // asking cannot fail
	return e.outcome()
}
