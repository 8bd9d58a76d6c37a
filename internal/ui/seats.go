package ui

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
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

// others reports whether a step is for another side than this seat's.
func (s *session) others(step engine.Step) bool {
	return s.seat.Side != "" && step.Side != "" && step.Side != s.seat.Side
}

// nextStep is what comes next. A side need not wait for the other to take a step that both must take.
func (s *session) nextStep() engine.Step {
	step := s.view.Next()
	if _, owed := s.view.FirstDue(); owed || !s.others(step) {
		return step
	}
	for _, p := range s.view.Checklist() {
		own := slices.IndexFunc(p.Items, func(item engine.Step) bool { return item.Side == s.seat.Side && item.Line != "" })
		if p.Progress == engine.Current && own >= 0 {
			return p.Items[own]
		}
	}
	return step
}

// nextWords says what space will do.
func (b *battle) nextWords() string {
	step := b.next()
	if b.others(step) {
		return "Back to the table seat · " + capital(step.Text)
	}
	if side := b.game.NeedsSeat(b.seat, step.Line); side != "" {
		return fmt.Sprintf("%s, at the %s seat", capital(step.Text), side)
	}
	return capital(step.Text)
}
