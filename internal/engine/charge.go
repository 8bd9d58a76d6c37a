package engine

import (
	"cmp"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/lists"
)

// ChargeBy returns the charge that a unit is making.
func (s *State) ChargeBy(id forces.UnitID) (forces.Charge, bool) {
	return lists.First(s.Charges, func(c forces.Charge) bool { return c.Unit == id })
}

// ChargesOn lists the charges coming at a unit.
func (s *State) ChargesOn(id forces.UnitID) (on []forces.Charge) {
	for i := range s.Charges {
		if c := &s.Charges[i]; c.Target != id && c.Others == nil {
			continue
		}
		if c, struck := s.Charges[i].On(id); struck {
			on = append(on, c)
		}
	}
	return on
}

// InCharge reports whether a unit is making a charge or is the target of one.
func (s *State) InCharge(id forces.UnitID) bool {
	return slices.ContainsFunc(s.Charges, func(c forces.Charge) bool {
		return c.Unit == id || c.Target == id || c.Others != nil && slices.Contains(c.Targets(), id)
	})
}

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

// fightOrder compares chargers by whose melee comes first, which must not depend on the order of entry. One that
// catches an enemy in mid-charge leads, unless it is caught itself. The rest go by their targets' numbers and, on one
// target, the charger that it has turned to meet before the others.
func (s *State) fightOrder() func(a, b forces.UnitID) int {
	target, caught := make(map[forces.UnitID]forces.UnitID, len(s.Charges)), map[forces.UnitID]bool{}
	for _, c := range s.Charges {
		target[c.Unit] = c.Target
	}
	catches := func(id forces.UnitID) bool { return target[target[id]] != 0 && target[target[id]] != id }
	for _, c := range s.Charges {
		caught[c.Target] = caught[c.Target] || catches(c.Unit)
	}
	rank := make(map[forces.UnitID][4]int, len(s.Charges))
	for _, c := range s.Charges {
		leads, met := catches(c.Unit) && !caught[c.Unit], target[c.Target] == c.Unit
		rank[c.Unit] = [4]int{trueFirst(leads), int(c.Target), trueFirst(met), int(c.Unit)}
	}
	return func(a, b forces.UnitID) int {
		first, second := rank[a], rank[b]
		return cmp.Or(slices.Compare(first[:], second[:]), cmp.Compare(a, b))
	}
}

func trueFirst(b bool) int {
	if b {
		return 0
	}
	return 1
}

// Chargers lists the units charging one, in the order in which they fight.
func (s *State) Chargers(id forces.UnitID) (ids []forces.UnitID) {
	for _, c := range s.ChargesOn(id) {
		ids = append(ids, c.Unit)
	}
	if len(ids) > 1 {
		slices.SortFunc(ids, s.fightOrder())
	}
	return ids
}
