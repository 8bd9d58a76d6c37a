package engine

import (
	"slices"

	"s7tui/internal/rulebook"
)

// slot is the one thing that an effect sets.
type slot struct {
	kind EffectKind
	id   int
	name string
}

func (e *Effect) slot() slot {
	s := slot{kind: e.Kind, id: int(e.Unit)}
	switch e.Kind {
	case DoMarker, DoOwe:
		s.name = e.Name
	case DoStamp:
		s.name = string(e.Stamp.Mark)
	case DoGeneral:
		s.id = int(e.General.ID)
	case DoBrigade:
		s.id = int(e.Brigade.ID)
	case DoMemo:
		s.id, s.name = int(e.Memo.Brigade), string(e.Memo.Side)
	case DoArmy:
		s.name = string(e.Army.Side)
	case DoObjective:
		s.name = e.Objective.Name
	}
	return s
}

// restate is the effect that sets e's slot to what it holds in s.
func (s *State) restate(e Effect) Effect {
	now, u := Effect{Kind: e.Kind, Unit: e.Unit}, s.Unit(e.Unit)
	switch e.Kind {
	case DoFormation:
		now.Name = string(u.Formation)
	case DoDisorder:
		now.On = u.Disordered
	case DoMorale:
		now.Name = string(u.Morale)
	case DoRemove:
		now.On = u.Removed
	case DoHide:
		now.On = u.Hidden
	case DoArrival:
		now.N = u.Arrives
	case DoOrder:
		now.Name = string(u.Order)
	case DoMarker:
		now.Name, now.On = e.Name, slices.Contains(u.Markers, rulebook.Fact(e.Name))
	case DoStamp:
		now.Stamp = new(u.Stamp(e.Stamp.Mark))
	case DoOwe:
		now.Name, now.Owed = e.Name, present(s.Owes(rulebook.Duty(e.Name), e.Unit))
	case DoCharge:
		now.Charge = present(s.ChargeBy(e.Unit))
	case DoWeather:
		now.Name = string(s.Weather)
	case DoGeneral:
		now.Payload = &Payload{General: present(s.General(e.General.ID))}
	case DoBrigade:
		now.Payload = &Payload{Brigade: new(s.Brigade(e.Brigade.ID))}
	case DoArmy:
		now.Payload = &Payload{Army: new(s.Armies[s.ArmyIndex(e.Army.Side)])}
	case DoObjective:
		now.Payload = &Payload{Objective: present(first(s.Objectives, func(o Objective) bool { return o.Name == e.Objective.Name }))}
	case DoMemo:
		now.Payload = &Payload{Memo: new(s.Memo(e.Memo.Side, e.Memo.Brigade))}
	case DoInitiative:
		now.Payload = &Payload{Initiative: new(s.Initiative)}
	case DoActivation:
		now.Payload = &Payload{Activation: new(s.Activation)}
	}
	return now
}

func present[T any](value T, ok bool) *T {
	if !ok {
		return nil
	}
	return &value
}
