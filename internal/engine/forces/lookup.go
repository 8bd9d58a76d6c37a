package forces

import (
	"iter"
	"slices"
	"strings"

	"s7tui/internal/engine/lists"
	"s7tui/internal/rulebook"
)

// Arm is a unit's arm.
func (s *Setup) Arm(u *Unit) rulebook.Arm { return s.Rules.Troop(u.Type).Arm }

// Gun is a battery's class of gun.
func (s *Setup) Gun(u *Unit) *rulebook.GunRule { return s.Rules.Gun(u.Calibre, u.Nation) }

// Option is the value chosen for an option, or its default.
func (s *Setup) Option(id rulebook.OptionID) string {
	if value, ok := s.Options[id]; ok {
		return value
	}
	if o := rulebook.Find(s.Rules.Options, id); o != nil {
		return o.Values[0]
	}
	return ""
}

// Enabled reports whether a true-or-false option is on.
func (s *Setup) Enabled(id rulebook.OptionID) bool { return s.Option(id) == "true" }

// ArmyIndex is a side's place in Armies.
func (s *Setup) ArmyIndex(side Side) int {
	return slices.IndexFunc(s.Armies, func(a Army) bool { return a.Side == side })
}

// Enemy is the other side.
func (s *Setup) Enemy(side Side) Side {
	return s.Armies[(s.ArmyIndex(side)+1)%len(s.Armies)].Side
}

// Brigade returns a command, or a blank one for the army itself.
func (s *Setup) Brigade(id BrigadeID) Brigade {
	if id < 1 || int(id) > len(s.Brigades) {
		return Brigade{}
	}
	return s.Brigades[id-1]
}

// Chain yields a command and then each one above it.
func (s *Setup) Chain(id BrigadeID) iter.Seq[Brigade] {
	return func(yield func(Brigade) bool) {
		for b := s.Brigade(id); b.ID != 0 && yield(b); {
			b = s.Brigade(b.Parent)
		}
	}
}

// Under reports whether a unit belongs to a command, at any depth.
func (s *Setup) Under(u *Unit, id BrigadeID) bool {
	for b := range s.Chain(u.Brigade) {
		if b.ID == id {
			return true
		}
	}
	return false
}

// Path is a command's full name: "Stewart / Colborne".
func (s *Setup) Path(id BrigadeID) string {
	var names []string
	for b := range s.Chain(id) {
		names = append(names, b.Name)
	}
	slices.Reverse(names)
	return strings.Join(names, " / ")
}

// General returns a general by number.
func (s *Setup) General(id GeneralID) (General, bool) {
	return lists.First(s.Generals, func(g General) bool { return g.ID == id })
}

// GeneralWith returns the general who is with a unit.
func (s *Setup) GeneralWith(id UnitID) (General, bool) {
	return lists.First(s.Generals, func(g General) bool { return g.With == id && g.Fate == "" })
}
