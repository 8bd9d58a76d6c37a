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
		if id := g.safeNumber(e.Muster, len(c.Units) == 0); id != e.Muster.ID {
			return fmt.Sprintf("%s %s=%d", strings.TrimSpace(line), base.KeyID, id)
		}
	}
	return line
}

// safeNumber keeps a concealed unit out of its side's run of numbers, and one that is added in plain sight within it.
func (g *Game) safeNumber(u *forces.Unit, added bool) forces.UnitID {
	s := g.state
	switch {
	case u.Concealed():
		return forces.SecretNumber(u.Name, len(s.Muster), func(id forces.UnitID) bool { return rollcall.Taken(s, id) })
	case !added || !forces.IsSecretNumber(u.ID):
		return u.ID
	}
	var last forces.UnitID
	for other := range s.Units() {
		if other.Side == u.Side && !forces.IsSecretNumber(other.ID) {
			last = max(last, other.ID)
		}
	}
	if last == 0 {
		return u.ID
	}
	return rollcall.FreeNumber(s, last)
}
