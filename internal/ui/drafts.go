package ui

import (
	"s7tui/internal/library"
	"s7tui/internal/roster"
	"s7tui/internal/text"
)

// chooseDraft lists what the editor can begin from.
func (s *start) chooseDraft() (event, error) {
	choices := []choice{{label: "Empty armies", about: s.says("Begin with two sides and no units."), take: func() (event, error) {
		draft, err := library.NewDraft(&roster.Scenario{Name: "My battle"})
		if err == nil {
			s.edit(draft, origin{})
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
		s.edit(draft, origin{source: nameOrPath, file: file})
	}
	return err
}

// edit opens the editor. Leaving it leads to the first page, since the list of scenarios may have grown.
func (s *start) edit(draft *roster.Draft, from origin) {
	s.pages = append(s.pages[:1], &page{editor: newEditor(s.theme, draft, from, s.chooseRules)})
}

func (s *start) importArmy() (event, error) {
	edit := func(draft *roster.Draft) { s.edit(draft, origin{imported: true}) }
	fail := func(err error) { s.problem = text.Capital(err.Error()) }
	return nil, beginImport(s.theme, &s.asker, edit, fail)
}

// fromEditor goes back a page when the editor closes, and passes on anything else.
func (s *start) fromEditor(e event) event {
	if _, left := e.(closed); left {
		s.back()
		return nil
	}
	return e
}

// Salvage keeps any armies being edited, after a panic, and says where.
func (s *start) Salvage() (said []string) {
	for _, p := range s.pages {
		if p.editor != nil {
			said = append(said, p.editor.salvage())
		}
	}
	return said
}
