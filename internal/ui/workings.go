package ui

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/game"
	"s7tui/internal/library"
	"s7tui/internal/reference"
	"s7tui/internal/rulebook"
)

// workingsOf opens an entry to show how each of its numbers was reached.
func (s *session) workingsOf(e game.LogEntry) *reader {
	title := fmt.Sprintf("turn %d · %s", e.Turn, s.view.Rules.Phase(e.Phase).Title())
	title = capital(unless(s.seat.Player, fmt.Sprintf("#%d · ", e.N)) + title)
	help := explanation{
		title: "The workings", window: library.WorkingsWindow, subject: reference.Subject{Line: e.Line, Workings: e.Workings},
		words: "How a result was reached: the dice, each modifier, and the table's reading. Ctrl+r there looks them up in the rules.",
	}
	return &reader{theme: s.theme, title: title, help: help, text: func(w int) []string {
		head := slices.Concat(wrap(marks(e)+e.Passages, w, s.strong), s.warnings(e.Warnings, w), s.field("Typed", e.Line, w, s.plain))
		if e.Ruling {
			head = append(head, s.field("Ruling", "the referee's own decision", w, s.warn)...)
		}
		sections := [][]string{head}
		for _, working := range e.Workings {
			sections = append(sections, s.working(working, engine.Contested(e.Workings), w))
		}
		if len(e.Workings) == 0 {
			sections = append(sections, wrap("No dice or modifiers "+unless(!s.seat.Player, "that this seat may see ")+"came into it."+
				unless(!atTable(s.seat), " Each side's own seat (S) shows its rolls."), w, s.faint))
		}
		return spaced(sections)
	}}
}

func (s *session) working(k engine.Working, contested bool, w int) []string {
	cited := func(lead, words string, origin rulebook.Origin, in ink) []string {
		cite := s.faint(origin.Cite())
		lines := hang(lead, words, w-width(cite)-1, in)
		lines[0] = spread(lines[0], cite, w)
		return lines
	}
	lines := cited("", capital(k.Heading(contested)), k.Origin, s.accent)
	var dice []string
	for _, face := range k.Dice {
		dice = append(dice, s.strong(fmt.Sprintf("[%d]", face)))
	}
	lines = append(lines, led(s.label("  Dice"), flow(dice, " ", w-labelWidth))...)
	if k.Card.Rank != 0 {
		lines = append(lines, s.field("  Card", k.Card.String(), w, s.strong)...)
	}
	for _, m := range k.Modifiers {
		lines = append(lines, cited(s.strong(fmt.Sprintf("%*s  ", labelWidth-2, m.Amount())), m.Label, m.Origin, s.plain)...)
	}
	return append(lines, s.field("  Result", k.Reading, w, s.plain)...)
}
