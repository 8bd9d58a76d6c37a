package tree

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
	"s7tui/internal/ui/kit"
	"s7tui/internal/view"
)

// Filter narrows the order of battle to a command, or to the units that pass a test. The zero one shows all.
type Filter struct {
	name    string
	command view.Node
	keeps   func(view.Unit) bool
}

// FilterChosen reports the filter that was chosen.
type FilterChosen struct {
	kit.IsEvent
	Filter Filter
}

// FilterMenu lists the filters.
func (t *Pane) FilterMenu() *kit.Menu {
	var items []kit.Item
	add := func(key, summary string, f Filter) {
		items = append(items, kit.Item{Key: key, Name: f.name, Summary: summary, Result: FilterChosen{Filter: f}})
	}
	add("o", "Units that owe a test, a reaction or a melee", Filter{name: "owing", keeps: func(u view.Unit) bool { return u.Owes }})
	add("d", "Units that are disordered", Filter{name: t.View.Rules.Words.Disordered, keeps: func(u view.Unit) bool { return u.Disordered }})
	for _, m := range []rulebook.Morale{rulebook.Routed, rulebook.Shaken} {
		add(string(m[:1]), "Units that are "+string(m), Filter{name: string(m), keeps: func(u view.Unit) bool { return u.Morale == m }})
	}
	for _, n := range t.all() {
		switch {
		case n.Unit != 0:
		case n.Brigade == 0:
			add("", "The whole army", Filter{name: string(n.Side), command: n})
		default:
			command := t.View.Brigade(n.Brigade)
			add("", string(n.Side)+" / "+command.Path, Filter{name: command.Name, command: n})
		}
	}
	return kit.NewMenu(t.Theme, "Show only", "show only these", items)
}

// Filter narrows the tree, and goes to the first unit left if the selected one is not among them.
func (t *Pane) Filter(f Filter) {
	if f.name == "" && t.filter.name == "" {
		return
	}
	was := t.Selected()
	t.filter, t.exempt = f, 0
	t.changes++
	if t.Selected() != was {
		t.At = max(slices.IndexFunc(t.rows, func(n view.Node) bool { return n.Unit != 0 }), 0)
	}
}

// unfiltered lists the units that the filter keeps, under their commands. The armies always show.
func (t *Pane) unfiltered() (kept []view.Node) {
	if t.filter.name == "" {
		return t.all()
	}
	var heads []view.Node // the commands above this row that have not been listed yet
	within := kit.AllRows // the depth of the filter's command, while under it
	for _, n := range t.all() {
		heads = slices.DeleteFunc(heads, func(head view.Node) bool { return head.Depth >= n.Depth })
		if n == t.filter.command {
			within = n.Depth
		} else if n.Depth <= within {
			within = kit.AllRows
		}
		switch {
		case n.Depth == 0:
			kept = append(kept, n)
		case n.Unit == 0:
			heads = append(heads, n)
		case within != kit.AllRows || n.Unit == t.exempt || t.keeps(n.Unit):
			kept, heads = append(append(kept, heads...), n), heads[:0]
		}
	}
	return kept
}

func (t *Pane) keeps(id forces.UnitID) bool {
	if t.filter.keeps == nil {
		return false
	}
	u, _ := t.View.Unit(id)
	return !u.Removed && t.filter.keeps(u)
}
