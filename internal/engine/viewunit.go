package engine

import (
	"iter"
	"slices"
)

// engagement is what charges and owed items say of one unit.
type engagement struct {
	charging      UnitID
	charged, owes bool
}

func (v *View) engagement(id UnitID) engagement {
	if v.busy == nil {
		v.busy = make(map[UnitID]engagement, len(v.state.Owed))
		for i := range v.state.Owed {
			v.busy[v.state.Owed[i].Unit] = engagement{owes: true}
		}
		for _, c := range v.state.Charges {
			charger, target := v.busy[c.Unit], v.busy[c.Target]
			charger.charging, target.charged = c.Target, true
			v.busy[c.Unit], v.busy[c.Target] = charger, target
		}
	}
	return v.busy[id]
}

// UnitView is a unit's line in the order of battle. Roll is nil for a unit seen across the table.
type UnitView struct {
	ID         UnitID    `json:"id"`
	Name       string    `json:"name"`
	Side       Side      `json:"side"`
	Brigade    BrigadeID `json:"-"`
	Command    string    `json:"command,omitempty"`
	Type       TroopType `json:"type"`
	Formation  Formation `json:"formation"`
	Disordered bool      `json:"disordered"`
	Morale     Morale    `json:"morale"`
	Removed    bool      `json:"removed"`
	Charging   UnitID    `json:"charging,omitempty"`
	Charged    bool      `json:"charged,omitempty"`
	Owes       bool      `json:"-"`
	*Roll
}

// Roll is what only a unit's own side knows of it.
type Roll struct {
	Strength int       `json:"strength"`
	Losses   int       `json:"losses"`
	Full     int       `json:"full"`
	Men      int       `json:"men"` // at full strength
	Grade    Grade     `json:"grade"`
	Weapon   Weapon    `json:"weapon,omitempty"`
	Guns     int       `json:"guns,omitempty"`
	Gun      string    `json:"-"` // their class in the rule set
	Counters []Counter `json:"counters"`
	Order    Order     `json:"order,omitempty"`
	Markers  []Fact    `json:"markers,omitempty"`
	Hidden   bool      `json:"hidden,omitempty"`
	Arrives  int       `json:"arrives,omitempty"`
}

// Unit returns one unit, if the seat knows of it.
func (v *View) Unit(id UnitID) (UnitView, bool) {
	s := v.state
	u := s.Unit(id)
	if u == nil || u.Merged() || !v.Seat.Sees(u) {
		return UnitView{}, false
	}
	busy := v.engagement(id)
	view := UnitView{
		ID: id, Name: u.Name, Side: u.Side, Brigade: u.Brigade, Command: s.Path(u.Brigade), Type: u.Type,
		Formation: u.Formation, Disordered: u.Disordered, Morale: u.Morale, Removed: u.Gone(),
		Charging: busy.charging, Charged: busy.charged, Owes: busy.owes,
	}
	if v.Seat.Knows(u.Side) {
		view.Roll = &Roll{
			Strength: u.Strength(), Losses: u.Losses(), Full: u.Full(), Men: u.Men, Grade: u.Grade, Weapon: u.Weapon,
			Guns: u.Guns, Counters: slices.Clone(u.Counters), Order: u.Order, Markers: slices.Clone(u.Markers),
			Hidden: u.Hidden, Arrives: u.Arrives,
		}
		if u.Guns > 0 {
			view.Gun = s.Rules.Gun(u).ID
		}
	}
	return view, true
}

// Units yields every unit that the seat knows of.
func (v *View) Units() iter.Seq[UnitView] {
	return func(yield func(UnitView) bool) {
		for u := range v.state.Units() {
			if view, ok := v.Unit(u.ID); ok && !yield(view) {
				return
			}
		}
	}
}
