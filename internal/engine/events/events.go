// Package events is what happens in a battle, as data that a result carries.
package events

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// Kind is a kind of thing that happens in a battle. Kinds are part of the game file.
type Kind string

// What a procedure says that it did, with Draft.Report.
const (
	Fired     Kind = "fired"
	FellShort Kind = "fell-short"
	Fought    Kind = "fought"
	Taken     Kind = "trophy"
	Judged    Kind = "verdict"
)

// What follows from an effect, with no procedure having to say so.
const (
	Charged        Kind = "charged"
	Reacted        Kind = "reacted"
	Routed         Kind = "routed"
	Rallied        Kind = "rallied"
	Destroyed      Kind = "destroyed"
	LeftField      Kind = "left"
	Arrived        Kind = "arrived"
	GeneralFell    Kind = "general-fell"
	Claimed        Kind = "claimed"
	CommandChanged Kind = "command-morale"
	ArmyChanged    Kind = "army-morale"
	Conceded       Kind = "conceded"
)

// Reported tells the first sort from the second, which a corrected history works out afresh.
func (k Kind) Reported() bool {
	return slices.Contains([]Kind{Fired, FellShort, Fought, Taken, Judged}, k)
}

// Event is something that a side did, or that happened to it. Whoever needs to know reads this, and never a sentence.
type Event struct {
	Kind     Kind              `json:"kind"`
	Side     forces.Side       `json:"side,omitempty"` // in a verdict, the winner
	Units    []forces.UnitID   `json:"units,omitempty"`
	Foes     []forces.UnitID   `json:"foes,omitempty"`
	Name     string            `json:"name,omitempty"`    // of the general, objective or command
	Command  forces.BrigadeID  `json:"brigade,omitempty"` // the general's command, or the command itself
	Outcome  rulebook.Outcome  `json:"outcome,omitempty"` // of a melee or a verdict, or a general's fate
	Reaction rulebook.Reaction `json:"reaction,omitempty"`
	Spirit   forces.Spirit     `json:"morale,omitempty"`
	Only     forces.Side       `json:"only,omitempty"` // the one side that may know of it, or RefereeOnly
}

// KnownAt reports whether a seat may know of the event.
func (e Event) KnownAt(seat forces.Seat) bool { return e.Only == "" || seat.Knows(e.Only) }

// Share is one unit's part in an entry.
type Share struct {
	Unit     forces.UnitID     `json:"unit"`
	Target   forces.UnitID     `json:"target,omitempty"`
	Outcome  rulebook.Outcome  `json:"outcome,omitempty"` // for that unit
	Distance rulebook.Distance `json:"distance,omitempty"`
}

// Loss is the strength that a unit has really lost at one stroke, or got back if it is negative.
type Loss struct {
	Unit forces.UnitID `json:"unit"`
	N    int           `json:"n"`
}
