package ui

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
)

// news is the latest thing that the program has to say.
type news struct {
	entry     int // the entry that it reports, or noEntry
	narration string
	text      string
	warnings  []string
	refused   bool
}

const noEntry = -1

// logPane shows the latest news whole, under as many earlier entries as fit. With the focus, it scrolls.
type logPane struct {
	*session
	news   news
	told   int // counts changes of news
	at     int // the entry under the cursor
	bottom int // the last entry showing
	latest memo[[2]int, []string]
	drawn  memo[look, []string]
}

// Tell replaces the news and goes back to the end of the log.
func (l *logPane) Tell(n news) {
	l.news, l.at, l.bottom = n, l.game.Entries(), l.game.Entries()
	l.told++
}

func (l *logPane) Move(by int) { l.at = max(min(l.at+by, l.game.Entries()), 0) }

// Latest draws the news.
func (l *logPane) Latest(w int) []string {
	return l.latest.get([2]int{l.told, w}, func() (lines []string) {
		n, lead, in := l.news, "", l.strong
		if n.narration != "" {
			lines = hang(l.accent("» "), n.narration, w, l.plain)
		}
		switch {
		case n.refused:
			lead, in = l.bad("✗ "), l.bad
		case n.entry > 0:
			lead = l.number(n.entry)
		}
		if n.text != "" {
			lines = append(lines, hang(lead, n.text, w, in)...)
		}
		return append(lines, l.warnings(n.warnings, w)...)
	})
}

func (s *session) warnings(warnings []string, w int) (lines []string) {
	for _, warning := range warnings {
		lines = append(lines, hang(s.warn("! "), warning, w, s.warn)...)
	}
	return lines
}

func (l *logPane) number(n int) string {
	if n == 0 {
		return ""
	}
	return l.faint(fmt.Sprintf("#%d ", n))
}

func (l *logPane) entry(n, w int, in ink) []string {
	e := l.game.Entry(l.seat, n)
	return hang(l.number(n), e.Text, w, in)
}

func (l *logPane) Draw(s size, focused bool) []string {
	return l.drawn.get(look{l.edition + l.told, s, focused, l.at}, func() []string {
		if !focused {
			return l.panel("Log", s, l.tail)
		}
		e := l.game.Entry(l.seat, l.at)
		title := fmt.Sprintf("Log · turn %d · %s", e.Turn, l.view.Rules.Phase(e.Phase).Title())
		return l.box(frame{title, "enter shows the dice and modifiers", true}, l.around(s.inner()), s)
	})
}

// tail is the news, and whole entries from before it.
func (l *logPane) tail(room size) []string {
	lines := l.Latest(room.w)
	if len(lines) > room.h && room.h > 1 && l.news.entry != noEntry {
		return append(slices.Clone(lines[:room.h-1]), l.faint("… w shows it all"))
	}
	n := l.game.Entries()
	if l.news.entry == n {
		n--
	}
	for ; n >= 0; n-- {
		earlier := l.entry(n, room.w, l.faint)
		if len(lines)+len(earlier) > room.h {
			break
		}
		lines = append(earlier, lines...)
	}
	return lines
}

// around draws the entries about the cursor, and reads no others.
func (l *logPane) around(room size) (lines []string) {
	rows := func(n int) []string {
		rows := l.entry(n, room.w-2, l.plain)
		for i := range rows {
			rows[i] = l.row(rows[i], room.w, n == l.at && i == 0)
		}
		return rows
	}
	l.bottom = min(max(l.bottom, l.at), l.game.Entries())
	lines = rows(l.at)
	n := l.at + 1
	for ; n <= l.bottom && len(lines)+len(rows(n)) <= room.h; n++ {
		lines = append(lines, rows(n)...)
	}
	l.bottom = n - 1
	for above := l.at - 1; above >= 0 && len(lines)+len(rows(above)) <= room.h; above-- {
		lines = append(rows(above), lines...)
	}
	for ; n <= l.game.Entries() && len(lines)+len(rows(n)) <= room.h; n++ {
		lines = append(lines, rows(n)...)
	}
	return lines
}

// leastBoxedPanel is the height from which the strip under the panes has a border.
const leastBoxedPanel = 8

// panel draws the strip under the panes.
func (t *theme) panel(title string, s size, lines func(room size) []string) []string {
	if s.h >= leastBoxedPanel {
		return t.box(frame{title: title}, lines(s.inner()), s)
	}
	return fill(led(" ", slices.Clone(lines(size{s.inner().w, s.h}))), s)
}

// panelRows is the height of the strip that holds some lines.
func panelRows(lines int) int {
	if lines >= leastBoxedPanel {
		return lines + 2
	}
	return lines
}

// history is the end of a card: what has lately happened to the unit, newest first. It takes only spare room
// unless the card has the focus, and so can scroll.
func (s *session) history(id engine.UnitID, room size, scrolls bool) (lines []string) {
	const most = 20
	if room.h < 2 && !scrolls {
		return nil
	}
	entries := s.game.History(s.seat, id)
	for _, n := range slices.Backward(entries[max(len(entries)-most, 0):]) {
		e := s.game.Entry(s.seat, n)
		told := hang(s.faint(fmt.Sprintf("T%d ", e.Turn)), strings.TrimPrefix(e.Text, s.unitName(id)+" "), room.w, s.faint)
		if 1+len(lines)+len(told) > room.h && !scrolls {
			break
		}
		lines = append(lines, told...)
	}
	if len(lines) == 0 {
		return nil
	}
	return append([]string{""}, lines...)
}
