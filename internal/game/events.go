package game

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/text"
)

// witnessed is an event as a seat may be told it, with the game as it is in s.
func witnessed(s *engine.State, seat forces.Seat, e engine.Event) (_ engine.Event, seen bool) {
	if !e.KnownAt(seat) || !inSight(s, seat, e.Side, e.Command) {
		return engine.Event{}, false
	}
	e.Name, e.Only, e.Command = text.Clean(e.Name), "", 0
	return e, true
}

func inSight(s *engine.State, seat forces.Seat, side forces.Side, command forces.BrigadeID) bool {
	if seat.Knows(side) || command == 0 {
		return true
	}
	for u := range s.Units() {
		if seat.Sees(u) && s.Under(u, command) {
			return true
		}
	}
	return false
}

// events lists what a seat may know of what happened in a result.
func (g *Game) events(seat forces.Seat, r *engine.Result) (events []engine.Event) {
	for _, e := range r.Events {
		if e, seen := witnessed(g.state, seat, e); seen {
			events = append(events, e)
		}
	}
	return events
}
