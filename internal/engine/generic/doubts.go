package generic

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// Doubt is why an entry that no rule forbids is probably a slip, or "". Such an entry is taken with a warning, and
// never suggested.
type Doubt string

// WarnOf warns of each doubt that there is.
func WarnOf(d *engine.Draft, doubts ...Doubt) {
	for _, doubt := range doubts {
		if doubt != "" {
			d.Foul("%s.", doubt)
		}
	}
}

func doubtIf(holds bool, format string, args ...any) Doubt {
	if !holds {
		return ""
	}
	return Doubt(fmt.Sprintf(format, args...))
}

// again reports whether a unit has done something already. Where the sides take turns, what it did in its own go
// does not stop it answering a charge in the other.
func again(s *engine.State, u *forces.Unit, mark forces.Mark, reacting bool) bool {
	if reacting && s.Active() != "" {
		return s.ThisPhase(u, mark) != 0
	}
	return s.Did(u, mark)
}

// SecondVolley doubts a unit that has fired this turn.
func SecondVolley(s *engine.State, u *forces.Unit, reacting bool) Doubt {
	return doubtIf(again(s, u, MarkFired, reacting), "%s has already fired this turn", u)
}

// SecondCharge doubts a unit that has charged this turn.
func SecondCharge(s *engine.State, u *forces.Unit, reacting bool) Doubt {
	return doubtIf(again(s, u, MarkCharged, reacting), "%s has already charged this turn", u)
}

// IntoMelee doubts fire at a target that is fighting the unit's friends.
func IntoMelee(s *engine.State, u, target *forces.Unit) Doubt {
	friend := s.InTheWay(u.ID, target.ID)
	return doubtIf(friend != 0, "%s is in a melee with %d, so fire from %d would hit friends", target, friend, u.ID)
}

// Outflanked doubts a unit that shoots at, or charges, an enemy who is coming at its flank. A square has none.
func Outflanked(s *engine.State, u *forces.Unit, enemy forces.UnitID) Doubt {
	c, _ := s.ChargeBy(enemy)
	flanked := c.Target == u.ID && slices.Contains(c.Against, FactFlank) && u.Formation != rulebook.Square
	return doubtIf(flanked, "%s is charged in the flank, and does not face %d", u, enemy)
}

var activities = []engine.Activity{{
	Verb: VerbMove, Words: "move",
	Done: func(s *engine.State, u *forces.Unit) bool { return again(s, u, MarkMoved, true) },
	Able: func(_ *engine.State, u *forces.Unit) bool { return u.Morale != rulebook.Routed },
}, {
	Verb: VerbFire, Words: "fire",
	Done: func(s *engine.State, u *forces.Unit) bool {
		return again(s, u, MarkFired, true) || s.Did(u, MarkCharged)
	},
	Able: func(s *engine.State, u *forces.Unit) bool {
		return u.Morale != rulebook.Routed && s.Rules.Formation(u.Formation).Fire > 0 && (u.Guns > 0 || RangesOf(s, u).Long > 0)
	},
}}
