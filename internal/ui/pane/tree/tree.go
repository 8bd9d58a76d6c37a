// Package tree is the order of battle: its rows, folds and filters, and choosing units by number or by marks.
package tree

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/seated"
	"s7tui/internal/view"
)

// Pane is the order of battle.
type Pane struct {
	*seated.Session
	kit.Cursor
	nodes   []view.Node
	fetched int         // the view's Roster when nodes came from it
	roster  int         // counts changes to nodes, which few entries make
	rows    []view.Node // the nodes that are not filtered out or folded away
	folded  map[view.Node]bool
	filter  Filter
	exempt  forces.UnitID    // shown in spite of the filter, because it was asked for
	general forces.GeneralID // likewise
	marked  []string         // the numbers of the units gathered for the next entry
	changes int              // counts changes to folded, filter and guest
	marks   int              // counts changes to marked
	listed  [2]int
	typed   kit.Memo[int, []string]
	drawn   kit.Memo[kit.DrawKey, []string]
}

// New makes the pane, with the seat's first unit selected.
func New(s *seated.Session) *Pane {
	t := &Pane{Session: s, folded: map[view.Node]bool{}}
	t.At = max(slices.IndexFunc(t.list(), func(n view.Node) bool { return n.Unit != 0 && (s.Seat.Side == "" || n.Side == s.Seat.Side) }), 0)
	return t
}

func (t *Pane) all() []view.Node {
	if t.nodes == nil || t.fetched != t.View.Roster {
		t.fetched = t.View.Roster
		if nodes := t.View.Tree(); !slices.Equal(nodes, t.nodes) {
			t.nodes = nodes
			t.roster++
		}
	}
	return t.nodes
}

// list returns the rows, keeping the cursor on the same one when they change.
func (t *Pane) list() []view.Node {
	room := len(t.all())
	now := [2]int{t.roster, t.changes}
	if t.filter.keeps != nil || t.filter.generals {
		now[0] += t.Edition
	}
	if t.rows != nil && t.listed == now {
		return t.rows
	}
	var was view.Node
	if t.At < len(t.rows) {
		was = t.rows[t.At]
	}
	t.rows, t.listed = make([]view.Node, 0, room), now
	below := kit.AllRows
	for _, n := range t.unfiltered() {
		if n.Depth > below {
			continue
		}
		below = kit.AllRows
		if n.Unit == 0 && t.folded[n] {
			below = n.Depth
		}
		if n == was {
			t.At = len(t.rows)
		}
		t.rows = append(t.rows, n)
	}
	t.MoveWithin(0, len(t.rows))
	return t.rows
}

// Selected is the row under the cursor.
func (t *Pane) Selected() view.Node {
	if rows := t.list(); len(rows) > 0 {
		return rows[t.At]
	}
	return view.Node{}
}

// Move takes the cursor down by some rows.
func (t *Pane) Move(by int) { t.MoveWithin(by, len(t.list())) }

// Click selects a row of those showing. On the command already selected, it folds or unfolds.
func (t *Pane) Click(row int) kit.Event {
	if was := t.Selected(); t.ClickRow(row) && was.IsCommand() && was == t.Selected() {
		t.setFolded(was, !t.folded[was])
	}
	return nil
}

func (t *Pane) mark(numbers []string) {
	t.marked = numbers
	t.marks++
}

// ClearMarks leaves no units gathered for the next entry.
func (t *Pane) ClearMarks() { t.mark(nil) }

// HasMarks reports whether any units are gathered for the next entry.
func (t *Pane) HasMarks() bool { return len(t.marked) > 0 }

// Select puts the cursor on a unit, unfolding the commands above it.
func (t *Pane) Select(id forces.UnitID) {
	is := func(n view.Node) bool { return n.Unit == id }
	all := t.all()
	i := slices.IndexFunc(all, is)
	if id == 0 || i < 0 {
		return
	}
	for depth := all[i].Depth; i >= 0 && len(t.folded) > 0; i-- {
		if all[i].Depth < depth {
			depth = all[i].Depth
			t.setFolded(all[i], false)
		}
	}
	if !slices.ContainsFunc(t.list(), is) {
		t.exempt = id
		t.changes++
	}
	t.At = slices.IndexFunc(t.list(), is)
}

// SelectCommand puts the cursor on a command, if its row is showing.
func (t *Pane) SelectCommand(id forces.BrigadeID) {
	if i := slices.IndexFunc(t.list(), func(n view.Node) bool { return n.IsCommand() && n.Brigade == id }); i >= 0 {
		t.At = i
	}
}

func (t *Pane) setFolded(n view.Node, folded bool) {
	if t.folded[n] != folded {
		t.folded[n] = folded
		t.changes++
	}
}

// Fold closes the selected command, or else goes up to the one above.
func (t *Pane) Fold() {
	n := t.Selected()
	if n.IsCommand() && !t.folded[n] {
		t.setFolded(n, true)
		return
	}
	t.SelectAbove()
}

// SelectAbove goes up to the command that the selection is part of.
func (t *Pane) SelectAbove() {
	for n := t.Selected(); t.At > 0 && n.Depth > 0 && t.rows[t.At].Depth >= n.Depth; {
		t.At--
	}
}

// Unfold opens the selected command.
func (t *Pane) Unfold() { t.setFolded(t.Selected(), false) }

// Help says what the pane is.
func (t *Pane) Help() string {
	return "You are in the order of battle: each side's commands and units, with strength and formation. Move or type a number to see a unit's card."
}
