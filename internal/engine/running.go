package engine

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// running is what has come of the entry that is being made, which may be inside another, for additions to read.
type running struct {
	outcome  rulebook.Outcome
	distance rulebook.Distance
	shares   []Share
	began    *State
}

// Share is one unit's part in an entry.
type Share struct {
	Unit, Target forces.UnitID
	Outcome      rulebook.Outcome // for that unit
	Distance     rulebook.Distance
}

// Took notes that a unit has had its part in the running entry, with the outcome last concluded.
func (d *Draft) Took(id, target forces.UnitID) {
	d.running.shares = append(d.running.shares, Share{id, target, d.running.outcome, d.running.distance})
}

// Shares lists the parts that have been noted, or else one for each unit named.
func (d *Draft) Shares(c Command) []Share {
	shares := slices.Clone(d.running.shares)
	if shares == nil {
		for _, id := range c.Units {
			shares = append(shares, Share{id, c.Target, d.running.outcome, d.running.distance})
		}
	}
	return shares
}

// SoFar is what has come of the running entry as a whole.
func (d *Draft) SoFar() Share { return Share{Outcome: d.running.outcome, Distance: d.running.distance} }

// Began is the game as the running entry found it, for an addition that Recalls.
func (d *Draft) Began() *State { return d.running.began }
