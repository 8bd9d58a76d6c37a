package view

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
)

// Waiting is the units that have yet to do what the phase is for.
type Waiting struct {
	Words string // after "yet to"; "" in a phase that has no such thing
	Units []forces.UnitID
}

// Waiting lists those that the seat could make an entry for, in order of battle.
func (v *View) Waiting() (w Waiting) {
	s, activities := v.state, v.activities()
	for _, a := range activities {
		if a.Words != "" && w.Words != "" {
			w.Words = "act"
		}
		w.Words = cmp.Or(w.Words, a.Words)
	}
	if w.Words == "" {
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

// Waits reports whether a unit is among them.
func (v *View) Waits(id forces.UnitID) bool {
	u := v.state.Unit(id)
	return u != nil && v.waits(u, v.state.Active(), v.activities())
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
