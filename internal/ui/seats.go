package ui

import (
	"s7tui/internal/game"
)

// seatChosen reports the seat to change to.
type seatChosen struct {
	reported
	name string
}

// curtainsChosen asks for curtains to be switched on or off.
type curtainsChosen struct{ reported }

// seatMenu begins with the table, so that the way out of a secret is two keys.
func seatMenu(s *session, curtainsOff bool) dialog {
	var items []item
	offer := func(name, summary string) {
		if seatNamed(s.game, name) != s.seat {
			items = append(items, item{name: name, summary: summary, result: seatChosen{name: name}})
		}
	}
	offer(game.TableSeat, "What both sides may know; takes both sides' entries")
	for _, army := range s.armies() {
		offer(string(army.Side), "That side's own cards in full, its orders and its hand")
	}
	offer(game.RefereeSeat, "Sees everything, and may overrule or mend anything")
	summary := "Switch off, for solo play: seats then open at once"
	if curtainsOff {
		summary = "Switch on: a seat then waits until its player is ready"
	}
	items = append(items, item{name: "curtains", summary: summary, result: curtainsChosen{}})
	return newMenu(s.theme, "Change seat", "take it", items)
}
