package mend

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// slot is the one thing that an effect sets.
type slot struct {
	kind   engine.EffectKind
	id     int
	name   string
	holder forces.Holder
}

func slotOf(e *engine.Effect) slot {
	s := slot{kind: e.Kind, id: int(e.Unit)}
	//exhaustive:enforce
	switch e.Kind {
	case engine.DoMarker, engine.DoOwe:
		s.name = e.Name
	case engine.DoKeep, engine.DoTrack:
		s.name, s.holder = e.Name, e.Holder()
	case engine.DoStamp:
		s.name = string(e.Stamp.Mark)
	case engine.DoGeneral:
		s.id = int(e.General.ID)
	case engine.DoBrigade:
		s.id = int(e.Brigade.ID)
	case engine.DoArmy:
		s.name = string(e.Army.Side)
	case engine.DoObjective:
		s.name = e.Objective.Name
	case engine.DoLoss, engine.DoFormation, engine.DoDisorder, engine.DoMorale, engine.DoRemove, engine.DoHide, engine.DoArrival,
		engine.DoOrder, engine.DoCharge, engine.DoMuster, engine.DoPlace: // a unit has one of each
	case engine.DoClock, engine.DoWeather, engine.DoFirst, engine.DoCards, engine.DoPosition, engine.DoRules: // the game has one
	}
	return s
}

// restate is the effect that sets e's slot to what it holds in s.
func restate(s *engine.State, e engine.Effect) engine.Effect {
	now, u := engine.Effect{Kind: e.Kind, Unit: e.Unit}, s.Unit(e.Unit)
	//exhaustive:enforce
	switch e.Kind {
	case engine.DoFormation:
		now.Name = string(u.Formation)
	case engine.DoDisorder:
		now.On = u.Disordered
	case engine.DoMorale:
		now.Name = string(u.Morale)
	case engine.DoRemove:
		now.On = u.Removed
	case engine.DoHide:
		now.On = u.Hidden
	case engine.DoArrival:
		now.N = u.Arrives
	case engine.DoOrder:
		now.Name = string(u.Order)
	case engine.DoMarker:
		now.Name, now.On = e.Name, slices.Contains(u.Markers, rulebook.Fact(e.Name))
	case engine.DoStamp:
		now.Stamp = new(u.Stamp(e.Stamp.Mark))
	case engine.DoOwe:
		now.Name, now.Owed = e.Name, present(s.Owes(rulebook.Duty(e.Name), e.Unit))
	case engine.DoCharge:
		now.Charge = present(s.ChargeBy(e.Unit))
	case engine.DoPlace:
		now.Pose = u.Pose
	case engine.DoWeather:
		now.Name = string(s.Weather)
	case engine.DoFirst:
		now.Name = string(s.First)
	case engine.DoKeep:
		now = s.Book.Memory(e.Name).Now(s, e.Holder())
	case engine.DoGeneral:
		g, appointed := s.General(e.General.ID)
		if !appointed { // no effect takes a general out of the game, so one who should never have come stands down
			g = *e.General
			g.Fate, g.With = forces.Relieved, 0
		}
		now.Payload = &engine.Payload{General: &g}
	case engine.DoBrigade:
		now.Payload = &engine.Payload{Brigade: new(s.Brigade(e.Brigade.ID))}
	case engine.DoArmy:
		now.Payload = &engine.Payload{Army: new(s.Armies[s.ArmyIndex(e.Army.Side)])}
	case engine.DoObjective:
		now.Payload = &engine.Payload{}
		if i := slices.IndexFunc(s.Objectives, func(o forces.Objective) bool { return o.Name == e.Objective.Name }); i >= 0 {
			now.Objective = new(s.Objectives[i])
		}
	case engine.DoLoss, engine.DoTrack, engine.DoCards, engine.DoPosition, engine.DoClock, engine.DoMuster, engine.DoRules:
		// These are never restated.
	}
	return now
}

func present[T any](value T, ok bool) *T {
	if !ok {
		return nil
	}
	return &value
}
