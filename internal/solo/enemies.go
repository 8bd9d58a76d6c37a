package solo

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

// body is those units of one enemy command that are there to be seen and fought.
type body struct {
	first  forces.UnitID
	formed forces.UnitID // its first battalion, if it has one
	horse  int           // how many of its units are cavalry fit to charge
	men    float64
}

// enemies is what a side has in sight, gathered once so that no command need search the table.
type enemies struct {
	s      *engine.State
	bodies []*body
	of     map[forces.BrigadeID]*body
	formed forces.UnitID // the first battalion of all
}

func enemiesOf(s *engine.State, side forces.Side) *enemies {
	e := &enemies{s: s, of: map[forces.BrigadeID]*body{}}
	for u := range s.Units() {
		if u.Side == side || !threatens(u) {
			continue
		}
		b := e.of[u.Brigade]
		if b == nil {
			b = &body{first: u.ID}
			e.of[u.Brigade], e.bodies = b, append(e.bodies, b)
		}
		b.men += u.MenLeft()
		if s.Arm(u) == rulebook.Cavalry && u.Morale == rulebook.Steady {
			b.horse++
		} else if !e.slight(u) && s.Arm(u) == rulebook.Infantry {
			b.formed, e.formed = cmp.Or(b.formed, u.ID), cmp.Or(e.formed, u.ID)
		}
	}
	return e
}

// threatens reports whether an enemy unit is there to be seen and fought.
func threatens(u *forces.Unit) bool {
	return u != nil && u.OnTable() && !u.Concealed() && u.Morale != rulebook.Routed
}

func (e *enemies) skirmishing(u *forces.Unit) bool {
	return e.s.Arm(u) == rulebook.Skirmishers || e.s.Rules.Formation(u.Formation).Shape == rulebook.ShapeSkirmish
}

// slight reports whether an enemy is only skirmishers or guns, which cannot bar a brigade's way.
func (e *enemies) slight(u *forces.Unit) bool {
	return e.skirmishing(u) || e.s.Arm(u) == rulebook.Artillery
}

// opposite is the first enemy in sight of the command that faced c's last one, or that has c's own place in the line.
func (e *enemies) opposite(c command) forces.UnitID {
	if last := e.s.Unit(c.Sighting.Enemy); last != nil && e.of[last.Brigade] != nil {
		return e.of[last.Brigade].first
	}
	if len(e.bodies) == 0 {
		return 0
	}
	return e.bodies[c.place%len(e.bodies)].first
}

// beyond is the battalion to go for once an enemy has been seen to, or nil.
func (e *enemies) beyond(u *forces.Unit) *forces.Unit {
	own := e.of[u.Brigade]
	if own.formed == 0 {
		return e.s.Unit(e.formed)
	}
	if e.slight(u) || e.s.Arm(u) == rulebook.Cavalry {
		return e.s.Unit(own.formed)
	}
	if i := slices.IndexFunc(e.bodies, func(b *body) bool { return b != own && b.formed != 0 }); i >= 0 {
		return e.s.Unit(e.bodies[i].formed)
	}
	return nil
}

// detail picks the units that are enough to deal with the nearest enemy, and reports whether that leaves any over.
// Skirmishers and guns count alone, horse with the rest of their command's horse, and foot with their whole command.
func (g *general) detail(seen *enemies, fit []*forces.Unit, enemy *forces.Unit) (sent map[forces.UnitID]bool, spare bool) {
	s, men := seen.s, enemy.MenLeft()
	arms := []rulebook.Arm{rulebook.Infantry, rulebook.Cavalry, rulebook.Skirmishers}
	switch b := seen.of[enemy.Brigade]; {
	case seen.skirmishing(enemy):
		men, arms = men*g.Skirmishers, []rulebook.Arm{rulebook.Skirmishers, rulebook.Cavalry, rulebook.Infantry}
	case s.Arm(enemy) == rulebook.Artillery:
		arms = []rulebook.Arm{rulebook.Skirmishers, rulebook.Infantry, rulebook.Cavalry}
	case s.Arm(enemy) == rulebook.Cavalry:
		men, arms = men*float64(max(1, b.horse)), []rulebook.Arm{rulebook.Cavalry, rulebook.Infantry, rulebook.Skirmishers}
	default:
		men = b.men
	}
	sent, need := map[forces.UnitID]bool{}, men*g.Enough
	for _, arm := range arms {
		for _, u := range fit {
			if s.Arm(u) == arm && need > 0 {
				sent[u.ID], need = true, need-u.MenLeft()
			}
		}
	}
	for _, u := range fit {
		// Round shot is wasted on skirmishers.
		if s.Arm(u) == rulebook.Artillery && (!seen.skirmishing(enemy) || seen.beyond(enemy) == nil) {
			sent[u.ID] = true
		}
	}
	return sent, need <= 0 && len(sent) < len(fit)
}

// squares picks the battalions that are to stand in square against the nearest enemy, those already in it first.
func (g *general) squares(seen *enemies, c command, fit []*forces.Unit, enemy *forces.Unit) (ids []forces.UnitID) {
	s, gap := seen.s, c.Sighting.Gap
	// Where a charge cannot be answered, the square must be ready beforehand.
	threat := gap == closeBy || gap == near && g.d.Book.Procedure(generic.VerbReact) == nil
	if enemy == nil || !threat || s.Arm(enemy) != rulebook.Cavalry {
		return nil
	}
	for _, already := range []bool{true, false} {
		for _, u := range fit {
			square := s.Rules.Formation(u.Formation).Shape == rulebook.ShapeSquare
			if s.Arm(u) == rulebook.Infantry && square == already && len(ids) < g.Squares*seen.of[enemy.Brigade].horse {
				ids = append(ids, u.ID)
			}
		}
	}
	return ids
}
