package gamelog

import (
	"fmt"
	"slices"

	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/seated"
)

// Latest draws the message. A result keeps within the room, and anything else is drawn whole.
func (l *Pane) Latest(room kit.Size) []string {
	return l.latest.Get([3]int{l.told, room.W, room.H}, func() (lines []string) {
		n, w := l.latestMessage, room.W
		if n.Narration != "" {
			lines = kit.Hang(l.Accent("» "), n.Narration, w, l.Plain)
		}
		switch {
		case n.Refusal != nil:
			lines = append(lines, kit.Hang(l.Bad("✗ "), n.Text, w, l.Bad)...)
		case n.Text != "" && n.Entry > 0:
			lines = append(lines, kit.Hang(l.EntryNumber(l.Game.Heading(l.Seat, n.Entry)), n.Text, w, l.Strong)...)
		case n.Text != "":
			lines = append(lines, kit.Wrap(n.Text, w, l.Strong)...)
		case n.Entry > 0:
			warnings := l.DrawFewWarnings(n.Warnings, w, max(room.H/3, 2))
			room.H = max(room.H-len(lines)-len(warnings), seated.BriefEntry)
			return slices.Concat(lines, l.DrawEntry(n.Entry, room, false), warnings)
		case n.Entry == 0:
			lines = append(lines, l.DrawEntry(0, room, false)...)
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
	lines := l.Latest(kit.Size{W: room.W, H: l.Most})
	l.shown = slices.Repeat([]int{l.latestMessage.Entry}, len(lines))
	if len(lines) > room.H && room.H > 1 {
		return append(slices.Clone(lines[:room.H-1]), l.Faint("…"+kit.OnlyIf(l.latestMessage.Entry != seated.NoEntry, " w shows it all")))
	}
	place := l.EntryCount() - 1
	if l.latestMessage.Entry == l.EntryAt(place) {
		place--
	}
	for ; place >= 0 && len(lines) < room.H; place-- {
		n := l.EntryAt(place)
		earlier := l.DrawEntry(n, kit.Size{W: room.W, H: seated.BriefEntry}, true)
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
		size := kit.Size{W: room.W - 2, H: seated.BriefEntry}
		if place == l.at {
			size.H = max(room.H, 1)
		}
		rows := l.DrawEntry(l.listed(place), size, false)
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
