package ui

import (
	"fmt"
	"strings"

	"s7tui/internal/game"
)

// seatMenu begins with the table, so that the way out of a secret is two keys.
func (b *battle) seatMenu() *menu {
	var items []item
	offer := func(name, summary string) {
		if seat := b.desk.seat(name); seat != b.seat {
			items = append(items, item{name: name, summary: summary, result: deed{do: func() { b.desk.change(seat, "") }}})
		}
	}
	offer(game.TableSeat, "What both sides may know; takes both sides' entries")
	for _, army := range b.armies() {
		offer(string(army.Side), "That side's own cards in full, its orders and its hand")
	}
	offer(game.RefereeSeat, "Sees everything, and may overrule or mend anything")
	summary := "Switch off, for solo play: seats then open at once"
	if b.desk.uncovered {
		summary = "Switch on: a seat then waits until its player is ready"
	}
	items = append(items, item{name: "curtains", summary: summary, result: deed{do: func() {
		b.desk.uncovered = !b.desk.uncovered
		b.say("Curtains are " + optionValue(fmt.Sprint(!b.desk.uncovered)) + ".")
	}}})
	return newMenu(b.theme, "Change seat", "take it", items)
}

// handOver takes a line that is one side's secret from the table to that side's seat, and reports whether it did.
func (b *battle) handOver(line string) bool {
	side := b.game.NeedsSeat(b.seat, line)
	if side != "" {
		b.desk.change(b.desk.seat(string(side)), strings.TrimSpace(line))
	}
	return side != ""
}
