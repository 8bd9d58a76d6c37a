package ui

import (
	"fmt"
	"slices"

	"s7tui/internal/game"
)

// news is the latest thing that the program has to say.
type news struct {
	entry     int // the entry that it reports, or noEntry
	narration string
	text      string
	warnings  []string
	refusal   error // set if text is the reason for one
}

const noEntry = -1

// logPane shows the latest news whole, under as many earlier entries as fit. With the focus, it scrolls.
type logPane struct {
	*session
	news     news
	told     int    // counts changes of news, and of what is listed
	remark   string // a refusal, shown under the list until the cursor moves
	unit     string // whose history is listed, or ""
	only     []int  // that unit's entries
	at       int    // the cursor's place in the list
	bottom   int    // the last place showing
	shown    []int  // the entry on each line drawn, or noEntry
	bordered bool
	latest   memo[[2]int, []string]
	drawn    memo[look, []string]
}

// Tell replaces the news and goes back to the end of the log.
func (l *logPane) Tell(n news) {
	l.news = n
	l.Narrow("", nil)
}

// Narrow lists only a unit's entries or, given none, the whole log. It goes to the end.
func (l *logPane) Narrow(unit string, entries []int) {
	l.unit, l.only, l.remark = unit, entries, ""
	l.at, l.bottom = l.last(), l.last()
	l.told++
}

// last is the last place in the list.
func (l *logPane) last() int {
	if l.only != nil {
		return len(l.only) - 1
	}
	return l.logged() - 1
}

// listed is the entry at a place in the list.
func (l *logPane) listed(place int) int {
	if l.only != nil {
		return l.only[place]
	}
	return l.entryAt(place)
}

// Selected is the entry under the cursor.
func (l *logPane) Selected() int { return l.listed(l.at) }

// Show puts the cursor on an entry of the list.
func (l *logPane) Show(n int) {
	switch {
	case l.only != nil:
		n = slices.Index(l.only, n)
	case l.seat.Player:
		n = slices.Index(l.visible(), n)
	}
	l.at = max(n, 0)
}

// EntryAt is the entry drawn on a row, counted as if there were a border.
func (l *logPane) EntryAt(row int) (int, bool) {
	if !l.bordered {
		row++
	}
	if row < 0 || row >= len(l.shown) {
		return noEntry, false
	}
	return l.shown[row], l.shown[row] != noEntry
}

func (l *logPane) Move(by int) {
	l.at = max(min(l.at+by, l.last()), 0)
	l.Remark("")
}

// Remark shows a refusal under the list.
func (l *logPane) Remark(words string) {
	l.remark = words
	l.told++
}

// Latest draws the news.
func (l *logPane) Latest(w int) []string {
	return l.latest.get([2]int{l.told, w}, func() (lines []string) {
		n, lead, in := l.news, "", l.strong
		if n.narration != "" {
			lines = hang(l.accent("» "), n.narration, w, l.plain)
		}
		switch {
		case n.refusal != nil:
			lead, in = l.bad("✗ "), l.bad
		case n.entry > 0:
			e := l.game.Entry(l.seat, n.entry)
			lead, n.text = l.number(e), marks(e)+n.text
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

// number goes before an entry's text. A player's log has none, since the gaps would tell.
func (s *session) number(e game.LogEntry) string {
	if s.seat.Player {
		return s.faint("· ")
	}
	return unless(e.N == 0, s.faint(fmt.Sprintf("#%d ", e.N)))
}

func (s *session) entry(n, w int, in ink) []string {
	e := s.game.Entry(s.seat, n)
	return hang(s.number(e), marks(e)+e.Text, w, in)
}

func (l *logPane) Draw(s size, focused bool) []string {
	return l.drawn.get(look{l.edition + l.told, s, focused, l.at}, func() []string {
		if l.bordered = focused || s.h >= leastBoxedPanel; !focused {
			return l.panel("Log", s, l.tail)
		}
		e, title := l.game.Entry(l.seat, l.Selected()), "Log"
		if l.unit != "" {
			title = "History of " + l.unit
		}
		title += fmt.Sprintf(" · turn %d · %s", e.Turn, l.view.Rules.Phase(e.Phase).Title())
		var remark []string
		if l.remark != "" {
			remark = hang(l.bad("✗ "), l.remark, s.inner().w, l.bad)
		}
		list := size{s.inner().w, max(s.inner().h-len(remark), 1)}
		return l.box(frame{title: title, focused: true}, append(fill(l.around(list), list), remark...), s)
	})
}

// tail is the news, and whole entries from before it.
func (l *logPane) tail(room size) []string {
	lines := l.Latest(room.w)
	l.shown = slices.Repeat([]int{l.news.entry}, len(lines))
	if len(lines) > room.h && room.h > 1 && l.news.entry != noEntry {
		return append(slices.Clone(lines[:room.h-1]), l.faint("… w shows it all"))
	}
	place := l.logged() - 1
	if l.news.entry == l.entryAt(place) {
		place--
	}
	for ; place >= 0; place-- {
		n := l.entryAt(place)
		earlier := l.entry(n, room.w, l.faint)
		if len(lines)+len(earlier) > room.h {
			break
		}
		lines, l.shown = append(earlier, lines...), append(slices.Repeat([]int{n}, len(earlier)), l.shown...)
	}
	return lines
}

// around draws the entries about the cursor, and reads no others.
func (l *logPane) around(room size) (lines []string) {
	l.shown = nil
	// add puts an entry in at a line, if it fits.
	add := func(place, line int) bool {
		rows := l.entry(l.listed(place), room.w-2, l.plain)
		if place != l.at && len(lines)+len(rows) > room.h {
			return false
		}
		for i := range rows {
			rows[i] = l.row(rows[i], room.w, place == l.at && i == 0)
		}
		lines = slices.Insert(lines, line, rows...)
		l.shown = slices.Insert(l.shown, line, slices.Repeat([]int{l.listed(place)}, len(rows))...)
		return true
	}
	below, above := l.at, l.at-1
	for below <= min(max(l.bottom, l.at), l.last()) && add(below, len(lines)) {
		below++
	}
	l.bottom = below - 1
	for above >= 0 && add(above, 0) {
		above--
	}
	for below <= l.last() && add(below, len(lines)) {
		below++
	}
	return lines
}
