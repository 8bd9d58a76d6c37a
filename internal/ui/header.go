package ui

import (
	"fmt"

	"s7tui/internal/engine"
)

// header says where the game stands, in the fullest wording that fits.
func (b *battle) header(w int) string {
	v, dot := b.view, b.faint(" · ")
	title, turn, phase := b.strong(v.Title), b.plain(fmt.Sprintf("Turn %d", v.Turn)), b.strong(v.Phase.Title())
	kept := b.faint("saved")
	if b.watch != nil {
		kept = b.warn("watching")
	}
	if b.host.Status().lesson {
		kept = b.warn("lesson")
	}
	seat := b.selected(" "+seatName(b.seat)+" ") + " "
	if b.host.Status().phonesOn {
		kept = b.good("phones on") + dot + kept
	}
	if b.unsaved {
		return spread(seat+joined(dot, turn, phase), b.bad("LAST ENTRY NOT SAVED "), w)
	}
	var full, brief []string
	for _, army := range b.armies() {
		name, in := b.side(army.Side)(string(army.Side)), b.spirit(army.Spirit)
		if army.Percent != nil {
			name += in(fmt.Sprintf(" %d%%", *army.Percent))
		}
		full = append(full, name+" "+in(string(army.Spirit)))
		if army.Spirit != engine.Firm {
			name = full[len(full)-1]
		}
		brief = append(brief, name)
	}
	for _, form := range [][2]string{
		{joined(dot, title, b.plain(v.Rules.Name), turn, phase), joined(dot, full...) + "   " + kept},
		{joined(dot, title, b.plain(v.Rules.Name), turn, phase), joined(dot, brief...) + "   " + kept},
		{joined(dot, title, turn, phase), joined(dot, brief...) + "  " + kept},
		{joined(dot, turn, phase), joined(dot, brief...) + "  " + kept},
		{joined(dot, turn, phase), joined(dot, brief...)},
	} {
		if width(seat+form[0]+form[1])+3 <= w {
			return spread(seat+form[0], form[1], w-1) + " "
		}
	}
	return fit(seat+joined(dot, turn, phase), w)
}
