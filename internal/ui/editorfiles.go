package ui

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"s7tui/internal/library"
	"s7tui/internal/roster"
)

var errNoUnits = errors.New("there are no units yet: a adds one")

func (e *editor) saveAndPlay(roster.Row) error {
	begin := func() error { return e.play(e.source) }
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

// leave asks first if there is work to lose.
func (e *editor) leave(how event) error {
	goOn := func() { e.leaving = how }
	if !e.unsaved() {
		goOn()
		return nil
	}
	return e.ask(leaveQuestion{newPicker(e.theme, "Leave the editor?", "These armies have changes that are not saved.", narrowing([]answer{
		{"Save, then leave", "", func() error { return e.save(func() error { goOn(); return nil }) }},
		{"Keep editing", "", func() error { return nil }},
		{"Discard the changes", "", func() error { goOn(); return nil }},
	}))})
}

// leaveQuestion is the question asked before work is lost.
type leaveQuestion struct{ *picker }

func (l leaveQuestion) Explain() explanation {
	return explanation{title: l.picker.Explain().title, words: "Your changes are not saved yet. Choose whether to save them, lose them or go on editing."}
}

// Interrupt takes Ctrl+C. The first asks about unsaved work; a second quits.
func (e *editor) Interrupt() event {
	if _, asked := e.Dialog().(leaveQuestion); asked {
		return quit{}
	}
	_ = e.leave(quit{}) // asking cannot fail
	return e.leaving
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
