package ui

import (
	"cmp"
	"fmt"
	"strings"

	"s7tui/internal/game"
)

// mend opens a line about the entry under the log's cursor or, away from the log, the latest one. On a card it
// first opens the unit's history, to choose from.
func (b *battle) mend(line func(e game.LogEntry) string) {
	n := b.game.Entries()
	switch b.focus {
	case onCard:
		b.openHistory()
		return
	case onLog:
		n = b.log.Selected()
	}
	n = cmp.Or(b.game.Entry(b.seat, n).Mends, n) // a correction stands for the entry that it corrects
	if err := b.game.Mendable(n); err != nil {
		b.refuse(err)
		return
	}
	b.openLine(line(b.game.Entry(b.seat, n)), nil)
}

// fixLine offers an entry for editing as it now stands, which is as it was last fixed.
func (b *battle) fixLine(e game.LogEntry) string {
	if e.FixedBy != 0 && !e.Struck {
		return b.game.Entry(b.seat, e.FixedBy).Line
	}
	return fmt.Sprintf("fix %d %s", e.N, e.Line)
}

func strikeLine(e game.LogEntry) string { return fmt.Sprintf("strike %d", e.N) }

// openHistory turns the log to the entries that concern the selected unit.
func (b *battle) openHistory() {
	id := b.tree.Selected().Unit
	switch entries := b.game.History(b.seat, id); {
	case id == 0:
		b.decline("Select a unit to see its history.")
	case len(entries) == 0:
		b.decline("Nothing has happened to " + b.unitName(id) + " yet.")
	default:
		b.focusOn(onLog)
		b.log.Narrow(b.unitName(id), entries)
	}
}

// marks says what has become of an entry, and whether it was a ruling, ready to go before its text.
func marks(e game.LogEntry) string {
	var words []string
	switch {
	case e.Struck:
		words = append(words, "struck")
	case e.FixedBy != 0:
		words = append(words, fmt.Sprintf("fixed by #%d", e.FixedBy))
	}
	if e.Ruling {
		words = append(words, "ruling")
	}
	return unless(len(words) == 0, "["+strings.Join(words, ", ")+"] ")
}
