package forces

import (
	"fmt"
	"strconv"
	"strings"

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
	// Others is the same charge as each further target meets it. State.ChargesOn lists those too.
	Others  []Charge `json:"others,omitempty"`
	Further bool     `json:"further,omitempty"` // it is one of them
}

// TooShort reports whether the run is under the charger's bonus, so that its target does not count as charged.
func (c Charge) TooShort() bool { return c.Bonus.Over(c.Distance) }

// Targets lists every unit that is charged.
func (c Charge) Targets() []UnitID {
	ids := []UnitID{c.Target}
	for _, other := range c.Others {
		ids = append(ids, other.Target)
	}
	return ids
}

// On is the charge as one of its targets meets it.
func (c Charge) On(id UnitID) (Charge, bool) {
	for _, other := range c.Others {
		if other.Target == id {
			if c.Stage == InContact && other.Stage == UnderWay {
				other.Stage = InContact
			}
			return other, true
		}
	}
	return c, c.Target == id
}

// Text is the charge and its stage.
func (c Charge) Text() string {
	return fmt.Sprintf("Charge %d→%s %s", c.Unit, Joined(c.Targets()), c.Stage)
}

// Joined is several units as an entry names them.
func Joined(ids []UnitID) string {
	numbers := make([]string, len(ids))
	for i, id := range ids {
		numbers[i] = strconv.Itoa(int(id))
	}
	return strings.Join(numbers, "+")
}
