package engine

import (
	"fmt"
	"slices"

	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// EffectKind names one kind of change. Kinds are part of the game file: a new one raises its format version.
type EffectKind string

// The kinds of effect.
const (
	DoLoss       EffectKind = "loss"
	DoFormation  EffectKind = "formation"
	DoDisorder   EffectKind = "disorder"
	DoMorale     EffectKind = "morale"
	DoRemove     EffectKind = "remove"
	DoHide       EffectKind = "hide"
	DoArrival    EffectKind = "arrival"
	DoOrder      EffectKind = "order"
	DoMarker     EffectKind = "marker"
	DoStamp      EffectKind = "stamp"
	DoMuster     EffectKind = "muster"
	DoOwe        EffectKind = "owe"
	DoCharge     EffectKind = "charge"
	DoGeneral    EffectKind = "general"
	DoBrigade    EffectKind = "brigade"
	DoArmy       EffectKind = "army"
	DoObjective  EffectKind = "objective"
	DoClock      EffectKind = "clock"
	DoWeather    EffectKind = "weather"
	DoInitiative EffectKind = "initiative"
	DoActivation EffectKind = "activation"
	DoCards      EffectKind = "cards"
	DoPosition   EffectKind = "position"
	DoRules      EffectKind = "rules"
	DoMemo       EffectKind = "memo"
)

// Effect is one recorded change of state. Each sets one slot to a stated value, except a loss, which also adds up.
// Name holds the formation, morale, order, marker, duty or weather that the kind calls for.
type Effect struct {
	Kind   EffectKind `json:"do"`
	Unit   UnitID     `json:"unit,omitempty"`
	Name   string     `json:"name,omitempty"`
	N      int        `json:"n,omitempty"`
	On     bool       `json:"on,omitempty"`
	Left   []int      `json:"left,omitempty"` // each counter's strength after a loss
	Stamp  *Stamp     `json:"stamp,omitempty"`
	Owed   *Owed      `json:"owed,omitempty"`   // nil settles
	Charge *Charge    `json:"charge,omitempty"` // nil ends it
	*Payload
}

// Payload holds the payloads that few effects carry, which keeps the many small.
type Payload struct {
	Muster     *Unit           `json:"muster,omitempty"`
	General    *General        `json:"general,omitempty"`
	Brigade    *Brigade        `json:"brigade,omitempty"`
	Army       *Army           `json:"army,omitempty"`
	Objective  *Objective      `json:"objective,omitempty"`
	Clock      *Clock          `json:"clock,omitempty"`
	Initiative *Initiative     `json:"initiative,omitempty"`
	Activation *Activation     `json:"activation,omitempty"`
	Cards      []luck.Card     `json:"cards,omitempty"`
	Rules      *rulebook.Rules `json:"rules,omitempty"`
	Memo       *Memo           `json:"memo,omitempty"`
}

// Apply folds effects into the state. It knows no rules, and fails only on effects that Decide never makes.
func (s *State) Apply(effects ...Effect) error {
	for i := range effects {
		e := &effects[i]
		if !s.applyToUnit(e) && !s.applyToGame(e) {
			return fmt.Errorf("a %q effect does not fit this game", e.Kind)
		}
		if e.Kind == DoMuster || e.Kind == DoHide || e.Kind == DoArrival || e.Kind == DoBrigade {
			s.roster++
		}
	}
	return nil
}

func (s *State) applyToUnit(e *Effect) bool {
	if e.Unit == 0 || e.Kind == DoOwe || e.Kind == DoCharge {
		return false
	}
	u := s.edit(e.Unit)
	if u == nil {
		return false
	}
	if e.Kind == DoLoss || e.Kind == DoMorale || e.Kind == DoRemove {
		s.tally(u, -1)
		defer s.tally(u, 1)
	}
	switch e.Kind {
	case DoLoss:
		if len(e.Left) != len(u.Counters) {
			return false
		}
		u.Hits += e.N
		for i, left := range e.Left {
			u.Counters[i].Left = left
		}
	case DoFormation:
		u.Formation = rulebook.Formation(e.Name)
	case DoDisorder:
		u.Disordered = e.On
	case DoMorale:
		u.Morale = rulebook.Morale(e.Name)
	case DoRemove:
		u.Removed = e.On
	case DoHide:
		u.Hidden = e.On
	case DoArrival:
		u.Arrives = e.N
	case DoOrder:
		u.Order = rulebook.Order(e.Name)
	case DoMarker:
		u.Markers = slices.DeleteFunc(u.Markers, func(f rulebook.Fact) bool { return f == rulebook.Fact(e.Name) })
		if e.On {
			u.Markers = append(u.Markers, rulebook.Fact(e.Name))
		}
	case DoStamp:
		return u.restamp(e.Stamp)
	default:
		return false
	}
	return true
}

func (u *Unit) restamp(stamp *Stamp) bool {
	if stamp == nil {
		return false
	}
	for i := range u.Stamps {
		if u.Stamps[i].Mark == stamp.Mark {
			u.Stamps[i] = *stamp
			return true
		}
	}
	const usual = 8 // few units gather more marks than this
	u.Stamps = append(slices.Grow(u.Stamps, max(0, usual-len(u.Stamps))), *stamp)
	return true
}

func (s *State) applyToGame(e *Effect) bool {
	known := func(id UnitID) bool { return id == 0 || s.Unit(id) != nil }
	switch e.Kind {
	case DoOwe:
		s.Owed = putAt(s.Owed, e.Owed, s.owedAt(rulebook.Duty(e.Name), e.Unit), s.changed != nil)
		return e.Owed == nil || known(e.Owed.Unit) && known(e.Owed.Other)
	case DoCharge:
		s.Charges = put(s.Charges, e.Charge, func(c Charge) bool { return c.Unit == e.Unit }, s.changed != nil)
		return e.Charge == nil || s.Unit(e.Charge.Unit) != nil && s.Unit(e.Charge.Target) != nil
	case DoWeather:
		s.Weather = rulebook.Weather(e.Name)
		return true
	case DoPosition:
		s.Position = e.N
		return true
	}
	return e.Payload != nil && s.applyRare(e)
}

func (s *State) applyRare(e *Effect) bool {
	switch {
	case e.Kind == DoMuster && e.Muster != nil:
		s.enlist(e.Muster)
	case e.Kind == DoGeneral && e.General != nil:
		s.Generals = put(s.Generals, e.General, func(g General) bool { return g.ID == e.General.ID }, true)
	case e.Kind == DoBrigade && e.Brigade != nil && e.Brigade.Parent < e.Brigade.ID:
		at := int(e.Brigade.ID) - 1 // commands are numbered by their places
		if at >= len(s.Brigades) {
			at = -1
		}
		s.Brigades = putAt(slices.Clip(s.Brigades), e.Brigade, at, s.changed != nil)
	case e.Kind == DoArmy && e.Army != nil && s.ArmyIndex(e.Army.Side) >= 0:
		s.Armies = put(s.Armies, e.Army, func(a Army) bool { return a.Side == e.Army.Side }, true)
	case e.Kind == DoObjective && e.Objective != nil:
		s.Objectives = put(s.Objectives, e.Objective, func(o Objective) bool { return o.Name == e.Objective.Name }, true)
	case e.Kind == DoClock && e.Clock != nil:
		s.Clock = *e.Clock
	case e.Kind == DoInitiative && e.Initiative != nil:
		s.Initiative = *e.Initiative
	case e.Kind == DoActivation && e.Activation != nil:
		s.Activation = *e.Activation
	case e.Kind == DoMemo && e.Memo != nil:
		s.Memos = put(s.Memos, e.Memo, func(m Memo) bool { return m.Side == e.Memo.Side && m.Brigade == e.Memo.Brigade }, true)
	case e.Kind == DoCards:
		return s.Pack.Move(e.Cards, luck.Place(e.N))
	case e.Kind == DoRules && e.Rules != nil:
		s.Rules = e.Rules
	default:
		return false
	}
	return true
}

// put replaces, adds or (given nil) deletes the matching item. A shared list is copied before it is written over.
func put[T any](list []T, item *T, match func(T) bool, shared bool) []T {
	if shared {
		list = slices.Clip(list)
	}
	return putAt(list, item, slices.IndexFunc(list, match), shared)
}

// putAt is put for item i, or a new one if i is negative. Any room past the list's end must be the caller's own.
// Owed items come by the hundred and mostly go in order, so neither adding one nor deleting the first copies the rest.
func putAt[T any](list []T, item *T, i int, shared bool) []T {
	switch {
	case item == nil && i < 0:
		return list
	case item == nil && i == 0:
		return list[1:]
	case i < 0:
		return append(list, *item)
	case shared:
		list = slices.Clone(list)
	}
	if item == nil {
		return slices.Delete(list, i, i+1)
	}
	list[i] = *item
	return list
}
