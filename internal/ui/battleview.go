package ui

import (
	"fmt"
	"slices"

	"s7tui/internal/view"
)

func (b *battle) Draw(s size) []string {
	w := s.inner().w
	strip := len(b.log.Latest(w))
	var preview []string
	switch {
	case b.prompt != nil:
		preview = b.prompt.Preview(w, s.h >= boxedLogHeight)
		if a, named := b.namedAction(); named {
			preview = wrap(fmt.Sprintf("%s. The key %s does this too.", a.help, a.hint().key), w, b.plain)
		}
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
		subject = view.Node{Unit: b.prompt.Target()}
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
		return fit(" "+b.strong("That is the end of the battle. p saves it to play on; q leaves."), w)
	case b.watch != nil:
		progress := b.faint(fmt.Sprintf("%d of %d ", b.watch.at, len(b.watch.steps)))
		return spread(next("next entry: ")+b.plain(b.watch.steps[b.watch.at].Line), progress, w)
	}
	line := next(b.nextWords())
	if o, _ := b.due(); o.Optional || len(b.errands()) > 0 {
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

// nextWords says what space will do.
func (b *battle) nextWords() string {
	step := b.next()
	if n := len(b.errands()); n > 0 {
		return fmt.Sprintf("Carry out the solo opponent's orders: %d to enter", n)
	}
	if b.view.Others(step) {
		return "Back to the table seat · " + capital(step.Text)
	}
	if side := b.game.NeedsSeat(b.seat, step.Line); side != "" {
		return fmt.Sprintf("%s, at the %s seat", capital(step.Text), side)
	}
	return capital(step.Text)
}
