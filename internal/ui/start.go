package ui

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/library"
	"s7tui/internal/text"
)

// choice is one row of the start screen.
type choice struct {
	label, value string
	about        func(w int) []string
	take         func() (event, error)
	turn         func(by int) // changes a setting
}

// page is one step of the start screen.
type page struct {
	cursor
	title, help string
	choices     func() []choice
	briefing    func(at int) *reader
	editor      *editor // fills the screen in place of the choices
}

// start is the screen that resumes a game or begins one.
type start struct {
	*theme
	asker
	pages   []*page
	seed    *uint64 // of a new battle, or nil for a random one
	problem string
	zones   []zone
}

func newStart(t *theme, seed *uint64) *start {
	s := &start{theme: t, seed: seed}
	var saved []choice
	for _, g := range library.Saved() {
		saved = append(saved, s.resume(g))
	}
	fresh := []choice{
		{label: "New battle", about: s.says("Pick a scenario and a rule set, and referee it from the first turn."), take: s.chooseScenario},
		{label: "Watch a battle", take: watchBattle,
			about: s.says("Step through a whole game, with a commentary. You can take over at any point.")},
		{label: "Learn to play", take: learnToPlay,
			about: s.says("New here? Referee one turn of a small skirmish, with each key explained. It takes five minutes and needs no figures.")},
		{label: "Import an army", take: s.importArmy,
			about: s.says("Turn the list you already have into a scenario: a spreadsheet, or text typed or copied from a book.")},
		{label: "Build or edit an army", take: s.chooseDraft,
			about: s.says("Begin from nothing or from any scenario, change its units and commands, and save it as your own.")},
	}
	latest := min(len(saved), 1)
	s.open(&page{title: "Welcome", help: welcomeHelp, choices: always(slices.Concat(saved[:latest], fresh, saved[latest:]))})
	return s
}

func always(choices []choice) func() []choice { return func() []choice { return choices } }

func (s *start) says(words string) func(int) []string {
	return func(w int) []string { return prose(words, w, s.plain) }
}

func (s *start) open(p *page) { s.pages = append(s.pages, p) }

func (s *start) page() *page { return s.pages[len(s.pages)-1] }

func (s *start) back() { s.pages = s.pages[:max(len(s.pages)-1, 1)] }

func (s *start) Capturing() bool {
	if e := s.page().editor; e != nil {
		return e.Capturing()
	}
	return s.asker.Capturing()
}

func (s *start) Interrupt() event {
	if e := s.page().editor; e != nil {
		return e.Interrupt()
	}
	return quit{}
}

func (s *start) Key(k tea.KeyMsg) event {
	if s.asker.Dialog() != nil {
		s.dialogKey(k)
		return nil
	}
	p := s.page()
	if p.editor != nil {
		return s.fromEditor(p.editor.Key(k))
	}
	choices := p.choices()
	c := choices[p.at]
	s.problem = ""
	by, moves := movement(k)
	switch key := k.String(); {
	case moves:
		p.move(by, len(choices))
	case key == "q":
		return quit{}
	case key == "b" && p.briefing != nil:
		if r := p.briefing(p.at); r != nil {
			_ = s.ask(r) // asking cannot fail
		}
	case c.turn != nil && key == "left":
		c.turn(-1)
	case c.turn != nil && (key == "right" || key == "enter" || key == " "):
		c.turn(1)
	case key == "esc" || key == "backspace":
		s.back()
	case key == "enter" || key == " ":
		e, err := c.take()
		if err == nil {
			return e
		}
		s.problem = text.Capital(err.Error())
	}
	return nil
}

func (s *start) Dialog() dialog {
	if e := s.page().editor; e != nil {
		return e.Dialog()
	}
	return s.asker.Dialog()
}

func (s *start) Explain() explanation {
	p := s.page()
	if p.editor != nil {
		return p.editor.Explain()
	}
	return explanation{title: p.title, words: p.help, keys: append(s.hints(p, p.choices()[p.at]), hint{"q", "quit"})}
}

func (s *start) Rules() dialog { return nil }

func (s *start) Zones() []zone { return s.zones }
