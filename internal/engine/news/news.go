// Package news reads effects as events: which changes to a game are worth telling, and to whom.
package news

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// Of is what an effect that is about to be applied amounts to, if it is worth telling.
func Of(s *engine.State, e *engine.Effect) (events.Event, bool) {
	switch {
	case e.Kind == engine.DoCharge:
		return chargeEvent(s, e.Charge)
	case e.Kind == engine.DoLoss || e.Kind == engine.DoMorale || e.Kind == engine.DoRemove || e.Kind == engine.DoArrival:
		return unitEvent(s, e)
	case e.Payload != nil:
		return higherEvent(s, e.Payload)
	}
	return events.Event{}, false
}

func unitEvent(s *engine.State, e *engine.Effect) (events.Event, bool) {
	u := s.Unit(e.Unit)
	if u == nil {
		return events.Event{}, false
	}
	var kind events.Kind
	switch routs := rulebook.Morale(e.Name) == rulebook.Routed; {
	case e.Kind == engine.DoArrival && e.N == 0 && u.Arrives != 0:
		kind = events.Arrived
	case u.Gone():
	case e.Kind == engine.DoLoss && e.N != 0 && u.Hits+e.N >= u.Full():
		kind = events.Destroyed
	case e.Kind == engine.DoRemove && e.On:
		kind = events.LeftField
	case e.Kind == engine.DoMorale && routs && u.Morale != rulebook.Routed:
		kind = events.Routed
	case e.Kind == engine.DoMorale && !routs && u.Morale == rulebook.Routed:
		kind = events.Rallied
	}
	if kind == "" {
		return events.Event{}, false
	}
	event := events.Event{Kind: kind, Side: u.Side, Units: []forces.UnitID{u.ID}}
	if u.Hidden || u.Concealed() && kind != events.Arrived {
		event.Only = u.Side
	}
	return event, true
}

func chargeEvent(s *engine.State, c *forces.Charge) (events.Event, bool) {
	if c == nil || s.Unit(c.Unit) == nil || s.Unit(c.Target) == nil {
		return events.Event{}, false
	}
	u, target := s.Unit(c.Unit), s.Unit(c.Target)
	var event events.Event
	switch old, running := s.ChargeBy(c.Unit); {
	case running && old.Target != c.Target, !running && c.Stage == forces.Declared:
		event = events.Event{Kind: events.Charged, Side: u.Side, Units: []forces.UnitID{u.ID}, Foes: []forces.UnitID{target.ID}}
	case running && c.Reaction != old.Reaction:
		event = events.Event{Kind: events.Reacted, Side: target.Side, Units: []forces.UnitID{target.ID}, Foes: []forces.UnitID{u.ID}, Reaction: c.Reaction}
	default:
		return events.Event{}, false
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
func higherEvent(s *engine.State, p *engine.Payload) (events.Event, bool) {
	switch {
	case p.General != nil:
		g := p.General
		old, _ := s.General(g.ID)
		return events.Event{Kind: events.GeneralFell, Side: g.Side, Name: g.Name, Command: g.Brigade, Outcome: g.Fate}, g.Fate != "" && g.Fate != forces.Relieved && g.Fate != old.Fate
	case p.Brigade != nil:
		b, old := p.Brigade, s.Brigade(p.Brigade.ID)
		return events.Event{Kind: events.CommandChanged, Side: b.Side, Name: b.Name, Command: b.ID, Spirit: b.Spirit}, old.ID != 0 && old.Spirit != b.Spirit
	case p.Army != nil && s.ArmyIndex(p.Army.Side) >= 0:
		army, old := p.Army, s.Armies[s.ArmyIndex(p.Army.Side)]
		if army.Conceded && !old.Conceded {
			return events.Event{Kind: events.Conceded, Side: army.Side}, true
		}
		return events.Event{Kind: events.ArmyChanged, Side: army.Side, Spirit: army.Spirit}, old.Spirit != army.Spirit
	case p.Objective != nil:
		o := p.Objective
		return events.Event{Kind: events.Claimed, Side: o.Holder, Name: o.Name}, o.Holder != "" && !slices.Contains(s.Objectives, *o)
	}
	return events.Event{}, false
}
