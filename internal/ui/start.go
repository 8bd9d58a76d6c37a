package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/game"
	"s7tui/internal/library"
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

func (s *start) resume(g library.SavedGame) choice {
	value := "cannot be read"
	if g.Turn > 0 {
		value = fmt.Sprintf("%s · turn %d · %s", g.Rules, g.Turn, g.Modified.Format("2 Jan 15:04"))
	}
	return choice{
		label: "Resume " + g.Title, value: value,
		about: func(w int) []string {
			return slices.Concat(s.field("Rules", g.Rules, w, s.plain),
				s.field("Played", g.Modified.Format("Monday 2 January 2006, 15:04"), w, s.plain), s.field("File", g.Path, w, s.plain),
				s.field("Seat", resumingSeat(g.Path), w, s.plain))
		},
		take: func() (event, error) { return resume(g.Path) },
	}
}

func watchBattle() (event, error) {
	script, steps, err := library.Demo()
	if err != nil {
		return nil, err
	}
	g, err := game.Scripted(script)
	return opened{game: g, script: steps}, err
}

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
	if s.dialog != nil {
		s.dialogKey(k)
		return nil
	}
	p := s.page()
	if p.editor != nil {
		return p.editor.Key(k)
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
			s.dialog = r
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
		s.problem = capital(err.Error())
	}
	return nil
}

func (s *start) Draw(room size) []string {
	const pageWidth, bannerFrom = 76, 22
	p := s.page()
	if p.editor != nil {
		lines := p.editor.Draw(room)
		s.zones = p.editor.Zones()
		return lines
	}
	choices := p.choices()
	w := min(room.w, pageWidth)
	in := size{w: w}.inner().w
	var lines []string
	if room.h >= bannerFrom && s.problem == "" {
		lines = s.banner(w, len(s.pages) == 1)
	}
	left := room.h - 1 - len(lines)

	list := size{w, min(len(choices)+2, max(left*3/5, 3))}
	from, to := p.window(len(choices), list.inner().h)
	var rows []string
	for i, c := range choices[from:to] {
		rows = append(rows, s.row(spread(s.strong(c.label), s.plain(c.value), in-3), in, from+i == p.at))
	}
	listTop := len(lines)
	lines = append(lines, s.box(frame{p.title, more(from, len(choices)-to), true}, rows, list)...)

	about, rest := choices[p.at].about(in), max(left-list.h, 0)
	if s.problem != "" {
		about = hang(s.bad("✗ "), s.problem, in, s.bad)
	} else if len(about) > rest && rest > 0 && p.briefing != nil {
		about = append(about[:rest-1], s.faint("… b shows the whole briefing"))
	}
	lines = append(lines, led("  ", about)...)

	const tallest = 34
	x, y := centre(size{w, tallest}, room)
	s.zones = []zone{{x, y + listTop, list, func(row int) event {
		if !p.click(row) {
			return nil
		}
		return s.Key(tea.KeyMsg{Type: tea.KeyEnter})
	}, func(by int) { p.move(by, len(choices)); s.problem = "" }}}
	body := fill(append(make([]string, y), led(spaces(x), lines)...), size{room.w, room.h - 1})
	if s.dialog != nil {
		body, s.zones = s.covered(s.theme, fill(nil, size{room.w, len(body)}), room.w)
		return body
	}
	return append(body, s.footer(s.hints(p, choices[p.at]), []hint{helpHint, {"q", "quit"}}, room.w))
}

func (s *start) banner(w int, full bool) []string {
	centred := func(line string) string { return spaces((w-width(line))/2) + line }
	lines := []string{"", centred(s.strong("s7tui") + s.faint(" · ") + s.plain("a companion for Napoleonic miniatures")), ""}
	if !full {
		return lines
	}
	red, blue := s.sides[0], s.sides[1]
	return append(lines,
		centred(blue("▄▄ ▄▄    ▄▄ ▄▄    ")+s.plain("o┃o o┃o")+blue("    ▄▄ ▄▄    ▄▄ ▄▄")),
		centred(blue("▀▀ ▀▀    ▀▀ ▀▀               ▀▀ ▀▀    ▀▀ ▀▀")),
		"",
		centred(red("▀▀ ▀▀ ▀▀ ▀▀ ▀▀ ▀▀   ")+s.plain("o┃o")+red("   ▀▀ ▀▀ ▀▀ ▀▀ ▀▀ ▀▀")),
		"")
}

func (s *start) hints(p *page, c choice) []hint {
	hints := []hint{{"↑↓", "choose"}, {"enter", "go on"}}
	if c.turn != nil {
		hints[1] = hint{"←→", "change"}
	}
	if p.briefing != nil {
		hints = append(hints, hint{"b", "briefing"})
	}
	if len(s.pages) > 1 {
		hints = append(hints, hint{"esc", "back"})
	}
	return hints
}

func (s *start) Explain() explanation {
	switch p := s.page(); {
	case s.dialog != nil:
		return of(s.dialog)
	case p.editor != nil && p.editor.dialog != nil:
		return of(p.editor.dialog)
	case p.editor != nil:
		return editorHelp
	default:
		return explanation{title: p.title, words: p.help, keys: append(s.hints(p, p.choices()[p.at]), hint{"q", "quit"})}
	}
}

func (s *start) Rules() dialog { return nil }
