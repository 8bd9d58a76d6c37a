package ui

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/library"
	"s7tui/internal/reference"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
)

// workingsOf opens an entry to show how each of its numbers was reached.
func workingsOf(s *session, entry int) dialog {
	e := s.game.Entry(s.seat, entry)
	title := fmt.Sprintf("turn %d · %s", e.Turn, s.view.Rules.Phase(e.Phase).Title())
	title = text.Capital(onlyIf(!s.seat.Player, fmt.Sprintf("#%d · ", e.N)) + title)
	help := explanation{
		title: "The workings",
		words: "How a result was reached: the dice, each modifier, and the table's reading. Ctrl+r there looks them up in the rules.",
	}
	r := newReader(s.theme, title, func(w int) []string {
		head := slices.Concat(wrap(marks(e)+e.Passages, w, s.strong), s.warnings(e.Warnings, w), s.field("Typed", e.Line, w, s.plain))
		if e.Ruling {
			head = append(head, s.field("Ruling", "the referee's own decision", w, s.warn)...)
		}
		sections := [][]string{head}
		for _, working := range e.Workings {
			sections = append(sections, drawWorking(s, working, engine.Contested(e.Workings), w))
		}
		if len(e.Workings) == 0 {
			sections = append(sections, wrap("No dice or modifiers "+onlyIf(s.seat.Player, "that this seat may see ")+"came into it."+
				onlyIf(atTable(s.seat), " Each side's own seat (S) shows its rolls."), w, s.faint))
		}
		return spaced(sections)
	})
	r.help = help
	return workingsReader{r, reference.Subject{Line: e.Line, Workings: e.Workings}}
}

type workingsReader struct {
	*reader
	subject reference.Subject
}

func (r workingsReader) Hints() []hint { return append(r.reader.Hints(), rulesHint) }

func (r workingsReader) Subject() reference.Subject { return r.subject }

func (workingsReader) LessonWindow() library.Window { return library.WorkingsWindow }

func drawWorking(s *session, k engine.Working, contested bool, w int) []string {
	cited := func(lead, words string, origin rulebook.Origin, in ink) []string {
		cite := s.faint(origin.Cite())
		lines := hang(lead, words, w-width(cite)-1, in)
		lines[0] = spread(lines[0], cite, w)
		return lines
	}
	lines := cited("", text.Capital(k.Heading(contested)), k.Origin, s.accent)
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
