package entryline

import (
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/ui/kit"
)

// Shown is the line that the preview is of.
func (p *Line) Shown() string {
	if choice, picking := p.pick(); picking {
		return p.with(choice)
	}
	return p.input.Value()
}

// Rewrite replaces the line's text.
func (p *Line) Rewrite(line string) { p.set(line) }

// HoldList highlights nothing in the pick list until the line is edited, since the arrow keys are the map's.
func (p *Line) HoldList() { p.held = true }

// Asking reports whether the line is waiting for dice, a card or a yes.
func (p *Line) Asking() bool { return p.question != nil || p.asking != "" }

// Acting lists the units that the line is for, as far as it has been typed.
func (p *Line) Acting() []forces.UnitID {
	line := p.input.Value()
	return p.acting.Get(line, func() []forces.UnitID {
		for _, part := range []string{line, line[:strings.LastIndex(line, " ")+1], line[:p.offered().Start]} {
			if c := p.Game.Begun(p.Seat, part); len(c.Units) > 0 {
				return c.Units
			}
		}
		return nil
	})
}

// PointAt names a unit, if the line is asking for one. Pointing at the same one again is Enter.
func (p *Line) PointAt(id forces.UnitID) kit.Event {
	number, offered := strconv.Itoa(int(id)), p.offered()
	switch {
	case p.Asking():
	case p.begun() == number && p.asTyped().err == nil:
		return p.enter()
	case slices.ContainsFunc(offered.Choices, func(c game.Choice) bool { return c.Unit != 0 }) || p.takes(number):
		p.set(p.input.Value()[:offered.Start] + number)
	}
	return nil
}

// takes reports whether a unit's number would be the line's target, though the list leaves it out.
func (p *Line) takes(number string) bool {
	before := p.input.Value()[:p.offered().Start]
	return strings.HasSuffix(before, " ") && p.Game.Begun(p.Seat, before).Target == 0 && p.Game.Begun(p.Seat, before+number).Target != 0
}
