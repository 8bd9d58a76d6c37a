// Package forces is the two armies as plain data: sides, commands, generals, units and counters, and who may see them.
package forces

import "slices"

// The limits of a game.
const (
	MaxName  = 200 // characters
	MaxUnits = 20_000
	MaxDepth = 16 // of commands
)

// Things on the table are known by number.
type (
	UnitID    int
	GeneralID int
	BrigadeID int // from 1; 0 is the army itself
)

// Side is an army's name.
type Side string

// Spirit is the morale of a brigade or army.
type Spirit string

// The states of a brigade or army.
const (
	Firm     Spirit = "steady"
	Wavering Spirit = "wavering"
	Broken   Spirit = "broken"
)

// Rating is a general's ability.
type Rating string

// The ratings.
const (
	Poor      Rating = "poor"
	Average   Rating = "average"
	Good      Rating = "good"
	Excellent Rating = "excellent"
)

// Ratings lists them from worst to best.
var Ratings = []Rating{Poor, Average, Good, Excellent}

// Rank is a rating's place in Ratings.
func (r Rating) Rank() int { return slices.Index(Ratings, r) }

// Able reports whether a general is good or better.
func (r Rating) Able() bool { return r.Rank() >= Good.Rank() }
