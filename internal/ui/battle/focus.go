package battle

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/ui/dialog"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/pane/tree"
)

func (b *Screen) turnFocus(by int) {
	b.focusOn(b.panes[(slices.Index(b.panes, b.focus)+by+len(b.panes))%len(b.panes)])
}

// focusOn gives a pane the arrow keys. Leaving a unit's history brings back the whole log.
func (b *Screen) focusOn(p kit.Pane) {
	if b.focus == b.log && p != b.log {
		b.log.Narrow("", nil)
	}
	b.focus = p
}

// goBack undoes one thing at a time: the focus, the marks, the filter.
func (b *Screen) goBack() {
	switch {
	case b.focus != b.tree:
		b.focusOn(b.tree)
	case b.tree.HasMarks():
		b.tree.ClearMarks()
	default:
		b.tree.Filter(tree.Filter{})
	}
}

func (b *Screen) selectUnit(id forces.UnitID) {
	b.tree.Select(id)
	if b.focus != b.card && (b.focus == b.log || b.arrangement != onePane) {
		b.focusOn(b.tree)
	}
}

func (b *Screen) selection() dialog.Selection {
	sel := dialog.Selection{Row: b.tree.Selected()}
	if b.tree.HasMarks() {
		sel.Marked = b.number.WithMarked()
	}
	return sel
}
