package view

import (
	"iter"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// engagement is what charges and owed items say of one unit.
type engagement struct {
	charging      forces.UnitID
	charged, owes bool
}

func (v *View) engagement(id forces.UnitID) engagement {
	if v.busy == nil {
		v.busy = make(map[forces.UnitID]engagement, len(v.state.Owed))
		for i := range v.state.Owed {
			v.busy[v.state.Owed[i].Unit] = engagement{owes: true}
		}
		for _, c := range v.state.Charges {
			for _, id := range c.Targets() {
				charger, target := v.busy[c.Unit], v.busy[id]
				charger.charging, target.charged = c.Target, true
				v.busy[c.Unit], v.busy[id] = charger, target
			}
		}
	}
	return v.busy[id]
}

// Unit is a unit's line in the order of battle. Secrets is nil for a unit seen across the table.
type Unit struct {
	ID         forces.UnitID      `json:"id"`
	Name       string             `json:"name"`
	Side       forces.Side        `json:"side"`
	Brigade    forces.BrigadeID   `json:"-"`
	Command    string             `json:"command,omitempty"`
	Type       rulebook.TroopType `json:"type"`
	Formation  rulebook.Formation `json:"formation"`
	Disordered bool               `json:"disordered"`
	Morale     rulebook.Morale    `json:"morale"`
	Removed    bool               `json:"removed"`
	Charging   forces.UnitID      `json:"charging,omitempty"`
	Charged    bool               `json:"charged,omitempty"`
	States     []rulebook.Fact    `json:"states,omitempty"`
	Tracks     Tracks             `json:"tracks,omitempty"`
	Owes       bool               `json:"-"`
	*Standing
	*Secrets
}

// Secrets is what only a unit's own side knows of it.
type Secrets struct {
	Strength int                     `json:"strength"`
	Losses   int                     `json:"losses"`
	Full     int                     `json:"full"`
	Men      int                     `json:"men"` // at full strength
	Grade    rulebook.Grade          `json:"grade"`
	Weapon   rulebook.Weapon         `json:"weapon,omitempty"`
	Guns     int                     `json:"guns,omitempty"`
	Gun      string                  `json:"-"` // their class in the rule set
	Counters []forces.Counter        `json:"counters"`
	Order    rulebook.Order          `json:"order,omitempty"`
	Markers  []rulebook.Fact         `json:"markers,omitempty"`
	Hidden   bool                    `json:"hidden,omitempty"`
	Arrives  int                     `json:"arrives,omitempty"`
	Stats    map[rulebook.StatID]int `json:"stats,omitempty"`
	Special  []rulebook.Fact         `json:"special,omitempty"`
}

// Unit returns one unit, if the seat knows of it.
func (v *View) Unit(id forces.UnitID) (Unit, bool) {
	s := v.state
	u := s.Unit(id)
	if u == nil || u.Merged() || !v.Seat.Sees(u) {
		return Unit{}, false
	}
	busy := v.engagement(id)
	view := Unit{
		ID: id, Name: u.Name, Side: u.Side, Brigade: u.Brigade, Command: s.Path(u.Brigade), Type: u.Type,
		Formation: u.Formation, Disordered: u.Disordered, Morale: u.Morale, Removed: u.Gone(),
		Charging: busy.charging, Charged: busy.charged, Owes: busy.owes, Tracks: v.tracks(forces.OfUnit(id), u.Side),
		Standing: v.standing(u),
	}
	markers, states := s.Rules.SplitStates(u.Markers)
	view.States = slices.DeleteFunc(states, func(id rulebook.Fact) bool { return !v.Seat.Knows(u.Side) && !rulebook.Find(s.Rules.States, id).Open })
	if len(view.States) == 0 {
		view.States = nil
	}
	if v.Seat.Knows(u.Side) {
		view.Secrets = &Secrets{
			Strength: u.Strength(), Losses: u.Losses(), Full: u.Full(), Men: u.Men, Grade: u.Grade, Weapon: u.Weapon,
			Guns: u.Guns, Counters: slices.Clone(u.Counters), Order: u.Order, Markers: markers,
			Hidden: u.Hidden, Arrives: u.Arrives,
		}
		if s.Book.Written != nil {
			view.Stats, view.Special = s.Book.Written.Stats(s, u)
		}
		if u.Guns > 0 {
			view.Gun = s.Gun(u).ID
		}
	}
	return view, true
}

// Units yields every unit that the seat knows of.
func (v *View) Units() iter.Seq[Unit] {
	return func(yield func(Unit) bool) {
		for u := range v.state.Units() {
			if view, ok := v.Unit(u.ID); ok && !yield(view) {
				return
			}
		}
	}
}
