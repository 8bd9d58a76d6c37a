package engine

import (
	"cmp"
	"slices"
)

// Reaction is a target's answer to a charge.
type Reaction string

// The reactions.
const (
	Stand         Reaction = "stand"
	StandAndFire  Reaction = "fire"
	FormSquare    Reaction = "square"
	CounterCharge Reaction = "counter"
	Evade         Reaction = "evade"
)

// Reactions lists them all.
var Reactions = []Reaction{Stand, StandAndFire, FormSquare, CounterCharge, Evade}

// Stage is how far a charge has got.
type Stage string

// The stages of a charge.
const (
	Declared  Stage = "declared"
	UnderWay  Stage = "under way"
	InContact Stage = "in contact"
)

// Charge is a charge in progress. A unit makes one at a time.
type Charge struct {
	Unit     UnitID   `json:"unit"`
	Target   UnitID   `json:"target"`
	Stage    Stage    `json:"stage"`
	Distance Distance `json:"distance,omitempty"` // the run to the target
	Reach    Distance `json:"reach,omitempty"`    // the most that it could run
	Bonus    Distance `json:"bonus,omitempty"`    // the part of Reach that is a charge bonus
	Turned   float64  `json:"turned,omitempty"`   // degrees; negative to the left
	Reaction Reaction `json:"reaction,omitempty"`
	Facts    []Fact   `json:"facts,omitempty"`        // true of the charger, for the melee
	Against  []Fact   `json:"target_facts,omitempty"` // true of the target
}

// ChargeBy returns the charge that a unit is making.
func (s *State) ChargeBy(id UnitID) (Charge, bool) {
	return first(s.Charges, func(c Charge) bool { return c.Unit == id })
}

// ChargesOn lists the charges coming at a unit.
func (s *State) ChargesOn(id UnitID) (on []Charge) {
	for _, c := range s.Charges {
		if c.Target == id {
			on = append(on, c)
		}
	}
	return on
}

// InCharge reports whether a unit is making a charge or is the target of one.
func (s *State) InCharge(id UnitID) bool {
	return slices.ContainsFunc(s.Charges, func(c Charge) bool { return c.Unit == id || c.Target == id })
}

// TooShort reports whether the run is under the charger's bonus, so that its target does not count as charged.
func (c Charge) TooShort() bool { return c.Bonus.Over(c.Distance) }

// inMelee reports whether a charge has brought its units together. Where melees are fought at once, one that is due has.
func (s *State) inMelee(c Charge) bool {
	if c.Stage != UnderWay {
		return c.Stage == InContact
	}
	o, owed := s.Owes(OweMelee, c.Unit)
	return owed && s.Due(o)
}

// InTheWay finds a friend that is in a melee with a unit's target, or returns 0.
func (s *State) InTheWay(id, target UnitID) UnitID {
	for _, c := range s.Charges {
		friend := c.Unit
		if c.Unit == target {
			friend = c.Target
		}
		if (c.Unit == target || c.Target == target) && friend != id && s.inMelee(c) {
			return friend
		}
	}
	return 0
}

// fightOrder compares chargers by whose melee comes first, which must not depend on the order of entry. One that is
// caught by a third unit leads, since its melee draws in all who are joined to it. The rest go by their targets'
// numbers and, on one target, the charger that it has turned to meet before the others.
func (s *State) fightOrder() func(a, b UnitID) int {
	target, caught := make(map[UnitID]UnitID, len(s.Charges)), map[UnitID]int{}
	for _, c := range s.Charges {
		target[c.Unit] = c.Target
	}
	for _, c := range s.Charges {
		if own, charging := target[c.Target]; charging && own != c.Unit {
			caught[c.Target] = 1
		}
	}
	met := func(id UnitID) int {
		if target[target[id]] == id {
			return 1
		}
		return 0
	}
	return func(a, b UnitID) int {
		return cmp.Or(caught[b]-caught[a], cmp.Compare(target[a], target[b]), met(b)-met(a), cmp.Compare(a, b))
	}
}

// Chargers lists the units charging one, in the order in which they fight.
func (s *State) Chargers(id UnitID) (ids []UnitID) {
	for _, c := range s.ChargesOn(id) {
		ids = append(ids, c.Unit)
	}
	if len(ids) > 1 {
		slices.SortFunc(ids, s.fightOrder())
	}
	return ids
}
