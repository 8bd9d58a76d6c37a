package engine

import (
	"iter"
	"maps"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// Clock is the game's time. Step counts phases since the game began.
type Clock struct {
	Turn  int              `json:"turn"`
	Phase rulebook.PhaseID `json:"phase"`
	Step  int              `json:"step"`
}

// State is a game at one moment. Only Apply changes it.
//
// A fork copies a list or a unit before changing it, so forking costs the same however large the game is.
type State struct {
	forces.Setup
	Clock
	forces.Charges
	Book     *Book `json:"-"`
	Weather  rulebook.Weather
	Owed     []Owed
	Edits    *forces.Edits `json:"-"` // nil in a fork
	First    forces.Side   // whose go comes first this turn, where the sides take turns
	Pack     luck.Pack
	Board    *field.Board `json:"-"` // nil without a field
	Position int          // how many numbers the generator has given

	units    []*forces.Unit
	index    map[forces.UnitID]int
	stored   map[forces.SlotKey][]held // memories and tracks above the level of the unit
	tallies  [2]forces.Tally
	roster   int                             // counts effects that can change the order of battle as anyone sees it
	disguise func(*forces.Unit) *forces.Unit // set in a state that stands for what one seat knows
	changed  map[forces.UnitID]*forces.Unit  // a fork's own copies; nil in a state that owns its units
}

// NewState returns the state before any effect.
func NewState(setup forces.Setup, book *Book) *State {
	setup.Brigades = slices.Clone(setup.Brigades)
	s := &State{Setup: setup, Book: book.In(&setup), units: make([]*forces.Unit, len(setup.Muster)), index: make(map[forces.UnitID]int, len(setup.Muster))}
	s.Edits = &forces.Edits{}
	for i, u := range setup.Muster {
		s.units[i], s.index[u.ID] = u.Clone(), i
		s.tally(u, 1)
	}
	s.setOut()
	return s
}

// Fork returns a state that effects can be applied to without touching s. It is good until s changes.
func (s *State) Fork() *State {
	fork := *s
	fork.Owed, fork.Edits = slices.Clip(s.Owed), nil
	fork.changed = make(map[forces.UnitID]*forces.Unit, len(s.changed))
	for id, u := range s.changed {
		fork.changed[id] = u.Clone()
	}
	return &fork
}

// Clone returns a state that shares nothing that can change with s. What a seat was guessing at becomes plain fact in it.
func (s *State) Clone() *State {
	c := *s
	c.Edits = &forces.Edits{}
	c.Owed, c.Charges, c.Brigades = slices.Clone(s.Owed), slices.Clone(s.Charges), slices.Clone(s.Brigades)
	c.index, c.units, c.changed, c.disguise = maps.Clone(s.index), make([]*forces.Unit, len(s.units)), nil, nil
	for i, u := range s.units {
		c.units[i] = s.Unit(u.ID)
	}
	forces.CloneAll(c.units)
	copy(c.tallies[:], s.ArmyTallies())
	return &c
}

// Unit returns a unit as it is now, or nil.
func (s *State) Unit(id forces.UnitID) *forces.Unit {
	if u, ok := s.changed[id]; ok {
		return u
	}
	if i, ok := s.index[id]; ok {
		return s.known(s.units[i])
	}
	return nil
}

// HasOrNone reports whether a number is a unit's, or is 0.
func (s *State) HasOrNone(id forces.UnitID) bool { return id == 0 || s.Unit(id) != nil }

// Units yields every unit in order of battle, leaving out those merged into others.
func (s *State) Units() iter.Seq[*forces.Unit] {
	return func(yield func(*forces.Unit) bool) {
		for _, u := range s.units {
			if own, ok := s.changed[u.ID]; ok {
				u = own
			} else {
				u = s.known(u)
			}
			if !u.Merged() && !yield(u) {
				return
			}
		}
	}
}

func (s *State) known(u *forces.Unit) *forces.Unit {
	if s.disguise != nil {
		return s.disguise(u)
	}
	return u
}

func (s *State) edit(id forces.UnitID) *forces.Unit {
	s.Edits.Note(id)
	u := s.Unit(id)
	if u != nil && s.changed != nil && s.changed[id] == nil {
		u = u.Clone()
		s.changed[id] = u
	}
	return u
}

// Roster changes whenever the order of battle may have, as anyone sees it.
func (s *State) Roster() int { return s.roster }

// SideOf is the side whose phase p is, or "" if both act or the order is not settled.
func (s *State) SideOf(p *rulebook.Phase) forces.Side {
	switch {
	case p.Active == "" || s.First == "":
		return ""
	case p.Active == rulebook.FirstSide:
		return s.First
	}
	return s.Enemy(s.First)
}

// Active is the side whose go it is, if the sides take turns.
func (s *State) Active() forces.Side { return s.SideOf(s.Rules.Phase(s.Phase)) }

// ThisTurn is a mark's value if it was made in this turn, and otherwise 0.
func (s *State) ThisTurn(u *forces.Unit, mark forces.Mark) float64 {
	if stamp := u.Stamp(mark); stamp.Turn == s.Turn {
		return stamp.Value
	}
	return 0
}

// ThisPhase is a mark's value if it was made in this phase, and otherwise 0.
func (s *State) ThisPhase(u *forces.Unit, mark forces.Mark) float64 {
	if stamp := u.Stamp(mark); stamp.Step == s.Step {
		return stamp.Value
	}
	return 0
}

// Did reports whether a mark was made in this turn.
func (s *State) Did(u *forces.Unit, mark forces.Mark) bool { return s.ThisTurn(u, mark) != 0 }

// HandOf is a side's hand.
func (s *State) HandOf(side forces.Side) luck.Place { return luck.Hand(s.ArmyIndex(side)) }

// PhaseTitle names a phase, with the side whose go it is or what it has settled.
func (s *State) PhaseTitle(p *rulebook.Phase) string {
	detail := string(s.SideOf(p))
	for _, duty := range p.Settles {
		if settled := s.Book.Duty(duty).Settled; settled != nil && detail == "" {
			detail = settled(s)
		}
	}
	if detail == "" {
		return p.Title()
	}
	return p.Title() + ": " + detail
}

// MergedInto is the number that a unit's detachment had, if that has been out and come back.
func (s *State) MergedInto(parent forces.UnitID) (forces.UnitID, bool) {
	for _, u := range s.units {
		if now := s.Unit(u.ID); now.Parent == parent && now.Merged() {
			return u.ID, true
		}
	}
	return 0, false
}
