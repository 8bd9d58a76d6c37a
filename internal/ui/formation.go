package ui

import (
	"fmt"
	"strconv"

	"s7tui/internal/engine"
	"s7tui/internal/picture"
	"s7tui/internal/view"
)

var facings = map[picture.Facing]string{picture.Up: "↑", picture.Right: "→", picture.Outwards: "↕"}

// formation draws a unit's counters, each with what it has left, and the arrow that shows its front.
func (s *session) formation(u view.Unit, w int) (lines []string, arrow string) {
	digits, roles := 1, 0
	for _, c := range u.Counters {
		digits, roles = max(digits, len(strconv.Itoa(c.Full))), max(roles, len(c.Role))
	}
	const leastCell = 4 // a gun, and a gap beside it
	cell := max(2+roles+digits, leastCell)
	p := picture.Of(s.view.Rules.Formation(u.Formation).Shape, u.Counters, w/cell)
	for _, row := range p.Rows {
		line := ""
		for _, c := range row {
			line += s.piece(c, u.Side, p.Facing, cell)
		}
		lines = append(lines, line)
	}
	return lines, facings[p.Facing]
}

func (s *session) piece(c picture.Cell, side engine.Side, facing picture.Facing, w int) string {
	centred := func(art string) string { return fit(spaces((w-width(art))/2)+art, w) }
	switch {
	case c.Piece == picture.Gun && facing == picture.Right:
		return centred("━o─")
	case c.Piece == picture.Gun:
		return centred("o┃o")
	case c.Piece == picture.Limber:
		return centred("o─»")
	case c.Piece == picture.Gap:
		return spaces(w)
	case c.Left == 0:
		return s.faint(centred("·"))
	}
	in := s.strong
	if c.Left < c.Full {
		in = s.plain
	}
	return s.side(side)("[") + in(fmt.Sprintf("%s%*d", c.Role, w-2-len(c.Role), c.Left)) + s.side(side)("]")
}
