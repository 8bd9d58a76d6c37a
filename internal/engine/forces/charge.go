package forces

import (
	"fmt"

	"s7tui/internal/rulebook"
)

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
	Unit     UnitID            `json:"unit"`
	Target   UnitID            `json:"target"`
	Stage    Stage             `json:"stage"`
	Distance rulebook.Distance `json:"distance,omitempty"` // the run to the target
	Reach    rulebook.Distance `json:"reach,omitempty"`    // the most that it could run
	Bonus    rulebook.Distance `json:"bonus,omitempty"`    // the part of Reach that is a charge bonus
	Turned   float64           `json:"turned,omitempty"`   // degrees; negative to the left
	Reaction rulebook.Reaction `json:"reaction,omitempty"`
	Facts    []rulebook.Fact   `json:"facts,omitempty"`        // true of the charger, for the melee
	Against  []rulebook.Fact   `json:"target_facts,omitempty"` // true of the target
}

// TooShort reports whether the run is under the charger's bonus, so that its target does not count as charged.
func (c Charge) TooShort() bool { return c.Bonus.Over(c.Distance) }

// Text is the charge and its stage.
func (c Charge) Text() string { return fmt.Sprintf("Charge %d→%d %s", c.Unit, c.Target, c.Stage) }
