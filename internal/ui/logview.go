package ui

import (
	"fmt"
	"slices"
)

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

func (l *logPane) Draw(s size, focused bool) []string {
	return l.drawn.get(look{l.edition + l.told, s, focused, l.at}, func() []string {
		l.bordered = focused || s.h >= leastBoxedPanel
		if !focused {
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
