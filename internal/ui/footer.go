package ui

import (
	"slices"
	"strings"
)

// hint is a key and what it does.
type hint struct{ key, label string }

func (t *theme) hint(h hint) string { return t.accent(h.key) + " " + t.plain(h.label) }

// footer sets out as many whole hints as fit, keeping room for those pinned to the right.
func (t *theme) footer(hints, pinned []hint, w int) string {
	draw := func(hints []hint) (drawn []string) {
		for _, h := range hints {
			drawn = append(drawn, t.hint(h))
		}
		return drawn
	}
	right := strings.Join(draw(pinned), "  ")
	if width(right)+2 > w {
		right = ""
	}
	left := ""
	if lines := flow(draw(hints), "  ", w-width(right)-4); len(lines) > 0 && width(lines[0]) <= w-width(right)-3 {
		left = lines[0]
	}
	return fit(spread(" "+left, right, w-1), w)
}

// hints lists the keys worth showing, the most useful first: this phase's entries, the ways to all the rest,
// and then the other entries.
func (b *battle) hints() (hints []hint) {
	add := func(keys ...string) {
		for _, key := range keys {
			if a, ok := b.bound(key); ok && b.disabled(a) == "" && !slices.Contains(hints, a.hint()) {
				hints = append(hints, a.hint())
			}
		}
	}
	switch {
	case b.focus == onLog:
		hints = []hint{{"↑↓", "choose"}, {"enter", "dice and modifiers"}}
		add("e", "d", "esc", "tab")
		return hints
	case b.focus != onTree:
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
			add(b.keyFor(verb))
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
	for _, a := range b.actions {
		if a.verb != "" && a.verb != repeatFire {
			add(a.keys[0])
		}
	}
	return hints
}

func (b *battle) pinnedHints() []hint {
	help, _ := b.bound("?")
	leave, _ := b.bound("q")
	if b.desk.trying() {
		leave.label = "leave"
	}
	return []hint{help.hint(), leave.hint()}
}

// withFooter makes lines and the keys under them fill a screen.
func (t *theme) withFooter(lines []string, hints []hint, s size) []string {
	return append(fill(lines, size{s.w, s.h - 1}), t.footer(hints, nil, s.w))
}
