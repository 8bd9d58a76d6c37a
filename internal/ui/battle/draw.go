package battle

import (
	"fmt"
	"slices"

	"s7tui/internal/ui/dialog"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/mapdraw"
	"s7tui/internal/ui/pane/hand"
	"s7tui/internal/view"
)

// Draw sets out the header, panes, strip, entry line and footer, and any dialog over them.
func (b *Screen) Draw(s kit.Size) []string {
	b.size = s
	b.followOnMap()
	w := s.Inner().W
	b.log.Most = b.resultRows(s)
	strip := len(b.log.Latest(kit.Size{W: w, H: b.log.Most}))
	var preview []string
	switch {
	case b.line != nil:
		preview = b.line.Preview(kit.Size{W: w, H: b.log.Most}, b.roomyStrip())
		if a, named := b.keys.named(b.line.Text()); named {
			preview = kit.Wrap(fmt.Sprintf("%s. The key %s does this too.", a.help, a.hint().Key), w, b.Plain)
		}
		strip = len(preview)
	case b.focus == b.log && !b.roomyStrip():
		strip = s.H / 2
	}
	l := b.arrange(s, kit.PanelRows(strip))
	b.arrangement, b.zones = l.arrangement, nil
	picks, picksAt := b.drawPicks(l, s.W)
	body, underTree := b.drawPanes(l)
	stripTop := headerRows + len(body)
	hints, pinned := b.hints(), b.pinnedHints()
	if p := b.line; p != nil {
		if len(picks) > 0 {
			top := picksAt.Y
			if top >= underTree && top+len(picks) == len(body) { // a card is chosen by looking at the hand
				top -= underTree
			}
			body = kit.Place(body, picks, top, picksAt.X, s.W)
			b.zones = append(b.zones, kit.Zone{X: picksAt.X, Y: headerRows + top, Size: kit.Size{W: kit.Width(picks[0]), H: len(picks)}, Click: p.Click, Wheel: p.Choose})
		}
		body = append(body, b.Panel("Preview", l.strip, func(room kit.Size) []string { return p.Scrolled(preview, room.H) })...)
		b.zones = append(b.zones, kit.Zone{X: 0, Y: stripTop, Size: l.strip, Click: nil, Wheel: p.ScrollPreview})
		hints, pinned = p.Hints(), []kit.Hint{kit.RulesHint, kit.HelpHint}
		if b.aiming() {
			hints, pinned = b.aimHints(), pinned[1:]
		}
	} else {
		body = append(body, b.log.Draw(l.strip, b.focus == b.log)...)
		b.zones = append(b.zones, b.paneZone(b.log, 0, stripTop, l.strip))
	}
	line := b.nextLine(s.W)
	if b.dialog != nil {
		room := kit.Size{W: s.W, H: len(body)}
		drawn := b.dialog.Draw(room)
		body, b.zones = b.Overlay(body, drawn, s.W), kit.DialogZones(b.dialog, drawn, headerRows, room, b.fromDialog)
		hints, pinned = b.dialog.Hints(), nil
		if _, spaceWorks := b.dialog.(dialog.Recap); !spaceWorks {
			line = kit.Spaces(s.W)
		}
	}
	if s.H < chromeRows {
		return kit.Fill([]string{line}, s)
	}
	return slices.Concat([]string{b.header(s.W)}, body, []string{line, b.Footer(hints, pinned, s.W)})
}

// drawPicks draws any pick list, says where in the body it goes, and keeps the map's labels from under it.
func (b *Screen) drawPicks(l layout, w int) (picks []string, at mapdraw.Cell) {
	room, mapAt := kit.Size{W: w}, mapdraw.Cell{}
	for _, s := range l.columns[0] {
		room.H += s.size.H
	}
	switch {
	case b.line == nil || b.aiming():
	case l.arrangement == wholeMap:
		picks, at = b.mapPicks(room)
	default:
		tree := l.columns[0][0].size
		if l.arrangement == besideMap {
			room.H = tree.H // a target's card may be under it
		}
		picks = b.line.Picks(room, tree.W)
		at.Y, mapAt.X = room.H-len(picks), tree.W
	}
	if b.plan != nil {
		b.plan.Covered = mapdraw.Rect{}
		if len(picks) > 0 {
			b.plan.Covered = mapdraw.Rect{Cell: at.Minus(mapAt), Size: kit.Size{W: kit.Width(picks[0]), H: len(picks)}}
		}
	}
	return picks, at
}

// drawPanes draws the body, and says how many rows at its bottom left are hands of cards.
func (b *Screen) drawPanes(l layout) (body []string, underTree int) {
	subject := b.tree.Selected()
	if b.line != nil && !b.line.Browsing && b.line.Target() != 0 {
		subject = view.Node{Unit: b.line.Target()}
	}
	b.card.Show(subject)
	var drawn [][]string
	x := 0
	for _, column := range l.columns {
		var lines []string
		for _, at := range column {
			var cards []string
			if at.hands {
				cards = hand.Draw(b.Session, b.tree.Selected().Side, kit.Size{W: at.size.W, H: b.handRows(at.size.H, at.size.H+l.strip.H, x == 0)})
			}
			if x == 0 {
				underTree = len(cards)
			}
			room, focused := kit.Size{W: at.size.W, H: at.size.H - len(cards)}, at.pane == b.focus && b.line == nil && b.dialog == nil
			if at.pane == b.card {
				above := b.drawActor(room)
				lines, room.H = append(lines, above...), room.H-len(above)
			}
			b.zones = append(b.zones, b.paneZone(at.pane, x, headerRows+len(lines), room))
			lines = slices.Concat(lines, at.pane.Draw(room, focused), cards)
		}
		drawn, x = append(drawn, lines), x+column[0].size.W
	}
	return kit.Beside(drawn...), underTree
}

// drawActor draws the card of the unit that a line is for, above its target's, if there is room for both.
func (b *Screen) drawActor(room kit.Size) []string {
	if b.line == nil || b.line.Browsing || room.H < 2*usualCard {
		return nil
	}
	actor := b.line.Actor()
	if actor == 0 || actor == b.card.Showing().Unit {
		return nil
	}
	b.actor.Show(view.Node{Unit: actor})
	return b.actor.Draw(kit.Size{W: room.W, H: room.H / 2}, false)
}
