package game

import (
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/format1"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
)

// Reply is the answer to a line. Its Entry is the number of the entry made, undone or redone. It is 0 for a
// question that is not logged, and for a player, since a gap in the numbers would tell of an entry unseen.
type Reply struct {
	Entry     int                `json:"entry"`
	Text      string             `json:"text"`
	Passages  string             `json:"-"` // Text with line breaks, for a screen
	Warnings  []string           `json:"warnings"`
	Outcome   rulebook.Outcome   `json:"outcome,omitempty"`
	Distance  *rulebook.Distance `json:"distance,omitempty"`
	Modifiers []Modifier         `json:"modifiers,omitempty"`
	Workings  []speech.Working   `json:"workings,omitempty"`
	Profile   *speech.Profile    `json:"-"`
	Units     []forces.UnitID    `json:"units,omitempty"`
	Events    []events.Event     `json:"events,omitempty"`
	Logged    bool               `json:"-"` // it is the last entry of the log as the seat sees it
	Ruling    bool               `json:"ruling,omitempty"`
}

// Modifier is one modifier of an entry's own rolls, and the unit that it applied to.
type Modifier struct {
	rulebook.Modifier
	Unit forces.UnitID `json:"unit,omitempty"`
}

// reply is a result as a seat may see it.
func (g *Game) reply(seat forces.Seat, n int, r *engine.Result) Reply {
	passages := cleanAll(r.Text.Passages(seat))
	reply := Reply{
		Text: strings.Join(passages, " "), Passages: strings.Join(passages, "\n"), Warnings: cleanAll(r.Warnings), Outcome: r.Outcome,
		Distance: r.Distance, Profile: r.Profile, Ruling: r.Ruling, Units: g.unitsOf(seat, r), Events: g.happened(seat, r),
	}
	if !seat.Player {
		reply.Entry = n
	}
	for _, w := range r.Workings {
		if w.Side != "" && !seat.Knows(w.Side) {
			continue
		}
		w.Label, w.Reading, w.Modifiers = text.Clean(w.Label), text.Clean(w.Reading), slices.Clone(w.Modifiers)
		if fogged(seat) {
			w.Modifiers = slices.DeleteFunc(w.Modifiers, func(m rulebook.Modifier) bool { return m.Secret })
			if w.Guarded {
				w.Reading = ""
			}
		}
		for i := range w.Modifiers {
			w.Modifiers[i].Label = text.Clean(w.Modifiers[i].Label)
			if !w.FollowUp {
				reply.Modifiers = append(reply.Modifiers, Modifier{w.Modifiers[i], w.Unit})
			}
		}
		reply.Workings = append(reply.Workings, w)
	}
	return reply
}

// unitsOf keeps those of a result's units that are the seat's own, or that the seat is told of.
func (g *Game) unitsOf(seat forces.Seat, r *engine.Result) (kept []forces.UnitID) {
	if !fogged(seat) {
		return r.Units
	}
	named := format1.Phrases(g.state, r).Names(seat)
	for _, id := range r.Units {
		if g.sees(seat, id) && (seat.Knows(g.state.Unit(id).Side) || named[id]) {
			kept = append(kept, id)
		}
	}
	return kept
}

// ownUnits counts, as far as a limit, those of a result's units whose secrets a seat knows.
func (g *Game) ownUnits(seat forces.Seat, r *engine.Result, limit int) (own int) {
	for _, id := range r.Units {
		if u := g.state.Unit(id); u != nil && seat.Knows(u.Side) {
			if own++; own == limit {
				break
			}
		}
	}
	return own
}

func (g *Game) sees(seat forces.Seat, id forces.UnitID) bool {
	u := g.state.Unit(id)
	return u != nil && seat.Sees(u)
}
