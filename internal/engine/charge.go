package engine

import "slices"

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
