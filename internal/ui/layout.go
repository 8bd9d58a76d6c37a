package ui

// arrangement is how the panes share the screen.
type arrangement int

const (
	onePane arrangement = iota
	stacked             // the tree beside the card and the checklist
	columns             // all three side by side
)

// The sizes at which the layout changes.
const (
	stackedWidth, stackedHeight = 72, 18
	columnsWidth                = 116
	boxedLogHeight              = 30
	headerRows                  = 1
	chromeRows                  = 3 // header, entry line and footer
	leastCard, usualCard        = 6, 10
)

// slot is a pane's place in a column.
type slot struct {
	pane  pane
	size  size
	hands bool // hands of cards go at its foot, if it can spare half its height
}

// layout is where everything goes.
type layout struct {
	arrangement arrangement
	columns     [][]slot // from the left, and each from the top
	strip       size     // under them all: the log, or the preview of a line
}

func arrangementFor(s size) arrangement {
	switch {
	case s.w < stackedWidth || s.h < stackedHeight:
		return onePane
	case s.w < columnsWidth:
		return stacked
	}
	return columns
}

// arrange shares out a screen. The strip gets the rows it needs while the panes above keep a few.
func (b *battle) arrange(s size, stripRows int) layout {
	l := layout{arrangement: arrangementFor(s)}
	body := max(s.h-chromeRows, 0)
	usual := min(2, body/3)
	if s.h >= boxedLogHeight {
		usual = body * 3 / 10
	}
	l.strip = size{s.w, max(usual, min(stripRows, body*2/3))}
	h := body - l.strip.h
	switch l.arrangement {
	case onePane:
		l.columns = [][]slot{{{b.onlyPane(), size{s.w, h}, true}}}
	case stacked:
		left := s.w * 19 / 40
		right := s.w - left
		least, wanted := b.checklist.Rows(right)
		rows := min(max(least, min(wanted, h-usualCard), h/3), max(h-leastCard, h/2))
		l.columns = [][]slot{
			{{b.tree, size{left, h}, true}},
			{{b.card, size{right, h - rows}, false}, {b.checklist, size{right, rows}, false}},
		}
	case columns:
		left, right := s.w*7/20, s.w*11/40
		l.columns = [][]slot{
			{{b.tree, size{left, h}, false}},
			{{b.card, size{s.w - left - right, h}, true}},
			{{b.checklist, size{right, h}, false}},
		}
	}
	return l
}

// onlyPane is the one to show when there is room for no more.
func (b *battle) onlyPane() pane {
	switch {
	case b.prompt != nil && b.prompt.looking:
		return b.card
	case b.focus == b.log:
		return b.tree
	}
	return b.focus
}
