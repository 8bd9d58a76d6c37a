package terms

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/rollcall"
	"s7tui/internal/engine/speech"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
)

// Track is a compiled track.
type Track struct {
	*rulebook.Track
	figures    map[rulebook.Formula]*Expr // its start and its most
	thresholds []threshold
}

// threshold is a state that a track sets.
type threshold struct {
	state string
	when  *Expr
}

func (c *Compiler) compileTracks() {
	for _, rule := range c.Rules.Tracks {
		at, t := Place{"track", string(rule.ID)}, &Track{Track: rule, figures: map[rulebook.Formula]*Expr{}}
		OneOf(c, at.In("on"), "holder", t.On, rulebook.OnUnit, rulebook.OnCommand, rulebook.OnSide)
		for _, arm := range t.Arms {
			OneOf(c, at.In("arm"), "arm", arm, rulebook.Arms...)
		}
		c.checkExpiry(at.In("until"), t.Until)
		bounds := Scope{Compiler: c, own: t.On == rulebook.OnUnit, fixed: true}
		t.figures[t.Start], t.figures[t.Most] = bounds.Expr(at.In("start"), t.Start, formula.Number), bounds.Expr(at.In("most"), t.Most, formula.Number)
		if most, plain := t.Most.Whole(); plain && t.Most != "" && most < t.Least {
			c.Fault(at.In("most"), "must be at least %d, which is the least", t.Least)
		}
		for _, p := range t.Thresholds() {
			at := at.In(p.ID)
			if slices.Contains(t.States, p) {
				at = at[:2].In("state", p.ID)
			}
			if t.On != rulebook.OnUnit {
				c.Fault(at, "only a unit's track can set a state")
			} else if when := (Scope{Compiler: c, own: true}).Expr(at, p.Value, formula.Truth); when != nil {
				t.thresholds = append(t.thresholds, threshold{p.ID, when})
			}
		}
		for _, m := range t.Modifiers {
			at := at.In("modifier", m.ID)
			compiled := Scope{Compiler: c}.Modifier(at, &m.ModifierRule, "")
			if len(m.Tables) == 0 {
				c.Fault(at.In("tables"), "is required")
			}
			for _, id := range m.Tables {
				if id == generic.TableMove || OneOf(c, at.In("tables"), "table", id, rulebook.Keys(c.Rules.Tables)...) {
					c.Tables[id] = append(c.Tables[id], compiled)
				}
			}
		}
		c.Tracks = append(c.Tracks, t)
	}
}

// TrackNamed finds a track, or returns nil.
func (w *Set) TrackNamed(id rulebook.TrackID) *Track { return rulebook.Find(w.Tracks, id) }

// Figure implements engine.Written.
func (w *Set) Figure(s *engine.State, t *rulebook.Track, f rulebook.Formula, h forces.Holder) int {
	return w.looking(s, h).Value(w.TrackNamed(t.ID).figures[f]).Whole()
}

// Cross implements engine.Written.
func (w *Set) Cross(d *engine.Draft, t *rulebook.Track, id forces.UnitID, was int, mending bool) {
	s := w.Scene(d, forces.OfUnit(id))
	var left []string
	entered := false
	// The gravest come first, so that a unit which breaks is not first said to be shaken.
	for _, th := range slices.Backward(w.TrackNamed(t.ID).thresholds) {
		now := s.Holds(th.when)
		s.assumed = &assumption{t.ID, was}
		before := s.Holds(th.when)
		s.assumed = nil
		final := th.state == "routed" || th.state == "destroyed"
		switch u := d.Unit(id); {
		case final && mending && before && !now:
			SetState(s, u, th.state, false)
		case !u.OnTable() && u.Arrives == 0, th.state == "shaken" && u.Morale == rulebook.Routed:
		case now && (!final || !before):
			SetState(s, u, th.state, true)
			entered = entered || !before
		case before && !now && !final && !w.heldIn(s, th.state):
			left = append(left, th.state)
		}
	}
	for _, state := range left {
		// Whoever is told that a unit is exhausted need not hear that it is no longer tired.
		if entered && !slices.Contains(Conditions, state) {
			d.SetMarker(id, rulebook.Fact(state), false)
		} else {
			SetState(s, d.Unit(id), state, false)
		}
	}
}

// heldIn reports whether any track holds the scene's unit in a state.
func (w *Set) heldIn(s *Scene, state string) bool {
	return slices.ContainsFunc(w.Tracks, func(t *Track) bool {
		return s.HasTrack(t.Track, forces.OfUnit(s.Parties[0].ID)) &&
			slices.ContainsFunc(t.thresholds, func(th threshold) bool { return th.state == state && s.Holds(th.when) })
	})
}

// openTracks gives units the states that their tracks begin in.
func (w *Set) openTracks(d *engine.Draft) {
	for _, t := range w.Tracks {
		for u := range d.Units() {
			if h := forces.OfUnit(u.ID); len(t.thresholds) > 0 && d.HasTrack(t.Track, h) {
				w.Cross(d, t.Track, u.ID, d.Track(t.ID, h), false)
			}
		}
	}
}

// Parts is what the terms add to a game by themselves: the lines that lead a card, and all the rest.
func (w *Set) Parts() (leading, rest *engine.Book) {
	rest = &engine.Book{
		Tracks: w.Rules.Tracks, Memories: []engine.AnyMemory{Spent, Hands}, Additions: w.expiries(), Card: w.card,
		BeginTurn: func(d *engine.Draft) {
			if d.Turn == 1 {
				w.openTracks(d)
			}
		},
		LeavePhase: func(d *engine.Draft, _ *rulebook.Phase) { w.Expire(d, rulebook.UntilPhase) },
	}
	if len(w.Rules.Specials) > 0 {
		rest.Standing = w.specials
	}
	return &engine.Book{Card: w.trackLines}, rest
}

func (t *Track) start(s *engine.State, h forces.Holder) int {
	return s.Clamp(t.Track, h, s.Figure(t.Track, t.Start, h))
}

// Expire ends whatever lasts until the end of a phase, or of a turn.
func (w *Set) Expire(d *engine.Draft, until rulebook.Expiry) {
	for _, t := range w.Tracks {
		if t.Until != until {
			continue
		}
		was := map[forces.UnitID]int{}
		moved := slices.DeleteFunc(rollcall.Holders(d.State), func(h forces.Holder) bool {
			was[h.Unit] = d.Track(t.ID, h)
			return !d.HasTrack(t.Track, h) || !d.TrackMoved(t.ID, h)
		})
		if len(moved) > 0 {
			d.ResetTrack(t.ID)
		}
		for _, h := range moved {
			if h.Unit != 0 {
				w.Cross(d, t.Track, h.Unit, was[h.Unit], false)
			}
		}
	}
	for _, state := range w.Rules.States {
		if state.Until != until {
			continue
		}
		for u := range d.Units() {
			if slices.Contains(u.Markers, state.ID) {
				d.SetMarker(u.ID, state.ID, false)
			}
		}
	}
}

// expiries end what lasts until an entry, unless that entry is what has just brought it on.
func (w *Set) expiries() (additions []engine.Addition) {
	after := func(until rulebook.Expiry, level rulebook.Level, end func(*engine.Draft, forces.Holder)) {
		if until == "" || until == rulebook.UntilPhase || until == rulebook.UntilTurn {
			return
		}
		nobodys := func(c engine.Command) bool { return len(c.Units) == 0 && !c.All && c.Side == "" && c.Brigade == 0 }
		additions = append(additions, engine.Addition{
			Verbs: []rulebook.Verb{rulebook.Verb(until)}, Recalls: true,
			Before: func(d *engine.Draft, c engine.Command) {
				if nobodys(c) {
					for _, h := range HoldersAt(d.State, level, "") {
						end(d, h)
					}
				}
			},
			After: func(d *engine.Draft, c engine.Command) {
				for _, h := range HoldersIn(d, level, c) {
					if d.Began().HasOrNone(h.Unit) && !nobodys(c) {
						end(d, h)
					}
				}
			},
		})
	}
	for _, t := range w.Tracks {
		after(t.Until, t.On, func(d *engine.Draft, h forces.Holder) {
			if now, start := d.Track(t.ID, h), t.start(d.State, h); d.HasTrack(t.Track, h) && now != start && now == d.Began().Track(t.ID, h) {
				d.SetTrack(t.ID, h, start)
			}
		})
	}
	for _, state := range w.Rules.States {
		after(state.Until, rulebook.OnUnit, func(d *engine.Draft, h forces.Holder) {
			if slices.Contains(d.Began().Unit(h.Unit).Markers, state.ID) {
				SetState(w.Scene(d, h), d.Unit(h.Unit), string(state.ID), false)
			}
		})
	}
	return additions
}

// standing words where a holder's track stands.
func (t *Track) standing(s *engine.State, h forces.Holder) string {
	now := t.Show(s.Track(t.ID, h))
	if t.Most == "" || len(t.Words) > 0 {
		return now
	}
	return fmt.Sprint(now, " of ", s.Figure(t.Track, t.Most, h))
}

// Notes implements engine.Written.
func (w *Set) Notes(s *engine.State, h forces.Holder) (fields []speech.Field) {
	for _, t := range w.Tracks {
		if s.HasTrack(t.Track, h) && (t.On != rulebook.OnCommand || h.Brigade != 0 || s.TrackMoved(t.ID, h)) {
			field := speech.Field{Label: text.Capital(formula.Spaced(t.Title())), Text: t.standing(s, h), Public: t.Open}
			field.Lasting = field.Text + ", now ____"
			fields = append(fields, field)
		}
	}
	return fields
}
