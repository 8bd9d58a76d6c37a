package ui

import (
	"slices"
)

// hints lists the keys worth showing, the most useful first: this phase's entries, the ways to all the rest,
// and then the other entries.
func (b *battle) hints() (hints []hint) {
	add := func(keys ...string) {
		for _, key := range keys {
			if a, ok := b.keys.bound(key); ok && b.disabled(a) == "" && !slices.Contains(hints, a.hint()) {
				hints = append(hints, a.hint())
			}
		}
	}
	switch {
	case b.focus == b.log:
		hints = []hint{{"↑↓", "choose"}, {"enter", "dice and modifiers"}}
		add("e", "d", "esc", "tab")
		return hints
	case b.focus != b.tree:
		hints = []hint{{"↑↓", "scroll"}}
		add("H", rulesKey, "tab", "esc")
	case b.watch != nil:
		add("p", "w", "tab", "b")
		return hints
	case b.arrangement == onePane:
		add("tab")
	}
	const mostOfPhase = 4
	for _, verb := range b.view.Phase.Verbs {
		if len(hints) < mostOfPhase {
			add(b.keys.keyFor(verb))
		}
	}
	if slices.Contains(b.view.Phase.Verbs, "fire") && b.game.Able(b.seat, repeatFire, b.tree.Selected().Unit) {
		add("a")
	}
	if b.seat.Player {
		add("S")
	}
	add("enter", "u", "U")
	if len(b.game.Entry(b.seat, b.lastEntry()).Workings) > 0 {
		add("w")
	}
	add("tab", rulesKey, "b", "/", "v", "e", "H", "S", "C", "P", "W", "A")
	for _, a := range b.keys {
		if a.verb != "" && a.verb != repeatFire {
			add(a.keys[0])
		}
	}
	return hints
}

func (b *battle) pinnedHints() []hint {
	help, _ := b.keys.bound("?")
	leave, _ := b.keys.bound("q")
	if b.watch != nil || b.host.Status().lesson {
		leave.label = "leave"
	}
	return []hint{help.hint(), leave.hint()}
}
