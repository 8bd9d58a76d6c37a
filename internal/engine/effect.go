package engine

import (
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// EffectKind names one kind of change. Kinds are part of the game file, so a new one raises its format. The linter
// holds every switch that is marked exhaustive to all of them.
type EffectKind string

// The kinds of effect.
const (
	DoLoss      EffectKind = "loss"
	DoFormation EffectKind = "formation"
	DoDisorder  EffectKind = "disorder"
	DoMorale    EffectKind = "morale"
	DoRemove    EffectKind = "remove"
	DoHide      EffectKind = "hide"
	DoArrival   EffectKind = "arrival"
	DoOrder     EffectKind = "order"
	DoMarker    EffectKind = "marker"
	DoStamp     EffectKind = "stamp"
	DoMuster    EffectKind = "muster"
	DoOwe       EffectKind = "owe"
	DoCharge    EffectKind = "charge"
	DoGeneral   EffectKind = "general"
	DoBrigade   EffectKind = "brigade"
	DoArmy      EffectKind = "army"
	DoObjective EffectKind = "objective"
	DoClock     EffectKind = "clock"
	DoWeather   EffectKind = "weather"
	DoFirst     EffectKind = "first"
	DoCards     EffectKind = "cards"
	DoPosition  EffectKind = "position"
	DoRules     EffectKind = "rules"
	DoKeep      EffectKind = "keep"
	DoTrack     EffectKind = "track"
	DoPlace     EffectKind = "place"
)

// Effect is one recorded change of state. Each sets one thing to a stated value, except a loss, and a track that
// is not On, which add up. Name holds the formation, morale, order, marker, duty, weather, side, memory or track that the kind calls for.
type Effect struct {
	Kind   EffectKind     `json:"do"`
	Unit   forces.UnitID  `json:"unit,omitempty"`
	Name   string         `json:"name,omitempty"`
	N      int            `json:"n,omitempty"`
	On     bool           `json:"on,omitempty"`
	Left   []int          `json:"left,omitempty"` // each counter's strength after a loss
	Stamp  *forces.Stamp  `json:"stamp,omitempty"`
	Owed   *Owed          `json:"owed,omitempty"`   // nil settles
	Charge *forces.Charge `json:"charge,omitempty"` // nil ends it
	Kept   *Kept          `json:"value,omitempty"`
	Pose   *field.Pose    `json:"pose,omitempty"` // nil takes the unit off the plan
	*Payload
}

// Payload holds what few effects carry, which keeps the many small.
type Payload struct {
	Muster    *forces.Unit      `json:"muster,omitempty"`
	General   *forces.General   `json:"general,omitempty"`
	Brigade   *forces.Brigade   `json:"brigade,omitempty"`
	Army      *forces.Army      `json:"army,omitempty"`
	Objective *forces.Objective `json:"objective,omitempty"`
	Clock     *Clock            `json:"clock,omitempty"`
	Cards     []luck.Card       `json:"cards,omitempty"`
	Rules     *rulebook.Rules   `json:"rules,omitempty"`
	Of        *forces.Holder    `json:"of,omitempty"` // the side or command whose memory or track it is
}

// Holder is whose memory or track the effect changes.
func (e Effect) Holder() forces.Holder {
	if e.Payload != nil && e.Of != nil {
		return *e.Of
	}
	return forces.Holder{Unit: e.Unit}
}

// For is the effect, made to a holder's memory or track.
func (e Effect) For(h forces.Holder) Effect {
	e.Unit, e.Payload = h.Unit, nil
	if h.Side != "" {
		e.Payload = &Payload{Of: &h}
	}
	return e
}
