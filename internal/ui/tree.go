package ui

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/view"
)

// tree is the order of battle.
type tree struct {
	*session
	cursor
	nodes   []view.Node
	fetched int         // the view's Roster when nodes came from it
	roster  int         // counts changes to nodes, which few entries make
	rows    []view.Node // the nodes that are not filtered out or folded away
	folded  map[view.Node]bool
	filter  filter
	guest   engine.UnitID // shown in spite of the filter, because it was asked for
	marked  []string      // the numbers of the units gathered for the next entry
	changes int           // counts changes to folded, filter and guest
	marks   int           // counts changes to marked
	listed  [2]int
	typed   memo[int, []string]
	drawn   memo[look, []string]
}

func newTree(s *session) *tree {
	t := &tree{session: s, folded: map[view.Node]bool{}}
	t.at = max(slices.IndexFunc(t.list(), func(n view.Node) bool { return n.Unit != 0 && (s.seat.Side == "" || n.Side == s.seat.Side) }), 0)
	return t
}

func (t *tree) all() []view.Node {
	if t.nodes == nil || t.fetched != t.view.Roster {
		t.fetched = t.view.Roster
		if nodes := t.view.Tree(); !slices.Equal(nodes, t.nodes) {
			t.nodes = nodes
			t.roster++
		}
	}
	return t.nodes
}

// list returns the rows, keeping the cursor on the same one when they change.
func (t *tree) list() []view.Node {
	room := len(t.all())
	now := [2]int{t.roster, t.changes}
	if t.filter.keeps != nil {
		now[0] += t.edition
	}
	if t.rows != nil && t.listed == now {
		return t.rows
	}
	var was view.Node
	if t.at < len(t.rows) {
		was = t.rows[t.at]
	}
	t.rows, t.listed = make([]view.Node, 0, room), now
	below := far
	for _, n := range t.passing() {
		if n.Depth > below {
			continue
		}
		below = far
		if n.Unit == 0 && t.folded[n] {
			below = n.Depth
		}
		if n == was {
			t.at = len(t.rows)
		}
		t.rows = append(t.rows, n)
	}
	t.move(0, len(t.rows))
	return t.rows
}

// Selected is the row under the cursor.
func (t *tree) Selected() view.Node {
	if rows := t.list(); len(rows) > 0 {
		return rows[t.at]
	}
	return view.Node{}
}

func (t *tree) Move(by int) { t.move(by, len(t.list())) }

// Click selects a row of those showing. On the command already selected, it folds or unfolds.
func (t *tree) Click(row int) event {
	if was := t.Selected(); t.click(row) && was.Unit == 0 && was == t.Selected() {
		t.setFolded(was, !t.folded[was])
	}
	return nil
}

func (t *tree) mark(numbers []string) {
	t.marked = numbers
	t.marks++
}

// ClearMarks leaves no units gathered for the next entry.
func (t *tree) ClearMarks() { t.mark(nil) }

// HasMarks reports whether any units are gathered for the next entry.
func (t *tree) HasMarks() bool { return len(t.marked) > 0 }

// Select puts the cursor on a unit, unfolding the commands above it.
func (t *tree) Select(id engine.UnitID) {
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
		t.guest = id
		t.changes++
	}
	t.at = slices.IndexFunc(t.list(), is)
}

func (t *tree) setFolded(n view.Node, folded bool) {
	if t.folded[n] != folded {
		t.folded[n] = folded
		t.changes++
	}
}

// Fold closes the selected command, or else goes up to the one above.
func (t *tree) Fold() {
	n := t.Selected()
	if n.Unit == 0 && !t.folded[n] {
		t.setFolded(n, true)
		return
	}
	for t.at > 0 && n.Depth > 0 && t.rows[t.at].Depth >= n.Depth {
		t.at--
	}
}

// Unfold opens the selected command.
func (t *tree) Unfold() { t.setFolded(t.Selected(), false) }

func (t *tree) Help() string {
	return "You are in the order of battle: each side's commands and units, with strength and formation. Move or type a number to see a unit's card."
}
