package card

import (
	"fmt"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/seated"
)

// history is the end of a card: what has lately happened to the unit, newest first. It takes only spare room
// unless the card has the focus, and so can scroll.
func (c *Pane) history(id forces.UnitID, room kit.Size, scrolls bool) (lines []string) {
	const most = 20
	if room.H < 2 && !scrolls {
		return nil
	}
	entries := c.Game.History(c.Seat, id)
	for _, n := range slices.Backward(entries[max(len(entries)-most, 0):]) {
		e := c.Game.Heading(c.Seat, n)
		told := kit.Hang(c.Faint(fmt.Sprintf("T%d ", e.Turn)), seated.EntryMarks(e)+c.WithoutSubject(c.Game.About(c.Seat, n, id), id), room.W, c.Faint)
		if 1+len(lines)+len(told) > room.H && !scrolls {
			break
		}
		lines = append(lines, told...)
	}
	if len(lines) == 0 {
		return nil
	}
	return append([]string{""}, lines...)
}
