package engine

import (
	"slices"

	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// running is what has come of the entry that is being made, which may be inside another, for additions to read.
type running struct {
	outcome  rulebook.Outcome
	distance rulebook.Distance
	shares   []events.Share
	began    *State
}

// Took notes that a unit has had its part in the running entry, with the outcome last concluded. Of several
// targets, the first stands for all.
func (d *Draft) Took(id, target forces.UnitID) {
	if target == 0 || !slices.ContainsFunc(d.running.shares, func(s events.Share) bool { return s.Unit == id }) {
		d.running.shares = append(d.running.shares, events.Share{Unit: id, Target: target, Outcome: d.running.outcome, Distance: d.running.distance})
	}
}

// Shares lists the parts that have been noted, or else one for each unit named.
func (d *Draft) Shares(c Command) []events.Share {
	shares := slices.Clone(d.running.shares)
	if shares == nil {
		for _, id := range c.Units {
			shares = append(shares, events.Share{Unit: id, Target: c.Target, Outcome: d.running.outcome, Distance: d.running.distance})
		}
	}
	return shares
}

// SoFar is what has come of the running entry as a whole.
func (d *Draft) SoFar() events.Share {
	return events.Share{Outcome: d.running.outcome, Distance: d.running.distance}
}

// Began is the game as the running entry found it, for an addition that Recalls.
func (d *Draft) Began() *State { return d.running.began }
