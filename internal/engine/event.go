package engine

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// EventKind is a kind of thing that happens in a battle. Kinds are part of the game file.
type EventKind string

// What a procedure says that it did, with Draft.Report.
const (
	Fired     EventKind = "fired"
	FellShort EventKind = "fell-short"
	Fought    EventKind = "fought"
	Judged    EventKind = "verdict"
)

// What follows from an effect, with no procedure having to say so.
const (
	Charged        EventKind = "charged"
	Reacted        EventKind = "reacted"
	Routed         EventKind = "routed"
	Rallied        EventKind = "rallied"
	Destroyed      EventKind = "destroyed"
	LeftField      EventKind = "left"
	Arrived        EventKind = "arrived"
	GeneralFell    EventKind = "general-fell"
	Claimed        EventKind = "claimed"
	CommandChanged EventKind = "command-morale"
	ArmyChanged    EventKind = "army-morale"
	Conceded       EventKind = "conceded"
)

// Reported tells the first sort from the second, which a corrected history works out afresh.
func (k EventKind) Reported() bool { return k == Fired || k == FellShort || k == Fought || k == Judged }

// Event is something that a side did, or that happened to it. Whoever needs to know reads this, and never a sentence.
type Event struct {
	Kind     EventKind         `json:"kind"`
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

// Report records something that some units did to others.
func (d *Draft) Report(kind EventKind, units, foes []forces.UnitID, outcome rulebook.Outcome) {
	d.Record(Event{Kind: kind, Side: d.Unit(units[0]).Side, Units: units, Foes: foes, Outcome: outcome})
}

// Record adds an event to the result.
func (d *Draft) Record(e Event) {
	if !d.quiet {
		d.result.Events = append(d.result.Events, e)
	}
}

// EventOf is what an effect that is about to be applied amounts to, if it is worth telling.
func (s *State) EventOf(e *Effect) (Event, bool) {
	switch {
	case e.Kind == DoCharge:
		return s.chargeEvent(e.Charge)
	case e.Kind == DoLoss || e.Kind == DoMorale || e.Kind == DoRemove || e.Kind == DoArrival:
		return s.unitEvent(e)
	case e.Payload != nil:
		return s.higherEvent(e.Payload)
	}
	return Event{}, false
}

func (s *State) unitEvent(e *Effect) (Event, bool) {
	u := s.Unit(e.Unit)
	if u == nil {
		return Event{}, false
	}
	var kind EventKind
	switch routs := rulebook.Morale(e.Name) == rulebook.Routed; {
	case e.Kind == DoArrival && e.N == 0 && u.Arrives != 0:
		kind = Arrived
	case u.Gone():
	case e.Kind == DoLoss && e.N != 0 && u.Hits+e.N >= u.Full():
		kind = Destroyed
	case e.Kind == DoRemove && e.On:
		kind = LeftField
	case e.Kind == DoMorale && routs && u.Morale != rulebook.Routed:
		kind = Routed
	case e.Kind == DoMorale && !routs && u.Morale == rulebook.Routed:
		kind = Rallied
	}
	if kind == "" {
		return Event{}, false
	}
	event := Event{Kind: kind, Side: u.Side, Units: []forces.UnitID{u.ID}}
	if u.Hidden || u.Concealed() && kind != Arrived {
		event.Only = u.Side
	}
	return event, true
}

func (s *State) chargeEvent(c *Charge) (Event, bool) {
	if c == nil || s.Unit(c.Unit) == nil || s.Unit(c.Target) == nil {
		return Event{}, false
	}
	u, target := s.Unit(c.Unit), s.Unit(c.Target)
	var event Event
	switch old, running := s.ChargeBy(c.Unit); {
	case running && old.Target != c.Target, !running && c.Stage == Declared:
		event = Event{Kind: Charged, Side: u.Side, Units: []forces.UnitID{u.ID}, Foes: []forces.UnitID{target.ID}}
	case running && c.Reaction != old.Reaction:
		event = Event{Kind: Reacted, Side: target.Side, Units: []forces.UnitID{target.ID}, Foes: []forces.UnitID{u.ID}, Reaction: c.Reaction}
	default:
		return Event{}, false
	}
	switch {
	case u.Concealed() && target.Concealed():
		event.Only = forces.RefereeOnly
	case u.Concealed():
		event.Only = u.Side
	case target.Concealed():
		event.Only = target.Side
	}
	return event, true
}

// higherEvent is for what happens above the level of the unit.
func (s *State) higherEvent(p *Payload) (Event, bool) {
	switch {
	case p.General != nil:
		g := p.General
		old, _ := s.General(g.ID)
		return Event{Kind: GeneralFell, Side: g.Side, Name: g.Name, Command: g.Brigade, Outcome: g.Fate}, g.Fate != "" && g.Fate != forces.Relieved && g.Fate != old.Fate
	case p.Brigade != nil:
		b, old := p.Brigade, s.Brigade(p.Brigade.ID)
		return Event{Kind: CommandChanged, Side: b.Side, Name: b.Name, Command: b.ID, Spirit: b.Spirit}, old.ID != 0 && old.Spirit != b.Spirit
	case p.Army != nil && s.ArmyIndex(p.Army.Side) >= 0:
		army, old := p.Army, s.Armies[s.ArmyIndex(p.Army.Side)]
		if army.Conceded && !old.Conceded {
			return Event{Kind: Conceded, Side: army.Side}, true
		}
		return Event{Kind: ArmyChanged, Side: army.Side, Spirit: army.Spirit}, old.Spirit != army.Spirit
	case p.Objective != nil:
		o := p.Objective
		return Event{Kind: Claimed, Side: o.Holder, Name: o.Name}, o.Holder != "" && !slices.Contains(s.Objectives, *o)
	}
	return Event{}, false
}
