package engine

import (
	"s7tui/internal/engine/luck"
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
	KindFlag // a bare word
)

// Choice is one entry in a pick list.
type Choice struct {
	Word Word
	Note string
}

// Arg describes an argument or a parameter, for the parser, the pick lists and the help.
type Arg struct {
	Name     Key
	Kind     Kind
	Help     string
	Optional bool // an argument that may be left out; a parameter that may come without its value
	Needed   bool // a parameter that must be given
	Unnamed  bool // a parameter whose value may come without its key
	After    Word // an argument that is offered only after this word
	// Choices lists the words that fit, given the unit named so far, which may be nil.
	Choices func(s *State, u *Unit) []Choice
}

// Procedure is one verb of a game.
type Procedure struct {
	Verb    rulebook.Verb
	Summary string
	Args    []Arg
	Params  []Arg
	// Able refuses what the unit cannot do whatever the rest of the line says. Menus show its reason.
	Able func(d *Draft, u *Unit)
	Do   func(d *Draft, c Command)
	// Exempt picks out the lines that the rule set's bans on the verb do not cover.
	Exempt func(c Command) bool

	// Owner is the side whose entry it is, where that is not the side named in it.
	Owner   func(s *State) Side
	Secrecy Secrecy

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

// Step is something to do next, and the start of the entry that does it.
type Step struct {
	Text string        `json:"text"`
	Verb rulebook.Verb `json:"-"` // of Line
	Line string        `json:"line,omitempty"`
	Side Side          `json:"side,omitempty"`
	Ends bool          `json:"-"` // it ends the phase
}

// StepTo is the step of making an entry that needs no more than its verb to begin.
func StepTo(text string, verb rulebook.Verb) Step {
	return Step{Text: text, Verb: verb, Line: string(verb)}
}

// EndPhase is the verb that every book has for ending a phase.
const EndPhase rulebook.Verb = "next"

// HandPlay names the entries of a game in which a side moves only the units that a card activates, and fires in the
// other side's go.
type HandPlay struct{ Bid, First, Activate rulebook.Verb }

// Book is one game's procedures, with the hooks that the turn sequence calls. Any hook may be nil.
type Book struct {
	Procedures []*Procedure
	Duties     []*DutyKind

	Hand *HandPlay // nil unless the sides act by playing cards from a hand

	// What the procedures expect of a rule set, checked when it is loaded.
	Tables  map[rulebook.TableID][]rulebook.Outcome // and the results that each may give; nil for any
	Numbers []rulebook.NumberID
	Facts   []rulebook.Fact
	Deck    bool
	Rolled  []rulebook.TableID // those of Tables that must have dice and rows

	// What they read if it is there, so that a misspelt name can be told.
	OptionalTables  map[rulebook.TableID][]rulebook.Outcome
	OptionalNumbers []rulebook.NumberID

	BeginTurn  func(d *Draft)
	EnterPhase func(d *Draft, p *rulebook.Phase)
	LeavePhase func(d *Draft, p *rulebook.Phase)
	EndTurn    func(d *Draft)
	// Tidy brings what is owed into line with the charges, and ends whatever a correction has left without a unit
	// able to carry it out.
	Tidy func(d *Draft)
	// TakeStock draws the conclusions of a turn that has just begun, with no dice: who has fled, and what has broken.
	TakeStock func(d *Draft)
	// Standing lists what is true of a unit beyond its markers.
	Standing func(s *State, u *Unit) []rulebook.Fact
	// Card lists the game's own lines on a unit's card.
	Card func(d *Draft, u *Unit) []Field
	// CardNumber is the small number on a card in a hand. It is nil in a game that deals none.
	CardNumber func(r *rulebook.Rules, c luck.Card) int
	// Steps lists what the phase waits for, beyond owed items.
	Steps func(s *State) []Step
	// Aftermath is the entry still to be made before the armies go on to another battle, or "".
	Aftermath func(s *State) rulebook.Verb
	// Solo is what the solo opponent is waiting to do or to be told, if anything.
	Solo func(s *State) (Step, bool)
	// Errands lists what the player has yet to enter for it in this phase.
	Errands func(s *State) []Step
}

// Procedure finds a verb, or returns nil.
func (b *Book) Procedure(verb rulebook.Verb) *Procedure {
	p, _ := first(b.Procedures, func(p *Procedure) bool { return p.Verb == verb })
	return p
}

// Add gives the book procedures, replacing any with the same verb.
func (b *Book) Add(procedures ...*Procedure) {
	for _, p := range procedures {
		b.Procedures = put(b.Procedures, &p, func(have *Procedure) bool { return have.Verb == p.Verb }, true)
	}
}

// Each makes a procedure's Do from what one unit does.
func Each(do func(d *Draft, u *Unit, c Command)) func(*Draft, Command) {
	return func(d *Draft, c Command) {
		for _, id := range c.Units {
			do(d, d.Unit(id), c)
		}
	}
}

// Fixed makes an argument's Choices from a list that never changes.
func Fixed[S ~string](words ...S) func(*State, *Unit) []Choice {
	choices := make([]Choice, len(words))
	for i, word := range words {
		choices[i].Word = Word(word)
	}
	return func(*State, *Unit) []Choice { return choices }
}

// Field is one line of a unit's card.
type Field struct {
	Label    string `json:"label"`
	Text     string `json:"text"`
	Public   bool   `json:"-"` // it shows across the table
	Pressing bool   `json:"-"` // something is amiss, or owed
	Lasting  string `json:"-"` // the part of Text that is true all game, for a printed card
}

// Card lists the game's own lines on a unit's card, secret or not.
func (s *State) Card(u *Unit) []Field {
	if s.Book.Card == nil {
		return nil
	}
	return s.Book.Card(newDraft(s, nil), u)
}
