package battle

import (
	"fmt"

	"s7tui/internal/engine/forces"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/seated"
)

// header says where the game stands, in the fullest wording that fits.
func (b *Screen) header(w int) string {
	v, dot := b.View, b.Faint(" · ")
	title, turn, phase := b.Strong(v.Title), b.Plain(fmt.Sprintf("Turn %d", v.Turn)), b.Strong(v.Phase.Title())
	kept := b.Faint("saved")
	if b.watch != nil {
		kept = b.Warn("watching")
	}
	if b.host.Status().Lesson {
		kept = b.Warn("lesson")
	}
	seat := b.Reversed(" "+seated.SeatName(b.Seat)+" ") + " "
	if b.host.Status().PhonesOn {
		kept = b.Good("phones on") + dot + kept
	}
	if b.unsaved {
		return kit.Spread(seat+kit.Joined(dot, turn, phase), b.Bad("LAST ENTRY NOT SAVED "), w)
	}
	if ending := v.Ending(); ending != "" {
		for _, left := range []string{kit.Joined(dot, title, turn, phase), kit.Joined(dot, turn, phase), turn} {
			if right := b.Accent(ending) + "  " + kept; kit.Width(seat+left+right)+3 <= w {
				return kit.Spread(seat+left, right, w-1) + " "
			}
		}
		return kit.Fit(seat+b.Accent(ending), w)
	}
	var full, brief []string
	for _, army := range b.Armies() {
		name, in := b.SideStyle(army.Side)(string(army.Side)), b.SpiritStyle(army.Spirit)
		if army.Percent != nil {
			name += in(fmt.Sprintf(" %d%%", *army.Percent))
		}
		full = append(full, name+" "+in(string(army.Spirit)))
		if army.Spirit != forces.Firm {
			name = full[len(full)-1]
		}
		brief = append(brief, name)
	}
	for _, form := range [][2]string{
		{kit.Joined(dot, title, b.Plain(v.Rules.Name), turn, phase), kit.Joined(dot, full...) + "   " + kept},
		{kit.Joined(dot, title, b.Plain(v.Rules.Name), turn, phase), kit.Joined(dot, brief...) + "   " + kept},
		{kit.Joined(dot, title, turn, phase), kit.Joined(dot, brief...) + "  " + kept},
		{kit.Joined(dot, turn, phase), kit.Joined(dot, brief...) + "  " + kept},
		{kit.Joined(dot, turn, phase), kit.Joined(dot, brief...)},
	} {
		if kit.Width(seat+form[0]+form[1])+3 <= w {
			return kit.Spread(seat+form[0], form[1], w-1) + " "
		}
	}
	return kit.Fit(seat+kit.Joined(dot, turn, phase), w)
}
