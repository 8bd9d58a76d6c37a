package format1

import (
	"cmp"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/verdict"
)

// reported works out what the procedures would have reported, from the marks that they made and the entry's outcome.
// The events that follow from effects are added as those are applied.
func reported(s *engine.State, r *engine.Result, effects []engine.Effect) []events.Event {
	happened := []events.Event{}
	var fought, fired, moved []forces.UnitID
	aimed := map[forces.UnitID]forces.UnitID{}
	newPhase := false
	for i := range effects {
		switch e := &effects[i]; {
		case e.Kind == engine.DoClock:
			newPhase = true
		case e.Kind != engine.DoStamp || e.Stamp == nil || e.Stamp.Value == 0:
		case e.Stamp.Mark == generic.MarkFought:
			fought = append(fought, e.Unit)
		case e.Stamp.Mark == generic.MarkFired:
			fired = append(fired, e.Unit)
		case e.Stamp.Mark == generic.MarkMoved:
			moved = append(moved, e.Unit)
		case e.Stamp.Mark == markAim:
			aimed[e.Unit] = forces.UnitID(e.Stamp.Value)
		}
	}
	switch {
	case newPhase:
	case r.Outcome == generic.FellShort:
		happened = clash(s, events.Event{Kind: events.FellShort, Outcome: r.Outcome}, slices.Concat(moved, r.Units), nil)
	case fought != nil:
		// The tracker's entry need not name a foe that lost nothing, but a charge then joined the two.
		charge, _ := s.ChargeBy(fought[0])
		others := slices.Concat(r.Units, []forces.UnitID{charge.Target}, s.Chargers(fought[0]))
		happened = clash(s, events.Event{Kind: events.Fought, Outcome: r.Outcome}, fought, others)
	}
	for _, id := range fired {
		// Only batteries noted their targets, and only batteries fire on several in one entry.
		happened = append(happened, clash(s, events.Event{Kind: events.Fired}, []forces.UnitID{id}, append([]forces.UnitID{aimed[id]}, r.Units...))...)
	}
	return append(happened, verdicts(s, r.Text)...)
}

// clash parts those who took part into the first one's side and its foes. Others in the entry only make up missing foes.
func clash(s *engine.State, event events.Event, took, others []forces.UnitID) []events.Event {
	for i, id := range slices.Concat(took, others) {
		u := s.Unit(id)
		if u == nil {
			continue
		}
		event.Side = cmp.Or(event.Side, u.Side)
		party := &event.Units
		if u.Side != event.Side {
			party = &event.Foes
		}
		if (i < len(took) || *party == nil) && !slices.Contains(*party, id) {
			*party = append(*party, id)
		}
	}
	if event.Foes == nil {
		return []events.Event{}
	}
	return []events.Event{event}
}

const verdictLead = "Verdict: "

// verdicts finds each verdict by trying the few wordings that one can have.
func verdicts(s *engine.State, said speech.Sentence) (happened []events.Event) {
	for _, p := range said {
		if p.Only != forces.RefereeOnly || !strings.HasPrefix(p.Text, verdictLead) {
			continue
		}
		possible := []events.Event{{}, {Outcome: verdict.Draw}}
		for _, army := range s.Armies {
			possible = append(possible, events.Event{Side: army.Side, Outcome: verdict.NarrowWin}, events.Event{Side: army.Side, Outcome: verdict.ClearWin})
		}
		for _, e := range possible {
			if !strings.HasPrefix(p.Text, verdictLead+verdict.Words(e.Side, e.Outcome)+":") {
				continue
			}
			e.Kind = events.Judged
			if p.Else == "" {
				e.Only = forces.RefereeOnly
			}
			happened = append(happened, e)
		}
	}
	return happened
}
