package ui

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/text"
	"s7tui/internal/view"
)

// card shows one row of the order of battle in full.
type card struct {
	*session
	scroll
	subject view.Node
	shown   int // counts changes of subject
	drawn   memo[look, []string]
}

// Show turns to another row.
func (c *card) Show(n view.Node) {
	if n != c.subject {
		c.subject, c.top = n, 0
		c.shown++
	}
}

func (c *card) Draw(s size, focused bool) []string {
	return c.drawn.get(look{c.edition + c.shown, s, focused, c.top}, func() []string {
		room := s.inner()
		sections := c.sections(room.w)
		lines := slices.Concat(sections...)
		if airy := spaced(sections); len(airy) <= room.h {
			lines = airy
		}
		if c.subject.Unit != 0 {
			lines = append(lines, c.history(c.subject.Unit, size{room.w, room.h - len(lines)}, focused)...)
		}
		lines, foot := c.show(lines, room.h)
		if foot != "" && !focused {
			foot += ": tab"
		}
		return c.box(frame{c.title(c.subject), foot, focused}, lines, s)
	})
}

func (c *card) sections(w int) [][]string {
	if u, ok := c.view.Unit(c.subject.Unit); ok {
		return [][]string{c.identity(u, w), c.picture(u, w), c.fields(u, w)}
	}
	if c.subject.Brigade != 0 {
		return c.commandCard(c.subject.Brigade, w)
	}
	return c.armyCard(c.subject.Side, w)
}

func (c *card) identity(u view.Unit, w int) []string {
	r := c.view.Rules
	if u.Secrets == nil {
		return wrap(text.Capital(c.view.Kind(u)), w, c.plain)
	}
	lines := wrap(text.Capital(strings.ToLower(c.view.Kind(u))), w, c.plain)
	count := fmt.Sprintf(" %d/%d %s", u.Strength, u.Full, r.Words.Strength)
	cells := max(min(w-labelWidth-width(count), 12), 0)
	bar := c.bar(float64(u.Strength)/float64(max(u.Full, 1)), cells, c.health(u.Strength, u.Full))
	return append(lines, c.label("Strength")+bar+c.plain(count))
}

func (c *card) picture(u view.Unit, w int) []string {
	name := text.Capital(c.view.Rules.Formation(u.Formation).Title())
	if u.Secrets == nil || u.Removed {
		return c.field("Formation", name, w, c.plain)
	}
	lines, arrow := c.formation(u, w-labelWidth)
	caption := c.plain(name) + c.faint(", front "+arrow)
	if len(lines) == 0 || width(lines[0])+width(caption)+2 > w-labelWidth {
		if short := c.plain(name) + " " + c.faint(arrow); width(short) < labelWidth {
			return led(fit(short, labelWidth), lines)
		}
		return append([]string{c.label("Formation") + caption}, led(spaces(labelWidth), lines)...)
	}
	lines[0] += "  " + caption
	return led(c.label("Formation"), lines)
}

func (c *card) fields(u view.Unit, w int) (lines []string) {
	for _, f := range c.view.Lines(u) {
		in := c.plain
		if f.Pressing {
			in = c.warn
		}
		lines = append(lines, c.field(f.Label, f.Text, w, in)...)
	}
	return lines
}

func (c *card) Help() string {
	return "You are on the card: all that this seat knows of the selected unit or command. Ctrl+r looks up its type, grade, formation and state."
}

// newCard makes the pane, with nothing yet to show.
func newCard(s *session) *card { return &card{session: s} }

// Showing is the row whose card it is.
func (c *card) Showing() view.Node { return c.subject }

// cardSections draws a row's card with no border or history.
func cardSections(s *session, n view.Node, w int) []string {
	c := card{session: s, subject: n}
	return slices.Concat(c.sections(w)...)
}
