package ui

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
)

func (b *battle) Draw(s size) []string {
	w := s.inner().w
	strip := len(b.log.Latest(w))
	var preview []string
	switch {
	case b.prompt != nil:
		preview = b.prompt.Preview(w, s.h >= boxedLogHeight)
		strip = len(preview)
	case b.focus == onLog && s.h < boxedLogHeight:
		strip = s.h / 2
	}
	l := arrange(s, panelRows(strip), b.checklist.Rows)
	b.arrangement, b.zones = l.arrangement, nil
	body, underTree := b.panes(l)
	stripTop := headerRows + len(body)
	hints, pinned := b.hints(), b.pinnedHints()
	if p := b.prompt; p != nil {
		if picks := p.Picks(size{s.w, len(body)}, l.tree.w); len(picks) > 0 {
			top := len(body) - len(picks)
			if top >= underTree { // a card is chosen by looking at the hand
				top -= underTree
			}
			body = place(body, picks, top, 0, s.w)
			b.zones = append(b.zones, zone{0, headerRows + top, size{width(picks[0]), len(picks)}, p.Click, p.choose})
		}
		body = append(body, b.panel("Preview", l.log, func(room size) []string { return p.Scrolled(preview, room.h) })...)
		b.zones = append(b.zones, zone{0, stripTop, l.log, nil, p.preview.Move})
		hints, pinned = p.Hints(), []hint{rulesHint, helpHint}
	} else {
		body = append(body, b.log.Draw(l.log, b.focus == onLog)...)
		b.zones = append(b.zones, b.paneZone(onLog, 0, stripTop, l.log))
	}
	line := b.entryLine(s.w)
	if b.dialog != nil {
		room := size{s.w, len(body)}
		drawn := b.dialog.Draw(room)
		body, b.zones = b.overlay(body, drawn, s.w), dialogZones(b.dialog, drawn, headerRows, room, b.fromDialog)
		hints, pinned = b.dialog.Hints(), nil
		if _, spaceWorks := b.dialog.(recap); !spaceWorks {
			line = spaces(s.w)
		}
	}
	if s.h < chromeRows {
		return fill([]string{line}, s)
	}
	return slices.Concat([]string{b.header(s.w)}, body, []string{line, b.footer(hints, pinned, s.w)})
}

// panes draws the body, and says how many rows at its bottom left are hands of cards.
func (b *battle) panes(l layout) (body []string, underTree int) {
	subject := b.tree.Selected()
	if b.prompt != nil && !b.prompt.looking && b.prompt.Target() != 0 {
		subject = engine.Node{Unit: b.prompt.Target()}
	}
	b.card.Show(subject)
	draw := func(f focus, x, y int, s size) []string {
		b.zones = append(b.zones, b.paneZone(f, x, headerRows+y, s))
		return b.pane(f).Draw(s, f == b.focus && b.prompt == nil && b.dialog == nil)
	}
	// Hands of cards go at the foot of a pane that can spare half its height.
	withHands := func(f focus, x int, s size) []string {
		hands := b.hands(size{s.w, s.h / 2})
		if x == 0 {
			underTree = len(hands)
		}
		return slices.Concat(draw(f, x, 0, size{s.w, s.h - len(hands)}), hands)
	}
	switch l.arrangement {
	case stacked:
		right := slices.Concat(draw(onCard, l.tree.w, 0, l.card), draw(onChecklist, l.tree.w, l.card.h, l.checklist))
		body = beside(withHands(onTree, 0, l.tree), right)
	case columns:
		body = beside(draw(onTree, 0, 0, l.tree), withHands(onCard, l.tree.w, l.card), draw(onChecklist, l.tree.w+l.card.w, 0, l.checklist))
	case onePane:
		showing := b.focus % onLog
		if b.prompt != nil && b.prompt.looking {
			showing = onCard
		}
		body = withHands(showing, 0, l.tree)
	}
	return body, underTree
}

// header says where the game stands, in the fullest wording that fits.
func (b *battle) header(w int) string {
	v, dot := b.view, b.faint(" · ")
	title, turn, phase := b.strong(v.Title), b.plain(fmt.Sprintf("Turn %d", v.Turn)), b.strong(v.Phase.Title())
	kept := b.faint("saved")
	if b.watch != nil {
		kept = b.warn("watching")
	}
	if b.desk.lesson != nil {
		kept = b.warn("lesson")
	}
	seat := b.selected(" "+seatName(b.seat)+" ") + " "
	if b.desk.phones != nil {
		kept = b.good("phones on") + dot + kept
	}
	if b.unsaved {
		return spread(seat+joined(dot, turn, phase), b.bad("LAST ENTRY NOT SAVED "), w)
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
		{joined(dot, turn, phase), joined(dot, brief...) + "  " + kept},
		{joined(dot, turn, phase), joined(dot, brief...)},
	} {
		if width(seat+form[0]+form[1])+3 <= w {
			return spread(seat+form[0], form[1], w-1) + " "
		}
	}
	return fit(seat+joined(dot, turn, phase), w)
}

// entryLine is the line being typed, or else what space will do.
func (b *battle) entryLine(w int) string {
	next := func(words string) string { return " " + b.selected(" space ") + " " + b.strong(words) }
	switch {
	case b.prompt != nil:
		return fit(" "+b.prompt.Line(w-1), w)
	case len(b.tree.marked) > 0:
		return fit(" "+b.accent("units ")+b.strong(b.gathered())+b.faint("   + marks another, an entry key takes them all, esc clears"), w)
	case b.number != "" && b.numbered() == 0:
		return fit(" "+b.accent("unit ")+b.strong(b.number)+b.selected(" ")+b.faint(unless(b.tree.Continues(b.number), " no such unit")), w)
	case b.watch != nil && b.watch.over():
		return fit(" "+b.strong("That is the end of the battle. p saves it to play on; q quits."), w)
	case b.watch != nil:
		progress := b.faint(fmt.Sprintf("%d of %d ", b.watch.at, len(b.watch.steps)))
		return spread(next("next entry: ")+b.plain(b.watch.steps[b.watch.at].Line), progress, w)
	}
	line := next(b.nextWords())
	if o, _ := b.due(); o.Optional {
		verb := endPhase
		if b.mayPursue() && b.knows(hold) {
			verb = hold
		}
		a, _ := b.bound(b.keyFor(verb))
		line += b.faint("   or ") + b.hint(a.hint())
	}
	if n := len(b.aside); n > 0 {
		waiting := b.hint(hint{"^o", "back to " + b.aside[n-1]}) + " "
		return spread(line, fit(waiting, min(width(waiting), w/2)), w)
	}
	return fit(line, w)
}
