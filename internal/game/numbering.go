package game

import (
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/base"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/rollcall"
)

// Numbered is a line with id= added, if the number that its new unit would get could betray a concealed one. A
// script's numbers cannot change between releases, so only the screen asks for this.
func (g *Game) Numbered(seat forces.Seat, line string) string {
	c, err := g.parse(seat, line)
	if err != nil || c.Has(base.KeyID) {
		return line
	}
	if !slices.ContainsFunc(g.state.Book.Procedure(c.Verb).Params, func(p engine.Arg) bool { return p.Name == base.KeyID }) {
		return line
	}
	result, _ := engine.Foresee(g.state, c) // a line that is refused makes no unit
	for _, e := range result.Effects {
		if e.Kind != engine.DoMuster || g.state.Unit(e.Muster.ID) != nil {
			continue
		}
		if id := rollcall.SafeNumber(g.state, e.Muster, len(c.Units) == 0); id != e.Muster.ID {
			return fmt.Sprintf("%s %s=%d", strings.TrimSpace(line), base.KeyID, id)
		}
	}
	return line
}
