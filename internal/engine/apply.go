package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/lists"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// Apply folds effects into the state. It knows no rules, and fails only on effects that Decide never makes.
func (s *State) Apply(effects ...Effect) error {
	for i := range effects {
		if !s.apply(&effects[i]) {
			return fmt.Errorf("a %q effect does not fit this game", effects[i].Kind)
		}
		if s.Board != nil {
			s.plotAfter(&effects[i])
		}
	}
	return nil
}

var noPayload Payload

func (s *State) apply(e *Effect) bool {
	p := e.Payload
	if p == nil {
		p = &noPayload
	}
	//exhaustive:enforce
	switch e.Kind {
	case DoLoss:
		return s.recount(e.Unit, func(u *forces.Unit) bool { return u.Lose(e.N, e.Left) })
	case DoMorale:
		return s.recount(e.Unit, func(u *forces.Unit) bool { u.Morale = rulebook.Morale(e.Name); return true })
	case DoRemove:
		return s.recount(e.Unit, func(u *forces.Unit) bool { u.Removed = e.On; return true })
	case DoFormation:
		return s.alter(e.Unit, func(u *forces.Unit) { u.Formation = rulebook.Formation(e.Name) })
	case DoDisorder:
		return s.alter(e.Unit, func(u *forces.Unit) { u.Disordered = e.On })
	case DoHide:
		s.roster++
		return s.alter(e.Unit, func(u *forces.Unit) { u.Hidden = e.On })
	case DoArrival:
		s.roster++
		return s.alter(e.Unit, func(u *forces.Unit) { u.Arrives = e.N })
	case DoOrder:
		return s.alter(e.Unit, func(u *forces.Unit) { u.Order = rulebook.Order(e.Name) })
	case DoMarker:
		return s.alter(e.Unit, func(u *forces.Unit) { u.SetMarker(rulebook.Fact(e.Name), e.On) })
	case DoStamp:
		return e.Stamp != nil && s.alter(e.Unit, func(u *forces.Unit) { u.Restamp(e.Stamp) })
	case DoMuster:
		return s.enlist(p.Muster)
	case DoOwe:
		s.Owed = lists.PutAt(s.Owed, e.Owed, s.owedAt(rulebook.Duty(e.Name), e.Unit), s.changed != nil)
		return e.Owed == nil || s.HasOrNone(e.Owed.Unit) && s.HasOrNone(e.Owed.Other)
	case DoCharge:
		s.Charges = lists.Put(s.Charges, e.Charge, func(c forces.Charge) bool { return c.Unit == e.Unit }, s.changed != nil)
		return e.Charge == nil || s.Unit(e.Charge.Unit) != nil && !slices.ContainsFunc(e.Charge.Targets(), func(id forces.UnitID) bool { return s.Unit(id) == nil })
	case DoGeneral:
		return lists.Replace(&s.Generals, p.General, func(g forces.General) bool { return g.ID == p.General.ID })
	case DoBrigade:
		return s.putBrigade(p.Brigade)
	case DoArmy:
		return p.Army != nil && s.ArmyIndex(p.Army.Side) >= 0 && lists.Replace(&s.Armies, p.Army, func(a forces.Army) bool { return a.Side == p.Army.Side })
	case DoObjective:
		return lists.Replace(&s.Objectives, p.Objective, func(o forces.Objective) bool { return o.Name == p.Objective.Name })
	case DoClock:
		if p.Clock != nil {
			s.Clock = *p.Clock
		}
		return p.Clock != nil
	case DoWeather:
		s.Weather = rulebook.Weather(e.Name)
		return true
	case DoFirst:
		s.First = forces.Side(e.Name)
		return s.First == "" || s.ArmyIndex(s.First) >= 0
	case DoCards:
		return e.Payload != nil && s.Pack.Move(p.Cards, luck.Place(e.N))
	case DoPosition:
		s.Position = e.N
		return true
	case DoRules:
		s.Rules = cmp.Or(p.Rules, s.Rules)
		s.Book = s.Book.In(&s.Setup)
		return p.Rules != nil
	case DoKeep:
		return e.Kept != nil && e.Kept.value != nil && s.store(e.Holder(), memoryKey(e.Name), e.Kept.value)
	case DoTrack:
		return s.moveTrack(e)
	case DoPlace:
		return s.Field != nil && s.alter(e.Unit, func(u *forces.Unit) { u.Pose = e.Pose })
	}
	return false
}

// alter changes a unit, if there is one of that number.
func (s *State) alter(id forces.UnitID, change func(*forces.Unit)) bool {
	u := s.edit(id)
	if u != nil {
		change(u)
	}
	return u != nil
}

// recount is alter for what bears on the armies' running totals.
func (s *State) recount(id forces.UnitID, change func(*forces.Unit) bool) bool {
	u := s.edit(id)
	if u == nil {
		return false
	}
	s.tally(u, -1)
	defer s.tally(u, 1)
	return change(u)
}

// enlist adds a unit, or replaces one. Its memories, tracks and place change only by effects of their own.
func (s *State) enlist(u *forces.Unit) bool {
	if u == nil {
		return false
	}
	s.roster++
	s.tally(s.Unit(u.ID), -1)
	s.tally(u, 1)
	u = u.Clone()
	if own := s.edit(u.ID); own != nil {
		u.Slots, u.Pose, u.Piece = own.Slots, own.Pose, own.Piece
		*own = *u
		return true
	}
	if s.changed != nil {
		s.index, s.units = maps.Clone(s.index), slices.Clip(s.units)
	}
	u.Slots, u.Pose, u.Piece = nil, nil, nil
	s.index[u.ID] = len(s.units)
	s.units = append(s.units, u)
	return true
}

func (s *State) putBrigade(b *forces.Brigade) bool {
	if b == nil || b.Parent >= b.ID {
		return false
	}
	at := int(b.ID) - 1 // commands are numbered by their places
	if at >= len(s.Brigades) {
		at = -1
	}
	s.roster++
	s.Brigades = lists.PutAt(slices.Clip(s.Brigades), b, at, s.changed != nil)
	return true
}
