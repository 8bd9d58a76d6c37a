package ui

import (
	"fmt"

	"s7tui/internal/text"
)

// entryLine is the line being typed, or else what space will do.
func (b *battle) entryLine(w int) string {
	next := func(words string) string { return " " + b.selected(" space ") + " " + b.strong(words) }
	switch {
	case b.prompt != nil:
		return fit(" "+b.prompt.Line(w-1), w)
	case b.tree.HasMarks():
		return fit(" "+b.accent("units ")+b.strong(b.number.WithMarked())+b.faint("   + marks another, an entry key takes them all, esc clears"), w)
	case b.number.Unknown():
		return fit(" "+b.accent("unit ")+b.strong(b.number.Digits())+b.selected(" ")+b.faint(onlyIf(b.number.Impossible(), " no such unit")), w)
	case b.watch != nil && b.watch.over():
		return fit(" "+b.strong("That is the end of the battle. p saves it to play on; q leaves."), w)
	case b.watch != nil:
		progress := b.faint(fmt.Sprintf("%d of %d ", b.watch.at, len(b.watch.steps)))
		return spread(next("next entry: ")+b.plain(b.watch.steps[b.watch.at].Line), progress, w)
	}
	line := next(nextWords(b.session))
	if o, _ := b.view.FirstDue(); o.Optional || len(b.errands()) > 0 {
		verb := endPhase
		if mayPursue(b.view) && b.knows(hold) {
			verb = hold
		}
		a, _ := b.keys.bound(b.keys.keyFor(verb))
		line += b.faint("   or ") + b.hint(a.hint())
	}
	if aside := b.earlier.Aside(); aside != "" {
		waiting := b.hint(hint{"^o", "back to " + aside}) + " "
		return spread(line, fit(waiting, min(width(waiting), w/2)), w)
	}
	return fit(line, w)
}

// nextWords says what space will do.
func nextWords(s *session) string {
	step := s.next()
	if n := len(s.errands()); n > 0 {
		return fmt.Sprintf("Carry out the solo opponent's orders: %d to enter", n)
	}
	if s.view.Others(step) {
		return "Back to the table seat · " + text.Capital(step.Text)
	}
	if side := s.game.NeedsSeat(s.seat, step.Line); side != "" {
		return fmt.Sprintf("%s, at the %s seat", text.Capital(step.Text), side)
	}
	return text.Capital(step.Text)
}
