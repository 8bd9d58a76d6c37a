package tree

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/seated"
	"s7tui/internal/view"
)

// Draw shows the rows about the cursor.
func (t *Pane) Draw(s kit.Size, focused bool) []string {
	rows := t.list()
	return t.drawn.Get(kit.DrawKey{Edition: t.Edition + t.changes + t.marks, Size: s, Focused: focused, At: t.At}, func() []string {
		room := s.Inner()
		from, to := t.Window(len(rows), room.H)
		var lines []string
		for i := from; i < to; i++ {
			lines = append(lines, t.ListRow(t.line(rows[i], room.W-2), room.W, i == t.At))
		}
		f := kit.Frame{Title: "Order of battle", Foot: kit.MoreRows(from, len(rows)-to), Focused: focused}
		if t.filter.name != "" {
			f.Title, f.Foot = "Only "+t.filter.name, kit.Joined(" · ", f.Foot, "esc: all")
			if !slices.ContainsFunc(rows, func(n view.Node) bool { return n.Depth > 0 || t.folded[n] }) {
				lines = append(lines, t.Faint("  No unit is "+t.filter.name+"."))
			}
		}
		return t.Box(f, lines, s)
	})
}

func (t *Pane) line(n view.Node, w int) string {
	if u, ok := t.View.Unit(n.Unit); ok {
		return t.unitLine(u, w)
	}
	if g, ok := t.View.General(n.General); ok {
		return kit.Spread(" "+t.SideStyle(g.Side)("Gen")+" "+t.Plain(g.Name), t.Faint(cmp.Or(string(g.Fate), string(g.Rating))), w)
	}
	mark := "▾ "
	if t.folded[n] {
		mark = "+ "
	}
	if n.Brigade == 0 {
		return t.SideStyle(n.Side)(mark) + t.Strong(string(n.Side))
	}
	b := t.View.Brigade(n.Brigade)
	note := t.Faint(string(b.Order.Task))
	if b.Spirit != forces.Firm {
		note = t.SpiritStyle(b.Spirit)(string(b.Spirit))
	}
	if kit.Width(note) == 0 {
		note = ""
	}
	return kit.Spread(kit.Spaces(min(n.Depth-1, 3))+t.SideStyle(n.Side)(mark)+t.Strong(b.Name), note, w)
}

// unitLine gives the name all the room that the strength and one word of state leave. Units are not indented
// by depth, so that their columns line up.
func (t *Pane) unitLine(u view.Unit, w int) string {
	name, owes, strength := t.Plain, " ", ""
	if u.Removed {
		name = t.Faint
	}
	if u.Owes {
		owes = t.Warn("!")
	} else if t.View.Waits(u.ID) {
		owes = t.Accent(seated.WaitingSign)
	}
	if slices.Contains(t.marked, strconv.Itoa(int(u.ID))) {
		owes = t.Accent("+")
	}
	if u.Secrets != nil {
		strength = " " + t.gauge(u.Strength, u.Full, max(w/10, 3))
	}
	left := owes + t.SideStyle(u.Side)(strconv.Itoa(int(u.ID))) + " " + name(u.Name)
	words, in := t.state(u)
	if kit.Width(left)+1+kit.Width(words)+kit.Width(strength) > w {
		words = abbreviate(words)
	}
	return kit.Spread(left, in(words)+strength, w)
}

// gauge is a strength bar thin enough to stand apart from its neighbours. It is full only at full strength.
func (t *Pane) gauge(left, full, w int) string {
	halves := 2 * w * left / max(full, 1)
	if left > 0 {
		halves = max(halves, 1)
	}
	solid := strings.Repeat("━", halves/2) + strings.Repeat("╸", halves%2)
	return t.HealthStyle(left, full)(solid) + t.Faint(strings.Repeat("·", w-(halves+1)/2))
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
func (t *Pane) state(u view.Unit) (string, kit.Style) {
	switch {
	case u.Removed:
		return "removed", t.Faint
	case u.Secrets != nil && u.Arrives != 0:
		return "turn " + strconv.Itoa(u.Arrives), t.Faint
	case u.Morale == rulebook.Routed:
		return string(u.Morale), t.Bad
	case u.Charging != 0:
		return "charging", t.Warn
	case u.Charged:
		return "charged", t.Warn
	case u.Morale == rulebook.Shaken:
		return string(u.Morale), t.Warn
	case u.Disordered:
		return t.View.Rules.Words.Disordered, t.Warn
	}
	return string(u.Formation), t.Faint
}
