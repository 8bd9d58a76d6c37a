package engine

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// Key is the name in a KEY=VALUE part of an entry.
type Key string

// Word is one of a fixed list of choices in an entry: a formation, a reaction, an order.
type Word string

// Force overrules a refusal, at the end of any line.
const Force Word = speech.Force

// Value is the right-hand side of KEY=VALUE. The parameter's kind says which field is set.
type Value struct {
	Number float64
	Word   Word
	Text   string
	Placed []forces.Placed
	Place  Place
	Bare   bool // the key came with no value
}

// Distance is the value as a measure.
func (v Value) Distance() rulebook.Distance { return rulebook.Distance(v.Number) }

// Command is a parsed entry.
type Command struct {
	Verb    rulebook.Verb
	Units   []forces.UnitID
	Group   bool // the units were named by their command, so those that cannot act are passed over
	All     bool
	Brigade forces.BrigadeID
	Target  forces.UnitID
	Others  []forces.UnitID // any targets after the first
	Part    Part
	General forces.GeneralID
	Side    forces.Side
	Span    rulebook.Span
	Word    Word
	Number  float64
	Card    luck.Card
	Text    string
	Params  map[Key]Value
	Facts   []rulebook.Fact // circumstances
	Denied  []rulebook.Fact // those typed with "no-", which the plan is not to supply
	Place   Place
	// Readings are what the plan supplies for each unit, in place of Span and beside Facts and Params.
	Readings []Reading
	March    *forces.March // how the plan has laid out one unit's move
	Luck     luck.Luck
	Force    bool
	By       forces.Seat
}

// Part says which of several targets' shares of an entry this is. The zero Part is the whole entry.
type Part struct{ Index, Of int }

// Targets lists them all.
func (c Command) Targets() []forces.UnitID {
	if c.Target == 0 {
		return nil
	}
	return append([]forces.UnitID{c.Target}, c.Others...)
}

// Has reports whether a parameter was given.
func (c Command) Has(key Key) bool {
	_, ok := c.Params[key]
	return ok
}

// Aimed reports whether a move goes as far towards some place as it may.
func (c Command) Aimed() bool { return c.March != nil && c.March.Aimed }

// Says reports whether a circumstance was typed.
func (c Command) Says(fact rulebook.Fact) bool { return slices.Contains(c.Facts, fact) }

// Place is somewhere on the field, as an entry names it.
type Place struct {
	Given bool
	At    field.Point
	Unit  forces.UnitID // if it is a unit
}

// Reading is the distance, circumstances and parameters that a referee would have typed for one unit and target.
type Reading struct {
	Unit, Target forces.UnitID
	Span         rulebook.Span
	Facts        []rulebook.Fact
	Params       map[Key]Value
}

// For is the command as it stands for one of its units.
func (c Command) For(id forces.UnitID) Command {
	for i := range c.Readings {
		if r := &c.Readings[i]; r.Unit == id && r.Target == c.Target {
			c.Span, c.Facts, c.Params = r.Span, r.Facts, r.Params
		}
	}
	return c
}
