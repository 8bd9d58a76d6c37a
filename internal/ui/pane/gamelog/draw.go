package gamelog

import (
	"fmt"
	"slices"

	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/seated"
)

// Latest draws the message.
func (l *Pane) Latest(w int) []string {
	return l.latest.Get([2]int{l.told, w}, func() (lines []string) {
		n, lead, in := l.latestMessage, "", l.Strong
		if n.Narration != "" {
			lines = kit.Hang(l.Accent("» "), n.Narration, w, l.Plain)
		}
		switch {
		case n.Refusal != nil:
			lead, in = l.Bad("✗ "), l.Bad
		case n.Entry > 0:
			e := l.Game.Heading(l.Seat, n.Entry)
			lead, n.Text = l.EntryNumber(e), seated.EntryMarks(e)+n.Text
		}
		if n.Text != "" {
			lines = append(lines, kit.Hang(lead, n.Text, w, in)...)
		}
		return append(lines, l.DrawWarnings(n.Warnings, w)...)
	})
}

// Draw shows the end of the log or, with the focus, the entries about the cursor.
func (l *Pane) Draw(s kit.Size, focused bool) []string {
	return l.drawn.Get(kit.DrawKey{Edition: l.Edition + l.told, Size: s, Focused: focused, At: l.at}, func() []string {
		l.bordered = focused || s.H >= kit.LeastBoxedPanel
		if !focused {
			return l.Panel("Log", s, l.tail)
		}
		e, title := l.Game.Heading(l.Seat, l.Selected()), "Log"
		if l.unit != "" {
			title = "History of " + l.unit
		}
		title += fmt.Sprintf(" · turn %d · %s", e.Turn, l.View.Rules.Phase(e.Phase).Title())
		var remark []string
		if l.remark != "" {
			remark = kit.Hang(l.Bad("✗ "), l.remark, s.Inner().W, l.Bad)
		}
		list := kit.Size{W: s.Inner().W, H: max(s.Inner().H-len(remark), 1)}
		return l.Box(kit.Frame{Title: title, Focused: true}, append(kit.Fill(l.around(list), list), remark...), s)
	})
}

// tail is the message, and whole entries from before it.
func (l *Pane) tail(room kit.Size) []string {
	lines := l.Latest(room.W)
	l.shown = slices.Repeat([]int{l.latestMessage.Entry}, len(lines))
	if len(lines) > room.H && room.H > 1 && l.latestMessage.Entry != seated.NoEntry {
		return append(slices.Clone(lines[:room.H-1]), l.Faint("… w shows it all"))
	}
	place := l.EntryCount() - 1
	if l.latestMessage.Entry == l.EntryAt(place) {
		place--
	}
	for ; place >= 0; place-- {
		n := l.EntryAt(place)
		earlier := l.DrawEntry(n, room.W, l.Faint)
		if len(lines)+len(earlier) > room.H {
			break
		}
		lines, l.shown = append(earlier, lines...), append(slices.Repeat([]int{n}, len(earlier)), l.shown...)
	}
	return lines
}

// around draws the entries about the cursor, and reads no others.
func (l *Pane) around(room kit.Size) (lines []string) {
	l.shown = nil
	// add puts an entry in at a line, if it fits.
	add := func(place, line int) bool {
		rows := l.DrawEntry(l.listed(place), room.W-2, l.Plain)
		if place != l.at && len(lines)+len(rows) > room.H {
			return false
		}
		for i := range rows {
			rows[i] = l.ListRow(rows[i], room.W, place == l.at && i == 0)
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
