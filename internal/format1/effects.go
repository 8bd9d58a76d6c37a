// Package format1 reads results that the first release wrote, and gives them today's effects and events. Nothing
// else knows how that release kept its state, and nothing else reads a sentence.
package format1

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/bertonian"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/moralenapoleon"
	"s7tui/internal/solo"
)

// Kinds of effect that have become memories.
const (
	doInitiative engine.EffectKind = "initiative"
	doActivation engine.EffectKind = "activation"
	doMemo       engine.EffectKind = "memo"
)

// payload is what an old effect carried that today's has no field for.
type payload struct {
	Initiative *struct {
		First forces.Side `json:"first"`
		bertonian.Initiative
	} `json:"initiative"`
	Activation *bertonian.Activation `json:"activation"`
	Memo       json.RawMessage       `json:"memo"`
	Army       *army                 `json:"army"`
}

type army struct {
	Side     forces.Side `json:"side"`
	Plan     solo.Plan   `json:"plan"`
	Campaign int         `json:"campaign"`
	Reckoned bool        `json:"reckoned"`
}

func hasPayload(e engine.Effect) bool {
	return e.Kind == doInitiative || e.Kind == doActivation || e.Kind == doMemo || e.Kind == engine.DoArmy
}

// Entry brings an entry and its replacement's own effects up to date. line is the record as it was written, and s is
// the game just before it.
func Entry(s *engine.State, line []byte, r *engine.Result, own *[]engine.Effect, correction bool) error {
	var old struct{ Effects, Own []payload }
	if slices.ContainsFunc(r.Effects, hasPayload) || slices.ContainsFunc(*own, hasPayload) {
		if err := json.Unmarshal(line, &old); err != nil {
			return err
		}
	}
	told := r.Effects
	if correction {
		told = *own
	}
	r.Events = reported(s, r, told)
	var errEffects, errOwn error
	r.Effects, errEffects = converted(s, r.Effects, old.Effects, correction)
	*own, errOwn = converted(s, *own, old.Own, false)
	return errors.Join(errEffects, errOwn)
}

// Opening is Entry for the header, whose armies held what the opening now sets.
func Opening(s *engine.State, line []byte, r *engine.Result) error {
	var old struct {
		Setup   struct{ Armies []army }
		Opening struct{ Effects []payload }
	}
	// Most of a header is units, and most games have nothing here that is worth reading them twice for.
	if slices.ContainsFunc(r.Effects, hasPayload) || bytes.Contains(line, []byte(`"plan":`)) || bytes.Contains(line, []byte(`"campaign":`)) {
		if err := json.Unmarshal(line, &old); err != nil {
			return err
		}
	}
	effects, err := converted(s, r.Effects, old.Opening.Effects, false)
	r.Effects, r.Events = nil, []events.Event{}
	for _, a := range old.Setup.Armies {
		r.Effects = append(r.Effects, declared(s, a.memories()...)...)
	}
	r.Effects = append(r.Effects, effects...)
	return err
}

// converted is today's effects for old ones. In a correction they hold only what differed.
func converted(s *engine.State, effects []engine.Effect, payloads []payload, correction bool) ([]engine.Effect, error) {
	if !slices.ContainsFunc(effects, func(e engine.Effect) bool { return hasPayload(e) || hasOldStamp(e) }) {
		return effects, nil
	}
	var now []engine.Effect
	stamps := restamper{state: s, correction: correction}
	for i, e := range effects {
		switch {
		case hasOldStamp(e):
			now = append(now, stamps.convert(e)...)
		case !hasPayload(e):
			now = append(now, e)
		case i >= len(payloads):
			return nil, misfit(e)
		default:
			replacements := payloads[i].effects(s, e)
			if replacements == nil {
				return nil, misfit(e)
			}
			now = append(now, replacements...)
		}
	}
	return append(now, stamps.shots()...), nil
}

func misfit(e engine.Effect) error { return fmt.Errorf("a %q effect does not fit this game", e.Kind) }

func (p payload) effects(s *engine.State, e engine.Effect) []engine.Effect {
	switch {
	case e.Kind == doInitiative && p.Initiative != nil:
		return append(declared(s,
			bertonian.Bidding.Effect(forces.WholeGame, p.Initiative.Initiative),
			moralenapoleon.OrderSettled.Effect(forces.WholeGame, p.Initiative.Chooser != ""),
		), engine.Effect{Kind: engine.DoFirst, Name: string(p.Initiative.First)})
	case e.Kind == doActivation && p.Activation != nil:
		return declared(s, bertonian.Activating.Effect(forces.WholeGame, *p.Activation))
	case e.Kind == engine.DoArmy && p.Army != nil:
		return append(declared(s, p.Army.memories()...), e)
	case e.Kind == doMemo:
		var holder forces.Holder
		var memo solo.Memo
		if json.Unmarshal(p.Memo, &holder) == nil && json.Unmarshal(p.Memo, &memo) == nil && holder.Side != "" {
			return declared(s, solo.Noted.Effect(holder, memo))
		}
	}
	return nil
}

func (a army) memories() []engine.Effect {
	return []engine.Effect{
		solo.Planned.Effect(forces.OfSide(a.Side), a.Plan),
		moralenapoleon.CampaignMorale.Effect(forces.OfSide(a.Side), moralenapoleon.Campaign{Morale: a.Campaign, Rolled: a.Reckoned}),
	}
}

// declared keeps the effects on memories that the game has.
func declared(s *engine.State, effects ...engine.Effect) []engine.Effect {
	return slices.DeleteFunc(effects, func(e engine.Effect) bool { return s.Book.Memory(e.Name) == nil })
}
