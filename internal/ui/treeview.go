package ui

import (
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

func (t *tree) Draw(s size, focused bool) []string {
	rows := t.list()
	return t.drawn.get(look{t.edition + t.changes + t.marks, s, focused, t.at}, func() []string {
		room := s.inner()
		from, to := t.window(len(rows), room.h)
		var lines []string
		for i := from; i < to; i++ {
			lines = append(lines, t.row(t.line(rows[i], room.w-2), room.w, i == t.at))
		}
		f := frame{"Order of battle", more(from, len(rows)-to), focused}
		if t.filter.name != "" {
			f.title, f.foot = "Only "+t.filter.name, joined(" · ", f.foot, "esc: all")
			if !slices.ContainsFunc(rows, func(n view.Node) bool { return n.Depth > 0 || t.folded[n] }) {
				lines = append(lines, t.faint("  No unit is "+t.filter.name+"."))
			}
		}
		return t.box(f, lines, s)
	})
}

func (t *tree) line(n view.Node, w int) string {
	if u, ok := t.view.Unit(n.Unit); ok {
		return t.unitLine(u, w)
	}
	mark := "▾ "
	if t.folded[n] {
		mark = "+ "
	}
	if n.Brigade == 0 {
		return t.side(n.Side)(mark) + t.strong(string(n.Side))
	}
	b := t.view.Brigade(n.Brigade)
	note := t.faint(string(b.Order.Task))
	if b.Spirit != engine.Firm {
		note = t.spirit(b.Spirit)(string(b.Spirit))
	}
	if width(note) == 0 {
		note = ""
	}
	return spread(spaces(min(n.Depth-1, 3))+t.side(n.Side)(mark)+t.strong(b.Name), note, w)
}

// unitLine gives the name all the room that the strength and one word of state leave. Units are not indented
// by depth, so that their columns line up.
func (t *tree) unitLine(u view.Unit, w int) string {
	name, owes, strength := t.plain, " ", ""
	if u.Removed {
		name = t.faint
	}
	if u.Owes {
		owes = t.warn("!")
	}
	if slices.Contains(t.marked, strconv.Itoa(int(u.ID))) {
		owes = t.accent("+")
	}
	if u.Secrets != nil {
		strength = " " + t.gauge(u.Strength, u.Full, max(w/10, 3))
	}
	left := owes + t.side(u.Side)(strconv.Itoa(int(u.ID))) + " " + name(u.Name)
	words, in := t.state(u)
	if width(left)+1+width(words)+width(strength) > w {
		words = abbreviate(words)
	}
	return spread(left, in(words)+strength, w)
}

// gauge is a strength bar thin enough to stand apart from its neighbours. It is full only at full strength.
func (t *tree) gauge(left, full, w int) string {
	halves := 2 * w * left / max(full, 1)
	if left > 0 {
		halves = max(halves, 1)
	}
	solid := strings.Repeat("━", halves/2) + strings.Repeat("╸", halves%2)
	return t.health(left, full)(solid) + t.faint(strings.Repeat("·", w-(halves+1)/2))
}

// abbreviate shortens a long word as a roster would: "disordered" gives "disord.".
func abbreviate(word string) string {
	const kept, longest = 6, 7
	if letters := []rune(word); len(letters) > longest {
		return strings.TrimRight(string(letters[:kept]), "aeiou") + "."
	}
	return word
}

// state is the one thing about a unit that matters most just now.
func (t *tree) state(u view.Unit) (string, ink) {
	switch {
	case u.Removed:
		return "removed", t.faint
	case u.Secrets != nil && u.Arrives != 0:
		return "turn " + strconv.Itoa(u.Arrives), t.faint
	case u.Morale == rulebook.Routed:
		return string(u.Morale), t.bad
	case u.Charging != 0:
		return "charging", t.warn
	case u.Charged:
		return "charged", t.warn
	case u.Morale == rulebook.Shaken:
		return string(u.Morale), t.warn
	case u.Disordered:
		return t.view.Rules.Words.Disordered, t.warn
	}
	return string(u.Formation), t.faint
}
