package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/game"
)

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
		told := hang(s.faint(fmt.Sprintf("T%d ", e.Turn)), marks(e)+strings.TrimPrefix(concerning(e, id), s.unitName(id)+" "), room.w, s.faint)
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

// concerning cuts an entry about many units, such as the end of a turn, down to its sentences about one.
func concerning(e game.LogEntry, id engine.UnitID) string {
	const few = 3
	if len(e.Units) <= few {
		return e.Text
	}
	var kept []string
	number := fmt.Sprintf(" %d ", id)
	for rest := " " + e.Text; len(kept) < few; {
		at := strings.Index(rest, number)
		if at < 0 {
			break
		}
		sentence, after, _ := strings.Cut(rest[strings.LastIndex(rest[:at+1], ". ")+1:], ". ")
		kept, rest = append(kept, strings.Trim(sentence, " .")+"."), " "+after
	}
	return cmp.Or(strings.Join(kept, " "), e.Line)
}
