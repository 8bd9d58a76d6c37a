package engine

import (
	"fmt"
	"slices"
)

// Duty is a kind of owed item.
type Duty string

// The duties.
const (
	OweMorale     Duty = "morale"
	OweReaction   Duty = "reaction"
	OweMelee      Duty = "melee"
	OwePursuit    Duty = "pursuit"
	OweRally      Duty = "rally"
	OweArrival    Duty = "arrival"
	OweRisk       Duty = "risk"
	OweContact    Duty = "contact"
	OweWeather    Duty = "weather"
	OweInitiative Duty = "initiative"
)

// duties gives the entry that settles each duty, its wording after the unit's number, and on the unit's own card.
var duties = map[Duty]struct {
	verb        Verb
	text, brief string
}{
	OweMorale:     {"morale", "owes a morale test", "a morale test"},
	OweReaction:   {"react", "owes a reaction to the charge by", "a reaction to"},
	OweMelee:      {"melee", "owes a melee with", "a melee with"},
	OwePursuit:    {"pursue", "may pursue", "may pursue"},
	OweRally:      {"rally", "may try to rally", "may try to rally"},
	OweArrival:    {"arrive", "arrives: put it on the table", "its arrival"},
	OweRisk:       {"risk", "owes a roll for its general", "a roll for its general"},
	OweContact:    {"contact", "charges home on", "its run to"},
	OweWeather:    {"weather", "the weather must be rolled", ""},
	OweInitiative: {"initiative", "the initiative must be settled", ""},
}

// Known reports whether the duty exists.
func (d Duty) Known() bool { return duties[d].verb != "" }

// Verb is the entry that settles the duty.
func (d Duty) Verb() Verb { return duties[d].verb }

// Owed is something that the table must still do. A unit owes each duty at most once.
type Owed struct {
	Duty  Duty   `json:"kind"`
	Unit  UnitID `json:"unit,omitempty"`
	Other UnitID `json:"other,omitempty"`
	Facts []Fact `json:"facts,omitempty"` // what was true when it arose, for the test's modifiers
	// Turn and Phase say when it falls due. Without a phase it is due now.
	Turn  int     `json:"turn,omitempty"`
	Phase PhaseID `json:"phase,omitempty"`
	// Optional items are choices: they lapse when their phase ends.
	Optional bool `json:"optional,omitempty"`
}

// Text says what is owed.
func (o Owed) Text() string {
	if o.Unit == 0 {
		return o.against(duties[o.Duty].text)
	}
	return fmt.Sprintf("%d %s", o.Unit, o.against(duties[o.Duty].text))
}

// Brief is Text for the card of the unit that owes it.
func (o Owed) Brief() string { return o.against(duties[o.Duty].brief) }

func (o Owed) against(words string) string {
	if o.Other == 0 {
		return words
	}
	return fmt.Sprintf("%s %d", words, o.Other)
}

// Line is the start of the entry that settles it.
func (o Owed) Line() string {
	if o.Unit == 0 {
		return string(o.Duty.Verb())
	}
	return fmt.Sprintf("%s %d", o.Duty.Verb(), o.Unit)
}

// Charger is the unit whose charge the item belongs to, or 0.
func (o Owed) Charger() UnitID {
	switch o.Duty {
	case OweReaction:
		return o.Other
	case OweMelee, OweContact:
		return o.Unit
	}
	return 0
}

// owedAt is an item's place in Owed, or -1. It looks at them in place, since a large game owes thousands.
func (s *State) owedAt(duty Duty, id UnitID) int {
	for i := range s.Owed {
		if o := &s.Owed[i]; o.Unit == id && o.Duty == duty {
			return i
		}
	}
	return -1
}

// Owes returns what a unit owes of one duty.
func (s *State) Owes(duty Duty, id UnitID) (Owed, bool) {
	if i := s.owedAt(duty, id); i >= 0 {
		return s.Owed[i], true
	}
	return Owed{}, false
}

// Due reports whether an owed item's time has come.
func (s *State) Due(o Owed) bool {
	if o.Turn != s.Turn {
		return o.Turn < s.Turn
	}
	return s.Rules.PhaseIndex(o.Phase) <= s.Rules.PhaseIndex(s.Phase)
}

// DueNow lists what is due, in the order to take it.
func (s *State) DueNow() []Owed {
	var due []Owed
	for _, o := range s.inOrder(func(o *Owed) bool { return s.Due(*o) }) {
		due = append(due, *o)
	}
	return due
}

// inOrder lists some of the owed items: tests first, since they may end a charge, and melees when all else is in.
func (s *State) inOrder(wanted func(*Owed) bool) []*Owed {
	var ranked [meleeRank + 1][]*Owed
	for i := range s.Owed {
		if o := &s.Owed[i]; wanted(o) {
			ranked[o.rank()] = append(ranked[o.rank()], o)
		}
	}
	if melees := ranked[meleeRank]; len(melees) > 1 {
		order := s.fightOrder()
		slices.SortFunc(melees, func(a, b *Owed) int { return order(a.Unit, b.Unit) })
	}
	return slices.Concat(ranked[:]...)
}

// takenFirst are the duties to take before any other, in order.
var takenFirst = [...]Duty{OweMorale, OweRisk, OwePursuit}

const (
	usualRank = len(takenFirst)
	meleeRank = usualRank + 1
)

func (o Owed) rank() int {
	if i := slices.Index(takenFirst[:], o.Duty); i >= 0 {
		return i
	}
	if o.Duty == OweMelee {
		return meleeRank
	}
	return usualRank
}
