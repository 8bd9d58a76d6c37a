package forces

import (
	"cmp"
	"slices"

	"s7tui/internal/engine/lists"
)

// Charges are those that have been declared and not yet settled.
type Charges []Charge

// ChargeBy returns the charge that a unit is making.
func (all Charges) ChargeBy(id UnitID) (Charge, bool) {
	return lists.First(all, func(c Charge) bool { return c.Unit == id })
}

// ChargesOn lists the charges coming at a unit.
func (all Charges) ChargesOn(id UnitID) (on []Charge) {
	for i := range all {
		if c := &all[i]; c.Target != id && c.Others == nil {
			continue
		}
		if c, struck := all[i].On(id); struck {
			on = append(on, c)
		}
	}
	return on
}

// InCharge reports whether a unit is making a charge or is the target of one.
func (all Charges) InCharge(id UnitID) bool {
	return slices.ContainsFunc(all, func(c Charge) bool {
		return c.Unit == id || c.Target == id || c.Others != nil && slices.Contains(c.Targets(), id)
	})
}

// FightOrder compares chargers by whose melee comes first, which must not depend on the order of entry. One that
// catches an enemy in mid-charge leads, unless it is caught itself. The rest go by their targets' numbers and, on one
// target, the charger that it has turned to meet before the others.
func (all Charges) FightOrder() func(a, b UnitID) int {
	target, caught := make(map[UnitID]UnitID, len(all)), map[UnitID]bool{}
	for _, c := range all {
		target[c.Unit] = c.Target
	}
	catches := func(id UnitID) bool { return target[target[id]] != 0 && target[target[id]] != id }
	for _, c := range all {
		caught[c.Target] = caught[c.Target] || catches(c.Unit)
	}
	rank := make(map[UnitID][4]int, len(all))
	for _, c := range all {
		leads, met := catches(c.Unit) && !caught[c.Unit], target[c.Target] == c.Unit
		rank[c.Unit] = [4]int{trueFirst(leads), int(c.Target), trueFirst(met), int(c.Unit)}
	}
	return func(a, b UnitID) int {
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
func (all Charges) Chargers(id UnitID) (ids []UnitID) {
	for _, c := range all.ChargesOn(id) {
		ids = append(ids, c.Unit)
	}
	if len(ids) > 1 {
		slices.SortFunc(ids, all.FightOrder())
	}
	return ids
}
