package engine

import (
	"slices"

	"s7tui/internal/engine/forces"
)

// inMelee reports whether a charge has brought its units together. Where melees are fought at once, one that is due has.
func (s *State) inMelee(c forces.Charge) bool {
	if c.Stage != forces.UnderWay {
		return c.Stage == forces.InContact
	}
	return slices.ContainsFunc(s.Owed, func(o Owed) bool { return o.Unit == c.Unit && s.Book.Duty(o.Duty).Fight && s.Due(o) })
}

// InTheWay finds a friend that is in a melee with a unit's target, or returns 0.
func (s *State) InTheWay(id, target forces.UnitID) forces.UnitID {
	for _, c := range s.Charges {
		friend := c.Unit
		if c.Unit == target {
			friend = c.Target
		}
		if (c.Unit == target || c.Target == target || c.Others != nil && slices.Contains(c.Targets(), target)) && friend != id && s.inMelee(c) {
			return friend
		}
	}
	return 0
}
