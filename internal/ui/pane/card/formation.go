package card

import (
	"fmt"
	"strconv"

	"s7tui/internal/engine/forces"
	"s7tui/internal/picture"
	"s7tui/internal/ui/kit"
	"s7tui/internal/view"
)

var facings = map[picture.Facing]string{picture.Up: "↑", picture.Right: "→", picture.Outwards: "↕"}

// formation draws a unit's counters, each with what it has left, and the arrow that shows its front.
func (c *Pane) formation(u view.Unit, w int) (lines []string, arrow string) {
	digits, roles := 1, 0
	for _, counter := range u.Counters {
		digits, roles = max(digits, len(strconv.Itoa(counter.Full))), max(roles, len(counter.Role))
	}
	const leastCell = 4 // a gun, and a gap beside it
	cellWidth := max(2+roles+digits, leastCell)
	p := picture.Of(c.View.Rules.Formation(u.Formation).Shape, u.Counters, w/cellWidth)
	for _, row := range p.Rows {
		line := ""
		for _, cell := range row {
			line += c.piece(cell, u.Side, p.Facing, cellWidth)
		}
		lines = append(lines, line)
	}
	return lines, facings[p.Facing]
}

func (c *Pane) piece(cell picture.Cell, side forces.Side, facing picture.Facing, w int) string {
	centred := func(art string) string { return kit.Fit(kit.Spaces((w-kit.Width(art))/2)+art, w) }
	switch {
	case cell.Piece == picture.Gun && facing == picture.Right:
		return centred("━o─")
	case cell.Piece == picture.Gun:
		return centred("o┃o")
	case cell.Piece == picture.Limber:
		return centred("o─»")
	case cell.Piece == picture.Gap:
		return kit.Spaces(w)
	case cell.Left == 0:
		return c.Faint(centred("·"))
	}
	in := c.Strong
	if cell.Left < cell.Full {
		in = c.Plain
	}
	return c.SideStyle(side)("[") + in(fmt.Sprintf("%s%*d", cell.Role, w-2-len(cell.Role), cell.Left)) + c.SideStyle(side)("]")
}
