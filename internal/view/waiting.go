package view

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// Waiting is the units that have yet to do what the phase is for.
type Waiting struct {
	Words string // after "yet to"; "" in a phase that has no such thing
	Units []forces.UnitID
}

// Waiting lists those that the seat could make an entry for, in order of battle.
func (v *View) Waiting() (w Waiting) {
	s, activities := v.state, v.activities()
	if w.Words = v.waitingFor(); w.Words == "" {
		return Waiting{}
	}
	active := s.Active()
	for u := range s.Units() {
		if v.waits(u, active, activities) {
			w.Units = append(w.Units, u.ID)
		}
	}
	return w
}

func (v *View) waitingFor() (words string) {
	for _, a := range v.activities() {
		if a.Words != "" && words != "" {
			words = "act"
		}
		words = cmp.Or(words, a.Words)
	}
	return words
}

// Census counts the waiting units from one view to the next, looking again only at those that have changed.
type Census struct {
	of      occasion
	point   int
	waiting map[forces.UnitID]bool
}

// occasion is all that decides whether a unit waits, apart from the unit itself.
type occasion struct {
	edits  *forces.Edits
	rules  *rulebook.Rules
	clock  engine.Clock
	active forces.Side
	seat   forces.Seat
	roster int
}

// Count gives Waiting's words, and how many units it would list.
func (c *Census) Count(v *View) (words string, units int) {
	s := v.state
	if words = v.waitingFor(); words == "" {
		return "", 0
	}
	now := occasion{s.Edits, s.Rules, s.Clock, s.Active(), v.Seat, s.Roster()}
	changed, point, whole := s.Edits.Since(c.point)
	if now != c.of || !whole {
		changed, c.waiting = nil, map[forces.UnitID]bool{}
		for _, id := range v.Waiting().Units {
			c.waiting[id] = true
		}
	}
	for _, id := range changed {
		if delete(c.waiting, id); v.Waits(id) {
			c.waiting[id] = true
		}
	}
	c.of, c.point = now, point
	return words, len(c.waiting)
}

// Waits reports whether a unit is among them.
func (v *View) Waits(id forces.UnitID) bool {
	u := v.state.Unit(id)
	return u != nil && !u.Merged() && v.waits(u, v.state.Active(), v.activities())
}

func (v *View) activities() []engine.Activity {
	if v.current == nil {
		v.current = slices.DeleteFunc(append([]engine.Activity{}, v.state.Book.Activities...), func(a engine.Activity) bool {
			return !slices.Contains(v.Phase.Verbs, a.Verb)
		})
		if i := slices.IndexFunc(v.current, func(a engine.Activity) bool { return a.Alone }); i >= 0 {
			v.current = v.current[i : i+1]
		}
	}
	return v.current
}

func (v *View) waits(u *forces.Unit, active forces.Side, activities []engine.Activity) (able bool) {
	if active != "" && u.Side != active || !v.Seat.Commands(u.Side) || !v.Seat.Sees(u) {
		return false
	}
	for i := range activities {
		a := &activities[i]
		if a.Done != nil && a.Done(v.state, u) {
			return false
		}
		able = able || a.Able != nil && a.Able(v.state, u)
	}
	return able && u.OnTable()
}
