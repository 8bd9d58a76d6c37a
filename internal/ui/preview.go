package ui

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/text"
)

// Preview says what the line would do, or what is wrong with it. With room to spare, odds are a chart.
func (p *prompt) Preview(w int, roomy bool) []string {
	line := p.input.Value()
	var lines []string
	if p.refusal != nil {
		lines = p.problem(p.refusal, w)
	}
	if p.ask != nil {
		return slices.Concat(wrap(line, w, p.faint), hang(p.accent("» "), p.ask.question(), w, p.strong), lines)
	}
	if lines != nil {
		return lines
	}
	if side := p.game.NeedsSeat(p.seat, line); side != "" {
		return wrap(fmt.Sprintf("The rest is the %s side's secret. Enter takes this line to its seat.", side), w, p.strong)
	}
	choice, picking := p.pick()
	t := p.shown()
	switch {
	case t.err == nil:
		return p.forecast(t, w, roomy)
	case p.undecided() && len(p.offered().Choices) > 1 && !t.incomplete():
		return wrap(fmt.Sprintf("More than one choice fits %q. Type more of it, or choose with ↓.", p.begun()), w, p.plain)
	case !t.incomplete():
		return p.problem(t.err, w)
	case p.unable != nil && strings.HasPrefix(line, p.opening):
		return p.problem(p.unable, w)
	case strings.TrimSpace(line) == "" || !p.asTyped().incomplete():
		return wrap(joined(": ", choice.Text, choice.Note), w, p.plain)
	}
	if !picking {
		return wrap(text.Capital(t.err.Error()), w, p.plain)
	}
	return slices.Concat(wrap("Pick or type "+p.offered().Want+".", w, p.plain), wrap(joined(": ", choice.Text, choice.Note), w, p.faint))
}

// Scrolled is as much of a preview as fits, and how to see the rest.
func (p *prompt) Scrolled(lines []string, h int) []string {
	if len(lines) <= h || h < 2 {
		lines, _ = p.preview.show(lines, h)
		return lines
	}
	lines, foot := p.preview.show(lines, h-1)
	return append(slices.Clone(lines), p.accent(foot+": pgup, pgdn"))
}

func (p *prompt) problem(err error, w int) []string {
	lines := hang(p.bad("✗ "), text.Capital(err.Error()), w, p.bad)
	if forceable(err) && !p.seat.Player {
		lines = append(lines, hang("  ", "The referee can overrule this: end the line with force.", w, p.faint)...)
	}
	return lines
}

func (p *prompt) forecast(t trial, w int, roomy bool) (lines []string) {
	if t.Text != "" {
		lines = wrap(t.Text, w, p.plain)
	}
	// In a contest, each unit's modifiers are set out under its number.
	var units []engine.UnitID
	pieces := map[engine.UnitID][]string{}
	for _, m := range t.Modifiers {
		if pieces[m.Unit] == nil {
			units = append(units, m.Unit)
		}
		pieces[m.Unit] = append(pieces[m.Unit], p.plain(m.Label)+" "+p.strong(m.Amount()))
	}
	for _, id := range units {
		lead := p.label("Modifiers")
		if t.Contested && id != 0 {
			lead = p.label(fmt.Sprintf("For %d", id))
		}
		lines = append(lines, led(lead, flow(pieces[id], p.faint(" · "), w-labelWidth))...)
	}
	lines = append(lines, p.odds(t.Odds, w, roomy)...)
	if t.Odds.Estimate && len(t.Odds.Outcomes) > 1 {
		whom := "an enemy that is"
		if p.seat.Side == "" {
			whom = "units that are"
		}
		lines = append(lines, p.field("", "It is for "+whom+" fresh and ordinary: the truth is secret.", w, p.faint)...)
	}
	if t.Missing != nil {
		lines = append(lines, wrap("Enter asks for the table's own dice or card.", w, p.faint)...)
	}
	return append(lines, p.warnings(t.Warnings, w)...)
}
