package ui

import (
	"cmp"
	"fmt"

	"s7tui/internal/game"
)

// mend opens a line about the entry under the log's cursor or, away from the log, the latest one. On a card it
// first opens the unit's history, to choose from.
func mend(b *battle, line func(*session, game.LogEntry) string) {
	n := b.game.Entries()
	switch b.focus {
	case b.card:
		openHistory(b)
		return
	case b.log:
		n = b.log.Selected()
	}
	n = cmp.Or(b.game.Entry(b.seat, n).Mends, n) // a correction stands for the entry that it corrects
	if err := b.game.Mendable(n); err != nil {
		b.refuse(err)
		return
	}
	b.openLine(line(b.session, b.game.Entry(b.seat, n)), nil)
}

// fixLine offers an entry for editing as it now stands, which is as it was last fixed.
func fixLine(s *session, e game.LogEntry) string {
	if e.FixedBy != 0 && !e.Struck {
		return s.game.Entry(s.seat, e.FixedBy).Line
	}
	return fmt.Sprintf("fix %d %s", e.N, e.Line)
}

func strikeLine(_ *session, e game.LogEntry) string { return fmt.Sprintf("strike %d", e.N) }

// openHistory turns the log to the entries that concern the selected unit.
func openHistory(b *battle) {
	id := b.tree.Selected().Unit
	switch entries := b.game.History(b.seat, id); {
	case id == 0:
		b.decline("Select a unit to see its history.")
	case len(entries) == 0:
		b.decline("Nothing has happened to " + b.unitName(id) + " yet.")
	default:
		b.focusOn(b.log)
		b.log.Narrow(b.unitName(id), entries)
	}
}
