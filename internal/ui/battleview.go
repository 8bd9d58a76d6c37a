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
		if a, named := b.keys.named(b.prompt.Text()); named {
			preview = wrap(fmt.Sprintf("%s. The key %s does this too.", a.help, a.hint().key), w, b.plain)
		}
		strip = len(preview)
	case b.focus == b.log && s.h < boxedLogHeight:
		strip = s.h / 2
	}
	l := b.arrange(s, panelRows(strip))
	b.arrangement, b.zones = l.arrangement, nil
	body, underTree := b.drawPanes(l)
	stripTop := headerRows + len(body)
	hints, pinned := b.hints(), b.pinnedHints()
	if p := b.prompt; p != nil {
		if picks := p.Picks(size{s.w, len(body)}, l.columns[0][0].size.w); len(picks) > 0 {
			top := len(body) - len(picks)
			if top >= underTree { // a card is chosen by looking at the hand
				top -= underTree
			}
			body = place(body, picks, top, 0, s.w)
			b.zones = append(b.zones, zone{0, headerRows + top, size{width(picks[0]), len(picks)}, p.Click, p.choose})
		}
		body = append(body, b.panel("Preview", l.strip, func(room size) []string { return p.Scrolled(preview, room.h) })...)
		b.zones = append(b.zones, zone{0, stripTop, l.strip, nil, p.ScrollPreview})
		hints, pinned = p.Hints(), []hint{rulesHint, helpHint}
	} else {
		body = append(body, b.log.Draw(l.strip, b.focus == b.log)...)
		b.zones = append(b.zones, b.paneZone(b.log, 0, stripTop, l.strip))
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

// drawPanes draws the body, and says how many rows at its bottom left are hands of cards.
func (b *battle) drawPanes(l layout) (body []string, underTree int) {
	subject := b.tree.Selected()
	if b.prompt != nil && !b.prompt.looking && b.prompt.Target() != 0 {
		subject = view.Node{Unit: b.prompt.Target()}
	}
	b.card.Show(subject)
	var drawn [][]string
	x := 0
	for _, column := range l.columns {
		var lines []string
		for _, at := range column {
			var cards []string
			if at.hands {
				cards = hands(b.session, b.tree.Selected().Side, size{at.size.w, at.size.h / 2})
			}
			if x == 0 {
				underTree = len(cards)
			}
			room, focused := size{at.size.w, at.size.h - len(cards)}, at.pane == b.focus && b.prompt == nil && b.dialog == nil
			b.zones = append(b.zones, b.paneZone(at.pane, x, headerRows+len(lines), room))
			lines = slices.Concat(lines, at.pane.Draw(room, focused), cards)
		}
		drawn, x = append(drawn, lines), x+column[0].size.w
	}
	return beside(drawn...), underTree
}
