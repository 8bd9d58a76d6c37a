package battle

import (
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/pane/hand"
	"s7tui/internal/ui/seated"
)

// arrangement is how the panes share the screen.
type arrangement int

const (
	onePane   arrangement = iota
	stacked               // the tree beside the card and the checklist
	columns               // all three side by side
	besideMap             // the tree and the card beside the map and the checklist
	wholeMap
)

// The sizes at which the layout changes.
const (
	stackedWidth, stackedHeight     = 72, 18
	columnsWidth                    = 116
	mapBesideHeight, mapColumnWidth = 30, 170
	mapAndLogHeight                 = 38 // below this, the log gives its box up to the map
	boxedLogHeight                  = 30
	headerRows                      = 1
	chromeRows                      = 3 // header, entry line and footer
	usualStrip                      = 2
	leastRoster                     = 12 // ten rows and their border
	leastCard, usualCard            = 6, 10
)

// slot is a pane's place in a column.
type slot struct {
	pane  kit.Pane
	size  kit.Size
	hands bool // hands of cards go at its foot, if it can spare half its height
}

// layout is where everything goes.
type layout struct {
	arrangement arrangement
	columns     [][]slot // from the left, and each from the top
	strip       kit.Size // under them all: the log, or the preview of a line
}

func arrangementFor(s kit.Size) arrangement {
	switch {
	case s.W < stackedWidth || s.H < stackedHeight:
		return onePane
	case s.W < columnsWidth:
		return stacked
	}
	return columns
}

// arrange shares out a screen. The strip gets the rows it needs while the panes above keep a few.
func (b *Screen) arrange(s kit.Size, stripRows int) layout {
	l := layout{arrangement: arrangementFor(s)}
	body := max(s.H-chromeRows, 0)
	usual := min(usualStrip, body/3)
	switch {
	case b.mapFills():
		l.arrangement = wholeMap
		usual = max(usual, body/8)
	case b.mapBeside():
		l.arrangement, usual = besideMap, body/8
		if b.roomyStrip() {
			usual = max(kit.LeastBoxedPanel, body/5)
		}
	case s.H >= boxedLogHeight:
		usual = body * 3 / 10
	}
	l.strip = kit.Size{W: s.W, H: max(usual, min(stripRows, body*2/3))}
	h := body - l.strip.H
	switch l.arrangement {
	case onePane:
		l.columns = [][]slot{{{b.onlyPane(), kit.Size{W: s.W, H: h}, true}}}
	case stacked:
		left := s.W * 19 / 40
		right := s.W - left
		least, wanted := b.checklist.Rows(right)
		rows := min(max(least, min(wanted, h-usualCard), h/3), max(h-leastCard, h/2))
		l.columns = [][]slot{
			{{b.tree, kit.Size{W: left, H: h}, true}},
			{{b.card, kit.Size{W: right, H: h - rows}, false}, {b.checklist, kit.Size{W: right, H: rows}, false}},
		}
	case columns:
		left, right := s.W*7/20, s.W*11/40
		l.columns = [][]slot{
			{{b.tree, kit.Size{W: left, H: h}, false}},
			{{b.card, kit.Size{W: s.W - left - right, H: h}, true}},
			{{b.checklist, kit.Size{W: right, H: h}, false}},
		}
	case besideMap:
		l.columns = b.roundMap(kit.Size{W: s.W, H: h})
	case wholeMap:
		l.columns = [][]slot{{{b.plan, kit.Size{W: s.W, H: h}, false}}}
	}
	return l
}

// roomyStrip reports whether the strip has a box, and rows to spare, even for a short result.
func (b *Screen) roomyStrip() bool {
	return b.size.H >= boxedLogHeight && !b.mapFills() && (!b.mapBeside() || b.size.H >= mapAndLogHeight)
}

// roundMap sets the other panes about the map. The card has a column of its own only on a very wide screen.
func (b *Screen) roundMap(s kit.Size) [][]slot {
	const side = 42
	if s.W >= mapColumnWidth {
		least, wanted := b.checklist.Rows(side)
		rows := min(max(least, min(wanted, s.H/3)), s.H/2)
		return [][]slot{
			{{b.tree, kit.Size{W: side, H: s.H}, true}},
			{{b.plan, kit.Size{W: s.W - 2*side, H: s.H}, false}},
			{{b.card, kit.Size{W: side, H: s.H - rows}, false}, {b.checklist, kit.Size{W: side, H: rows}, false}},
		}
	}
	// The checklist's rows are fixed, or the map would change its scale with the phase.
	const checklistRows = 6
	rows := min(checklistRows, s.H/3)
	return [][]slot{
		{{b.tree, kit.Size{W: side, H: s.H - s.H/2}, false}, {b.card, kit.Size{W: side, H: s.H / 2}, true}},
		{{b.plan, kit.Size{W: s.W - side, H: s.H - rows}, false}, {b.checklist, kit.Size{W: s.W - side, H: rows}, false}},
	}
}

// resultRows is how many lines a result may take and still leave the roster its rows.
func (b *Screen) resultRows(s kit.Size) int {
	spare := s.H - chromeRows - leastRoster
	if spare >= kit.LeastBoxedPanel {
		spare = max(spare-2, kit.LeastBoxedPanel-1)
	}
	return max(min(spare, s.H/3+1), seated.BriefEntry)
}

// handRows is how much of a pane's height hands of cards may take. Under the roster, they give way to a long result. Height is that of
// the panes and the strip together.
func (b *Screen) handRows(h, height int, underRoster bool) int {
	switch {
	case !underRoster || b.arrangement != stacked:
		return h / 2
	case b.line == nil && b.log.Told().Entry > 0 && h-hand.Rows < leastRoster && height-usualStrip-hand.Rows >= leastRoster:
		return 0
	}
	return min(h/2, max(h-leastRoster, hand.Rows))
}

// onlyPane is the one to show when there is room for no more.
func (b *Screen) onlyPane() kit.Pane {
	switch {
	case b.line != nil && b.line.Browsing:
		return b.card
	case b.focus == b.log || b.focus == b.plan:
		return b.tree
	}
	return b.focus
}
