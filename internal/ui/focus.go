package ui

import (
	"slices"

	"s7tui/internal/engine"
)

func (b *battle) turnFocus(by int) {
	b.focusOn(b.panes[(slices.Index(b.panes, b.focus)+by+len(b.panes))%len(b.panes)])
}

// focusOn gives a pane the arrow keys. Leaving a unit's history brings back the whole log.
func (b *battle) focusOn(p pane) {
	if b.focus == b.log && p != b.log {
		b.log.Narrow("", nil)
	}
	b.focus = p
}

// goBack undoes one thing at a time: the focus, the marks, the filter.
func (b *battle) goBack() {
	switch {
	case b.focus != b.tree:
		b.focusOn(b.tree)
	case b.tree.HasMarks():
		b.tree.ClearMarks()
	default:
		b.tree.Filter(filter{})
	}
}

func (b *battle) selectUnit(id engine.UnitID) {
	b.tree.Select(id)
	if b.focus != b.card && (b.focus == b.log || b.arrangement != onePane) {
		b.focusOn(b.tree)
	}
}

func (b *battle) selection() selection {
	sel := selection{row: b.tree.Selected()}
	if b.tree.HasMarks() {
		sel.marked = b.number.WithMarked()
	}
	return sel
}
