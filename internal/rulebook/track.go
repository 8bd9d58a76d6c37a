package rulebook

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// MaxTrack is the furthest that any track goes from 0.
const MaxTrack = 1_000_000

// Names in the rules that a file writes for itself.
type (
	TrackID string
	StatID  string
)

// Level is whose a track or an action is.
type Level string

// The levels. Only an action can be the whole game's.
const (
	OnUnit    Level = "unit"
	OnCommand Level = "command"
	OnSide    Level = "side"
	OnGame    Level = "game"
)

// Expiry is when something goes back to how it began: at the end of a phase or turn, or after an entry of that verb.
type Expiry string

// The expiries that are not verbs.
const (
	UntilPhase Expiry = "phase"
	UntilTurn  Expiry = "turn"
)

// Optional is part of anything that is in a game only while a true-or-false option is on.
type Optional struct {
	Option OptionID `json:"option,omitempty" doc:"A true-or-false option that must be on for this to be in the game."`
}

// Under is the option, or "".
func (o *Optional) Under() OptionID { return o.Option }

// Stat is a number that every unit has. A troop type, a grade or a scenario's unit may give it another value.
type Stat struct {
	Item[StatID]
	Optional
	Value Formula `json:"value" toml:"lone" doc:"Its usual value."`
	Quiet bool    `json:"quiet,omitempty" doc:"Leave it off the unit's card."`
}

// Special is a special rule, which a unit has or has not.
type Special struct {
	Item[Fact]
	Text string `json:"text,omitempty" toml:"lone" doc:"What it does, in a few words."`
	Optional
}

// Profile is what a troop type or a grade gives its units.
type Profile struct {
	Stats   []*Pair `json:"stats,omitempty" doc:"Values for some of the stats."`
	Special []Fact  `json:"special,omitempty" doc:"Special rules that its units have."`
}

// StateRule is a condition that a unit falls into and comes out of, such as tired.
type StateRule struct {
	Item[Fact]
	Optional
	Open  bool   `json:"open,omitempty" doc:"The enemy can see it."`
	Until Expiry `json:"until,omitempty" doc:"When it ends: phase, turn, or after the unit's next entry of this verb."`
}

// Title is the state in words: its label, or else its name with spaces for hyphens.
func (s *StateRule) Title() string {
	return cmp.Or(s.Label, strings.ReplaceAll(string(s.ID), "-", " "))
}

// Track is a counter that each unit, command or side has, such as fatigue or a budget of aides.
type Track struct {
	Item[TrackID]
	Optional
	On    Level    `json:"on,omitempty" doc:"Who has one: each unit (the default), command or side."`
	Arms  []Arm    `json:"arm,omitempty" doc:"Only units of these arms have it."`
	Start Formula  `json:"start,omitempty" doc:"Where it begins; 0 if left out."`
	Least int      `json:"least,omitempty" doc:"The lowest that it goes; 0 if left out."`
	Most  Formula  `json:"most,omitempty" doc:"The highest that it goes."`
	Until Expiry   `json:"until,omitempty" doc:"When it goes back to its start: phase, turn, or after an entry of this verb."`
	Open  bool     `json:"open,omitempty" doc:"The enemy can see it."`
	Quiet bool     `json:"quiet,omitempty" doc:"Results do not mention its changes, only the states that follow."`
	Words []string `json:"words,omitempty" doc:"What to show in place of each value, from the least up."`

	Shaken     Formula `json:"shaken,omitempty" doc:"The unit is shaken while this holds."`
	Disordered Formula `json:"disordered,omitempty" doc:"The unit is disordered while this holds."`
	Routed     Formula `json:"routed,omitempty" doc:"The unit routs when this comes to hold."`
	Destroyed  Formula `json:"destroyed,omitempty" doc:"The unit is taken off when this comes to hold."`
	States     []*Pair `json:"state,omitempty" doc:"States of your own, each held while its condition is true."`

	Modifiers []*TrackModifier `json:"modifier,omitempty" doc:"What it does to rolls on the tables."`
}

// TrackModifier is a modifier that comes with a track, and bears on any number of tables.
type TrackModifier struct {
	ModifierRule
	Tables []TableID `json:"tables" doc:"The tables that it bears on."`
}

// Covers reports whether units of an arm have the track.
func (t *Track) Covers(arm Arm) bool { return len(t.Arms) == 0 || slices.Contains(t.Arms, arm) }

// Show is a value of the track as a card gives it.
func (t *Track) Show(n int) string {
	if i := n - t.Least; i >= 0 && i < len(t.Words) {
		return t.Words[i]
	}
	return strconv.Itoa(n)
}

// Thresholds lists each state that the track sets, with its condition.
func (t *Track) Thresholds() []*Pair {
	all := append(slices.Clone(t.States),
		&Pair{"disordered", t.Disordered}, &Pair{string(Shaken), t.Shaken}, &Pair{string(Routed), t.Routed}, &Pair{"destroyed", t.Destroyed})
	return slices.DeleteFunc(all, func(p *Pair) bool { return p.Value == "" })
}
