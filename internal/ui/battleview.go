package ui

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
)

func (b *battle) Draw(s size) []string {
	w := s.inner().w
	strip := len(b.log.Latest(w))
	switch {
	case b.prompt != nil:
		strip = len(b.prompt.Preview(w, s.h >= boxedLogHeight))
	case b.focus == onLog && s.h < boxedLogHeight:
		strip = s.h / 2
	}
	l := arrange(s, panelRows(strip), b.checklist.Rows)
	b.arrangement = l.arrangement
	body := b.panes(l)
	hints, pinned := b.hints(), b.pinnedHints()
	if b.prompt != nil {
		picks := b.prompt.Picks(size{s.w, len(body)}, l.tree.w)
		body = place(body, picks, len(body)-len(picks), 0, s.w)
		body = append(body, b.panel("Preview", l.log, func(size) []string { return b.prompt.Preview(w, s.h >= boxedLogHeight) })...)
		hints, pinned = b.prompt.Hints(), nil
	} else {
		body = append(body, b.log.Draw(l.log, b.focus == onLog)...)
	}
	line := b.entryLine(s.w)
	if b.dialog != nil {
		body = b.overlay(body, b.dialog.Draw(size{s.w, len(body)}), s.w)
		line, hints, pinned = spaces(s.w), b.dialog.Hints(), nil
	}
	if s.h < chromeRows {
		return fill([]string{line}, s)
	}
	return slices.Concat([]string{b.header(s.w)}, body, []string{line, b.footer(hints, pinned, s.w)})
}

func (b *battle) panes(l layout) []string {
	subject := b.tree.Selected()
	if b.prompt != nil && b.prompt.Target() != 0 {
		subject = engine.Node{Unit: b.prompt.Target()}
	}
	b.card.Show(subject)
	draw := func(f focus, s size) []string {
		return b.pane(f).Draw(s, f == b.focus && b.prompt == nil && b.dialog == nil)
	}
	// Hands of cards go at the foot of a pane that can spare half its height.
	withHands := func(f focus, s size) []string {
		hands := b.hands(size{s.w, s.h / 2})
		return slices.Concat(draw(f, size{s.w, s.h - len(hands)}), hands)
	}
	switch l.arrangement {
	case stacked:
		return beside(withHands(onTree, l.tree), slices.Concat(draw(onCard, l.card), draw(onChecklist, l.checklist)))
	case columns:
		return beside(draw(onTree, l.tree), withHands(onCard, l.card), draw(onChecklist, l.checklist))
	}
	return withHands(b.focus%onLog, l.tree)
}

// header says where the game stands, in the fullest wording that fits.
func (b *battle) header(w int) string {
	v, dot := b.view, b.faint(" · ")
	title, turn, phase := b.strong(v.Title), b.plain(fmt.Sprintf("Turn %d", v.Turn)), b.strong(v.Phase.Title())
	kept := b.faint("saved")
	if b.watch != nil {
		kept = b.warn("watching")
	}
	var full, brief []string
	for _, army := range b.armies() {
		name, in := b.side(army.Side)(string(army.Side)), b.spirit(army.Spirit)
		if army.Percent != nil {
			name += in(fmt.Sprintf(" %d%%", *army.Percent))
		}
		full = append(full, name+" "+in(string(army.Spirit)))
		if army.Spirit != engine.Firm {
			name = full[len(full)-1]
		}
		brief = append(brief, name)
	}
	for _, form := range [][2]string{
		{joined(dot, title, b.plain(v.Rules.Name), turn, phase), joined(dot, full...) + "   " + kept},
		{joined(dot, title, b.plain(v.Rules.Name), turn, phase), joined(dot, brief...) + "   " + kept},
		{joined(dot, title, turn, phase), joined(dot, brief...) + "  " + kept},
		{joined(dot, title, turn), joined(dot, brief...) + "  " + kept},
		{joined(dot, turn, phase), joined(dot, brief...)},
	} {
		if width(form[0])+width(form[1])+4 <= w {
			return " " + spread(form[0], form[1], w-2) + " "
		}
	}
	return fit(" "+joined(dot, turn, phase), w)
}

// entryLine is the line being typed, or else what space will do.
func (b *battle) entryLine(w int) string {
	next := func(words string) string { return " " + b.selected(" space ") + " " + b.strong(words) }
	switch {
	case b.prompt != nil:
		return fit(" "+b.prompt.Line(w-1), w)
	case b.number != "" && b.numbered() == 0:
		return fit(" "+b.accent("unit ")+b.strong(b.number)+b.selected(" ")+b.faint(unless(b.tree.Continues(b.number), " no such unit")), w)
	case b.watch != nil && b.watch.over():
		return fit(" "+b.strong("That is the end of the battle. p saves it to play on; q quits."), w)
	case b.watch != nil:
		progress := b.faint(fmt.Sprintf("%d of %d ", b.watch.at, len(b.watch.steps)))
		return spread(next("next entry: ")+b.plain(b.watch.steps[b.watch.at].Line), progress, w)
	}
	line := next(capital(b.next().Text))
	if o, _ := b.due(); o.Optional {
		verb := endPhase
		if b.mayPursue() && b.knows(hold) {
			verb = hold
		}
		a, _ := b.bound(b.keyFor(verb))
		line += b.faint("   or ") + b.hint(a.hint())
	}
	return fit(line, w)
}
