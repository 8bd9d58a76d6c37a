package battle

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/ui/dialog"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/pane/tree"
)

func (b *Screen) turnFocus(by int) {
	if b.mapKept() {
		switchMap(b)
		return
	}
	panes := slices.DeleteFunc(slices.Clone(b.panes), func(p kit.Pane) bool { return p == b.plan && !b.mapBeside() })
	b.focusOn(panes[(slices.Index(panes, b.focus)+by+len(panes))%len(panes)])
}

// focusOn gives a pane the arrow keys. Leaving a unit's history brings back the whole log.
func (b *Screen) focusOn(p kit.Pane) {
	if b.focus == b.log && p != b.log {
		b.log.Narrow("", nil)
	}
	b.focus = p
}

// goBack undoes one thing at a time: the map's cursor, the focus, the marks, the filter.
func (b *Screen) goBack() {
	switch {
	case b.plan != nil && b.plan.DropCursor():
	case b.focus == b.plan && b.tree.HasMarks():
		b.tree.ClearMarks()
	case b.focus == b.plan && b.mapChoice == mapAlone:
		b.mapChoice = mapAsUsual
		b.focusOn(b.tree)
	case b.focus != b.tree && (b.focus != b.plan || !b.mapKept()):
		b.focusOn(b.tree)
	case b.tree.HasMarks():
		b.tree.ClearMarks()
	default:
		b.tree.Filter(tree.Filter{})
	}
}

func (b *Screen) selectUnit(id forces.UnitID) {
	b.tree.Select(id)
	if b.focus != b.card && b.focus != b.plan && (b.focus == b.log || b.arrangement != onePane) {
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
