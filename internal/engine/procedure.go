package engine

import (
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// Kind is what an argument or parameter holds.
type Kind int

// The kinds. Each fills the Command field of the same name.
const (
	KindUnits      Kind = iota // one unit, several joined by +, or a command
	KindUnitsOrAll             // the same, or "all"
	KindUnit
	KindAddressee // a command as a whole, or units
	KindTarget    // an enemy of the first unit
	KindFriend    // another unit of the same side; fills Target
	KindGeneral
	KindSide
	KindSpan
	KindWord
	KindCount // a whole number; fills Number
	KindNumber
	KindLength // a distance with no bands; fills Number
	KindCard
	KindName // one of Choices, by any unique piece; fills Text
	KindText // free text: one word, or as a last argument the rest of the line
	KindPlaced
	KindFlag    // a bare word
	KindPlace   // a square, a point, a terrain, an objective or a unit
	KindBearing // degrees clockwise from north, or a point of the compass; fills Number
)

// Choice is one entry in a pick list.
type Choice struct {
	Word Word
	Note string
}

// Arg describes an argument or a parameter, for the parser, the pick lists and the help.
type Arg struct {
	Name       Key
	Kind       Kind
	Help       string
	Optional   bool // an argument that may be left out; a parameter that may come without its value
	Needed     bool // a parameter that must be given
	Unnamed    bool // a parameter whose value may come without its key
	Several    bool // a target that may be several, joined by +
	After      Word // an argument that is offered only after this word
	If, Unless Key  // a flag earlier in the line, without or with which there is no such argument
	// Choices lists the words that fit, given the unit named so far, which may be nil.
	Choices func(s *State, u *forces.Unit) []Choice
}

// Procedure is one verb of a game.
type Procedure struct {
	Verb    rulebook.Verb
	Summary string
	Args    []Arg
	Params  []Arg
	// Able refuses what the unit cannot do whatever the rest of the line says. Menus show its reason.
	Able func(d *Draft, u *forces.Unit)
	Do   func(d *Draft, c Command)
	// Exempt picks out the lines that the rule set's bans on the verb do not cover.
	Exempt func(c Command) bool

	// Tables are those that only this procedure reads, with the results that each may give; nil for any.
	Tables map[rulebook.TableID][]rulebook.Outcome
	// Owner is the side whose entry it is, where that is not the side named in it.
	Owner   func(s *State) forces.Side
	Secrecy Secrecy

	Written  bool // a rule set gives its steps
	OffTable bool // may name units that are gone or yet to arrive
	Query    bool // changes nothing and is not logged
	Ruling   bool // the referee's alone, and logged as his ruling
	// FromStrength marks an entry that rolls nothing, and whose effect on strengths follows from what they were.
	// A correction to an earlier entry works it out again.
	FromStrength bool
}

// Secrecy says when an entry cannot be typed with the other side looking on.
type Secrecy int

// The kinds of secret entry.
const (
	InFog  Secrecy = iota + 1 // under fog of war
	InHand                    // it names a card from a hand that the program keeps
)

// Each makes a procedure's Do from what one unit does.
func Each(do func(d *Draft, u *forces.Unit, c Command)) func(*Draft, Command) {
	return func(d *Draft, c Command) {
		for _, id := range c.Units {
			do(d, d.Unit(id), c)
		}
	}
}

// Fixed makes an argument's Choices from a list that never changes.
func Fixed[S ~string](words ...S) func(*State, *forces.Unit) []Choice {
	choices := make([]Choice, len(words))
	for i, word := range words {
		choices[i].Word = Word(word)
	}
	return func(*State, *forces.Unit) []Choice { return choices }
}

// Refusing returns the procedure with one more thing that it cannot do, which is looked at first.
func (p Procedure) Refusing(able func(*Draft, *forces.Unit)) *Procedure {
	own := p.Able
	p.Able = func(d *Draft, u *forces.Unit) {
		able(d, u)
		if own != nil {
			own(d, u)
		}
	}
	return &p
}
