// Package intake checks what comes from a game file, so that one which does not fit is an error and not a crash.
package intake

import (
	"errors"
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/news"
	"s7tui/internal/format1"
	"s7tui/internal/games"
	"s7tui/internal/journal"
	"s7tui/internal/rulebook"
	"s7tui/internal/rules"
)

// CheckHeader checks what the engine takes for granted in the armies and the rule set.
func CheckHeader(h *journal.Header) error {
	s := &h.Setup
	if err := checkRules(s.Rules); err != nil {
		return err
	}
	switch {
	case games.All[s.Rules.Procedures] == nil:
		return fmt.Errorf("this s7tui has no %q procedures; a newer one may, so upgrade", s.Rules.Procedures)
	case h.Scenario == nil:
		return errors.New("the scenario is missing")
	case len(s.Armies) < 1 || len(s.Armies) > 2:
		return fmt.Errorf("a game cannot have %d sides", len(s.Armies))
	case !slices.Contains(forces.DiceModes, s.Dice):
		return fmt.Errorf("%q is not a way of rolling dice", s.Dice)
	}
	if err := checkField(s); err != nil {
		return err
	}
	frame := &engine.State{Setup: *s}
	for i, b := range s.Brigades {
		if int(b.ID) != i+1 || !brigadeFits(frame, &b) {
			return fmt.Errorf("command %q does not fit the order of battle", b.Name)
		}
	}
	for _, g := range s.Generals {
		if !belongs(frame, g.Side, g.Brigade) {
			return fmt.Errorf("general %q does not fit the order of battle", g.Name)
		}
	}
	seen := make(map[forces.UnitID]bool, len(s.Muster))
	for i, u := range s.Muster {
		if !unitFits(frame, u) || seen[u.ID] {
			return fmt.Errorf("unit %d of %d does not fit the order of battle", i+1, len(s.Muster))
		}
		seen[u.ID] = true
	}
	return nil
}

func checkRules(r *rulebook.Rules) error {
	if r == nil || len(r.Phases) == 0 {
		return errors.New("the rule set is missing")
	}
	if r.HasEmptyEntry() || slices.ContainsFunc(r.Options, func(o *rulebook.Option) bool { return len(o.Values) == 0 }) {
		return errors.New("the rule set has an empty item")
	}
	return nil
}

func belongs(s *engine.State, side forces.Side, id forces.BrigadeID) bool {
	return s.ArmyIndex(side) >= 0 && id >= 0 && int(id) <= len(s.Brigades)
}

func brigadeFits(s *engine.State, b *forces.Brigade) bool {
	return belongs(s, b.Side, b.Parent) && b.Parent < b.ID && int(b.ID) <= len(s.Brigades)+1
}

func unitFits(s *engine.State, u *forces.Unit) bool {
	return u != nil && u.ID > 0 && belongs(s, u.Side, u.Brigade) &&
		!slices.ContainsFunc(u.Counters, func(c forces.Counter) bool { return c.Left < 0 || c.Left > c.Full })
}

// Admit applies a record that has been read from a file. One of the first release is brought up to date first.
func Admit(s *engine.State, r *journal.Record) error {
	var happened *[]events.Event
	if r.Old != nil {
		if err := format1.Entry(s, r.Old, &r.Result, &r.Own, r.Of != 0); err != nil {
			return err
		}
		r.Old, happened = nil, &r.Events
	}
	for i := range r.Own {
		if e := &r.Own[i]; !typed(s, e) {
			return misfit(e)
		}
	}
	return applyNoting(s, r.Effects, happened)
}

// ApplyChecked applies one entry's effects, which may come from a file.
func ApplyChecked(s *engine.State, effects []engine.Effect) error {
	return applyNoting(s, effects, nil)
}

// applyNoting also adds to events, unless that is nil, what the effects amount to.
func applyNoting(s *engine.State, effects []engine.Effect, happened *[]events.Event) error {
	for i := range effects {
		e := &effects[i]
		if happened != nil {
			if event, happens := news.Of(s, e); happens {
				*happened = append(*happened, event)
			}
		}
		if !typed(s, e) {
			return misfit(e)
		}
		if err := s.Apply(effects[i : i+1]...); err != nil {
			return err
		}
		if !effectFits(s, e) {
			return misfit(e)
		}
		if e.Kind == engine.DoRules {
			rules.Supply(e.Rules)
		}
	}
	if s.Rules.PhaseIndex(s.Phase) < 0 {
		return fmt.Errorf("the rule set has no %q phase", s.Phase)
	}
	return nil
}

func misfit(e *engine.Effect) error { return fmt.Errorf("a %q effect does not fit this game", e.Kind) }

// typed has a memory read its value, and reports whether the game has such a memory and the value fits.
func typed(s *engine.State, e *engine.Effect) bool {
	if e.Kind != engine.DoKeep {
		return true
	}
	memory := s.Book.Memory(e.Name)
	return memory != nil && e.Kept != nil && memory.Read(s, e.Kept)
}

// effectFits looks at an effect that has just been applied, so its payload is known to be there.
func effectFits(s *engine.State, e *engine.Effect) bool {
	//exhaustive:enforce
	switch e.Kind {
	case engine.DoLoss:
		return unitFits(s, s.Unit(e.Unit))
	case engine.DoPlace:
		return poseFits(s.Field, e.Pose)
	case engine.DoOwe:
		return e.Owed == nil || s.Book.Duty(e.Owed.Duty).Verb != ""
	case engine.DoMuster:
		return unitFits(s, e.Muster)
	case engine.DoGeneral:
		return belongs(s, e.General.Side, e.General.Brigade)
	case engine.DoBrigade:
		return brigadeFits(s, e.Brigade) && s.Brigade(e.Brigade.ID).ID == e.Brigade.ID
	case engine.DoRules:
		return checkRules(e.Rules) == nil
	case engine.DoFormation, engine.DoDisorder, engine.DoMorale, engine.DoRemove, engine.DoHide, engine.DoArrival, engine.DoOrder,
		engine.DoMarker, engine.DoStamp, engine.DoCharge, engine.DoArmy, engine.DoObjective, engine.DoClock, engine.DoWeather,
		engine.DoFirst, engine.DoCards, engine.DoPosition, engine.DoKeep, engine.DoTrack: // Apply has checked them
	}
	return true
}
