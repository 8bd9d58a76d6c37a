package engine

import (
	"cmp"
	"slices"
)

// OwedView is an owed item and the entry that settles it.
type OwedView struct {
	Duty     Duty    `json:"kind"`
	Unit     UnitID  `json:"unit,omitempty"`
	Other    UnitID  `json:"other,omitempty"`
	Phase    PhaseID `json:"phase"`
	Due      bool    `json:"due"`
	Optional bool    `json:"optional,omitempty"`
	Step
}

// owing lists what the seat may know is owed: first the v.due items that are due, in the order to take them.
func (v *View) owing() []*Owed {
	if v.owed != nil {
		return v.owed
	}
	s := v.state
	known := func(o *Owed) bool { return !v.Seat.Player || o.Unit == 0 || v.Seat.Sees(s.Unit(o.Unit)) }
	due := s.inOrder(func(o *Owed) bool { return known(o) && s.Due(*o) })
	v.due, v.owed = len(due), slices.Concat(due, s.inOrder(func(o *Owed) bool { return known(o) && !s.Due(*o) }))
	return v.owed
}

func (v *View) owedView(o *Owed) OwedView {
	s := v.state
	view := OwedView{o.Duty, o.Unit, o.Other, cmp.Or(o.Phase, s.Phase), s.Due(*o), o.Optional, Step{Text: o.Text(), Line: o.Line()}}
	if view.Due {
		view.Phase = s.Phase
	} else if o.Turn > s.Turn {
		view.Text += " next turn"
	}
	if u := s.Unit(o.Unit); u != nil {
		view.Side = u.Side
	}
	return view
}

// Owed lists what is owed: what is due first, in the order to take it, then what waits for its phase.
func (v *View) Owed() []OwedView { return v.owedWhere(func(*Owed) bool { return true }) }

// OwedBy lists what one unit owes.
func (v *View) OwedBy(id UnitID) []OwedView {
	return v.owedWhere(func(o *Owed) bool { return o.Unit == id })
}

func (v *View) owedWhere(wanted func(*Owed) bool) []OwedView {
	views := []OwedView{}
	for _, o := range v.owing() {
		if wanted(o) {
			views = append(views, v.owedView(o))
		}
	}
	return views
}

// FirstDue is the owed item to take next, if any is due.
func (v *View) FirstDue() (OwedView, bool) {
	if owed := v.owing(); v.due > 0 {
		return v.owedView(owed[0]), true
	}
	return OwedView{}, false
}
