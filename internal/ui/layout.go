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

// layout is the size of each pane.
type layout struct {
	arrangement
	tree, card, checklist, log size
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

// arrange shares out a screen. The log gets the rows it needs while the panes above keep a few, and a stacked
// checklist gets those that checklistRows asks for at its width.
func arrange(s size, logRows int, checklistRows func(w int) (least, wanted int)) layout {
	l := layout{arrangement: arrangementFor(s)}
	body := max(s.h-chromeRows, 0)
	usual := min(2, body/3)
	if s.h >= boxedLogHeight {
		usual = body * 3 / 10
	}
	l.log = size{s.w, max(usual, min(logRows, body*2/3))}
	h := body - l.log.h
	switch l.arrangement {
	case onePane:
		l.tree, l.card, l.checklist = size{s.w, h}, size{s.w, h}, size{s.w, h}
	case stacked:
		l.tree = size{s.w * 19 / 40, h}
		right := s.w - l.tree.w
		least, wanted := checklistRows(right)
		rows := min(max(least, min(wanted, h-usualCard), h/3), max(h-leastCard, h/2))
		l.card, l.checklist = size{right, h - rows}, size{right, rows}
	case columns:
		l.tree, l.checklist = size{s.w * 7 / 20, h}, size{s.w * 11 / 40, h}
		l.card = size{s.w - l.tree.w - l.checklist.w, h}
	}
	return l
}

// leastBoxedPanel is the height from which the strip under the panes has a border.
const leastBoxedPanel = 8

// panelRows is the height of the strip that holds some lines.
func panelRows(lines int) int {
	if lines >= leastBoxedPanel {
		return lines + 2
	}
	return lines
}
