package ui

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

// filter narrows the order of battle to a command, or to the units that pass a test. The zero one shows all.
type filter struct {
	name    string
	command view.Node
	keeps   func(view.Unit) bool
}

// filtered reports the filter that was chosen.
type filtered struct {
	reported
	chosen filter
}

// FilterMenu lists the filters.
func (t *tree) FilterMenu() *menu {
	var items []item
	add := func(key, summary string, f filter) {
		items = append(items, item{key: key, name: f.name, summary: summary, result: filtered{chosen: f}})
	}
	add("o", "Units that owe a test, a reaction or a melee", filter{name: "owing", keeps: func(u view.Unit) bool { return u.Owes }})
	add("d", "Units that are disordered", filter{name: t.view.Rules.Words.Disordered, keeps: func(u view.Unit) bool { return u.Disordered }})
	for _, m := range []rulebook.Morale{rulebook.Routed, rulebook.Shaken} {
		add(string(m[:1]), "Units that are "+string(m), filter{name: string(m), keeps: func(u view.Unit) bool { return u.Morale == m }})
	}
	for _, n := range t.all() {
		switch {
		case n.Unit != 0:
		case n.Brigade == 0:
			add("", "The whole army", filter{name: string(n.Side), command: n})
		default:
			command := t.view.Brigade(n.Brigade)
			add("", string(n.Side)+" / "+command.Path, filter{name: command.Name, command: n})
		}
	}
	return newMenu(t.theme, "Show only", "show only these", items)
}

// Filter narrows the tree, and goes to the first unit left if the selected one is not among them.
func (t *tree) Filter(f filter) {
	if f.name == "" && t.filter.name == "" {
		return
	}
	was := t.Selected()
	t.filter, t.guest = f, 0
	t.changes++
	if t.Selected() != was {
		t.at = max(slices.IndexFunc(t.rows, func(n view.Node) bool { return n.Unit != 0 }), 0)
	}
}

// passing lists the units that the filter keeps, under their commands. The armies always show.
func (t *tree) passing() (kept []view.Node) {
	if t.filter.name == "" {
		return t.all()
	}
	var heads []view.Node // the commands above this row that have not been listed yet
	within := far         // the depth of the filter's command, while under it
	for _, n := range t.all() {
		heads = slices.DeleteFunc(heads, func(head view.Node) bool { return head.Depth >= n.Depth })
		if n == t.filter.command {
			within = n.Depth
		} else if n.Depth <= within {
			within = far
		}
		switch {
		case n.Depth == 0:
			kept = append(kept, n)
		case n.Unit == 0:
			heads = append(heads, n)
		case within != far || n.Unit == t.guest || t.keeps(n.Unit):
			kept, heads = append(append(kept, heads...), n), heads[:0]
		}
	}
	return kept
}

func (t *tree) keeps(id engine.UnitID) bool {
	if t.filter.keeps == nil {
		return false
	}
	u, _ := t.view.Unit(id)
	return !u.Removed && t.filter.keeps(u)
}
