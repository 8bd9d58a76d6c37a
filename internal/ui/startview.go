package ui

import (
	tea "github.com/charmbracelet/bubbletea"
)

func (s *start) Draw(room size) []string {
	const pageWidth, bannerFrom = 76, 22
	p := s.page()
	if p.editor != nil {
		lines := p.editor.Draw(room)
		s.zones = relay(p.editor.Zones(), s.fromEditor)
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
	if s.asker.Dialog() != nil {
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
