package ui

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
)

// history is the end of a card: what has lately happened to the unit, newest first. It takes only spare room
// unless the card has the focus, and so can scroll.
func (c *card) history(id engine.UnitID, room size, scrolls bool) (lines []string) {
	const most = 20
	if room.h < 2 && !scrolls {
		return nil
	}
	entries := c.game.History(c.seat, id)
	for _, n := range slices.Backward(entries[max(len(entries)-most, 0):]) {
		e := c.game.Entry(c.seat, n)
		told := hang(c.faint(fmt.Sprintf("T%d ", e.Turn)), marks(e)+withoutName(c.game.About(c.seat, n, id), c.unitName(id)), room.w, c.faint)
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

// withoutName drops a unit's own name from the start of a sentence, unless it shares the sentence with another.
func withoutName(sentence, name string) string {
	if rest, named := strings.CutPrefix(sentence, name+" "); named && !strings.HasPrefix(rest, "and ") {
		return rest
	}
	return sentence
}
