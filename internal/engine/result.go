package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// Phrase is part of a result's sentence. One that is Only for a side reads as Else to anyone but it and the referee.
type Phrase struct {
	Text   string   `json:"text"`
	Only   Side     `json:"only,omitempty"`
	Else   string   `json:"else,omitempty"`
	Sealed bool     `json:"sealed,omitempty"` // kept even with fog of war off
	Units  []UnitID `json:"units,omitempty"`  // those that it speaks of
}

// Mention is words that speak of some units, for a phrase that is not given the units themselves.
type Mention struct {
	Words string
	Units []UnitID
}

func (m Mention) String() string { return m.Words }

// phrase words something, and notes which units are among its arguments.
func phrase(format string, args ...any) Phrase {
	p := Phrase{Text: fmt.Sprintf(format, args...)}
	for _, arg := range args {
		switch arg := arg.(type) {
		case *Unit:
			p.speakOf(arg.ID)
		case UnitID:
			p.speakOf(arg)
		case Mention:
			p.speakOf(arg.Units...)
		}
	}
	return p
}

func (p *Phrase) speakOf(ids ...UnitID) {
	for _, id := range ids {
		if id != 0 && !slices.Contains(p.Units, id) {
			p.Units = append(p.Units, id)
		}
	}
}

// RefereeOnly as a phrase's side keeps it from both players. No scenario can name a side so.
const RefereeOnly Side = "\treferee"

// Sentence is a result in words, for every audience.
type Sentence []Phrase

func (p Phrase) heardAt(seat Seat) string {
	if seat.NoFog = seat.NoFog && !p.Sealed; p.Only != "" && !seat.Knows(p.Only) {
		return p.Else
	}
	return p.Text
}

// For is the sentence as a seat may read it.
func (s Sentence) For(seat Seat) string { return strings.Join(s.Passages(seat), " ") }

// Passages is For in parts, a new one beginning wherever the referee is addressed, as he is at each step of a correction.
func (s Sentence) Passages(seat Seat) (parts []string) {
	for _, p := range s {
		switch text := p.heardAt(seat); {
		case text == "":
		case parts == nil || p.Only == RefereeOnly && !seat.Player:
			parts = append(parts, text)
		default:
			parts[len(parts)-1] += " " + text
		}
	}
	return parts
}

// About keeps the phrases that speak of a unit to a seat.
func (s Sentence) About(id UnitID, seat Seat) (about Sentence) {
	for _, p := range s {
		if slices.Contains(p.Units, id) && p.heardAt(seat) != "" {
			about = append(about, p)
		}
	}
	return about
}

// Reaches reports whether a seat hears any of the sentence.
func (s Sentence) Reaches(seat Seat) bool {
	return slices.ContainsFunc(s, func(p Phrase) bool { return p.heardAt(seat) != "" })
}

// Working shows how one number was reached.
type Working struct {
	Label     string             `json:"label"`
	Unit      UnitID             `json:"unit,omitempty"`
	Side      Side               `json:"side,omitempty"` // whose it is to see; empty for everyone's
	Dice      []int              `json:"dice,omitempty"`
	Card      luck.Card          `json:"card,omitzero"`
	Modifiers rulebook.Modifiers `json:"modifiers,omitempty"`
	Reading   string             `json:"reading,omitempty"` // the total, and what the table makes of it
	rulebook.Origin
	Guarded  bool `json:"guarded,omitempty"` // the reading could tell a side something about its enemy
	FollowUp bool `json:"follow_up,omitempty"`
}

// Profile is a line of sight seen from the side, for drawing.
type Profile struct {
	From, To, Level, Height float64
	Range, At, Shadow       rulebook.Distance
	Over                    string
	Visible                 bool
}

// Result is everything that deciding an entry produced.
type Result struct {
	Text     Sentence           `json:"text,omitempty"`
	Outcome  rulebook.Outcome   `json:"outcome,omitempty"`
	Distance *rulebook.Distance `json:"distance,omitempty"`
	Warnings []string           `json:"warnings,omitempty"`
	Ruling   bool               `json:"ruling,omitempty"`
	Units    []UnitID           `json:"units,omitempty"` // whose history it belongs in
	Luck     luck.Luck          `json:"luck,omitzero"`
	Workings []Working          `json:"workings,omitempty"`
	Effects  []Effect           `json:"effects,omitempty"`
	Profile  *Profile           `json:"-"`
}

// Refusal is an entry that the rules, or plain sense, do not allow.
type Refusal struct {
	Reason string
	rulebook.Origin
	Ban       string // the rule set's name for it, if it is one of its bans
	Forceable bool
}

func (r *Refusal) Error() string {
	if r.Source == "" {
		return r.Reason
	}
	return r.Reason + " (" + r.Cite() + ")"
}

// Contested reports whether workings are those of more than one unit, so that each should say whose it is.
func Contested(workings []Working) bool {
	var first UnitID
	return slices.ContainsFunc(workings, func(w Working) bool {
		first = cmp.Or(first, w.Unit)
		return w.Unit != 0 && w.Unit != first
	})
}

// Heading is the working's label, with its unit's number if that is wanted.
func (w Working) Heading(contested bool) string {
	if contested && w.Unit != 0 {
		return fmt.Sprintf("%s, for %d", w.Label, w.Unit)
	}
	return w.Label
}
