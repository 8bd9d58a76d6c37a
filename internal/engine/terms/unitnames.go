package terms

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/rollcall"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// Conditions are the states that every game has.
var Conditions = []string{"steady", "shaken", "routed", "disordered", "destroyed", "hidden"}

// feature is something that every unit has.
type feature struct {
	kind   formula.Kind
	secret bool
	read   func(s *engine.State, u *forces.Unit) formula.Value
}

func count(read func(*forces.Unit) int) feature {
	return feature{formula.Number, true, func(_ *engine.State, u *forces.Unit) formula.Value { return formula.Of(read(u)) }}
}

func reach(secret bool, read func(*engine.State, *forces.Unit) rulebook.Distance) feature {
	return feature{formula.Number, secret, func(s *engine.State, u *forces.Unit) formula.Value { return Measure(read(s, u)) }}
}

func kind[S ~string](secret bool, read func(*engine.State, *forces.Unit) S) feature {
	return feature{formula.Word, secret, func(s *engine.State, u *forces.Unit) formula.Value { return Word(read(s, u)) }}
}

func truth(read func(*engine.State, *forces.Unit) bool) feature {
	return feature{formula.Truth, false, func(s *engine.State, u *forces.Unit) formula.Value { return formula.If(read(s, u)) }}
}

var features = sync.OnceValue(func() map[string]feature {
	type (
		state = *engine.State
		unit  = *forces.Unit
	)
	all := map[string]feature{
		"strength": count((*forces.Unit).Strength), "full": count((*forces.Unit).Full), "losses": count((*forces.Unit).Losses),
		"lost": count((*forces.Unit).LostPercent), "guns": count((*forces.Unit).GunsServed),
		"men":           count(func(u unit) int { return int(math.Round(u.MenLeft())) }),
		"calibre":       reach(true, func(_ state, u unit) rulebook.Distance { return rulebook.Distance(max(0, u.Calibre)) }),
		"morale-number": reach(true, func(s state, u unit) rulebook.Distance { return rulebook.Distance(generic.MoraleNumber(s.Rules, u)) }),
		"move":          reach(false, func(s state, u unit) rulebook.Distance { return s.Rules.Troop(u.Type).Move[u.Formation] }),
		"firing":        reach(false, func(s state, u unit) rulebook.Distance { return rulebook.Distance(s.Rules.Formation(u.Formation).Fire) }),
		"short-range":   reach(true, func(s state, u unit) rulebook.Distance { return generic.RangesOf(s, u).Short }),
		"long-range":    reach(true, func(s state, u unit) rulebook.Distance { return generic.RangesOf(s, u).Long }),
		"arm":           kind(false, (*engine.State).Arm),
		"type":          kind(false, func(_ state, u unit) rulebook.TroopType { return u.Type }),
		"formation":     kind(false, func(_ state, u unit) rulebook.Formation { return u.Formation }),
		"nation":        kind(false, func(_ state, u unit) rulebook.Nation { return u.Nation }),
		"morale":        kind(false, func(_ state, u unit) rulebook.Morale { return u.Morale }),
		"grade":         kind(true, func(_ state, u unit) rulebook.Grade { return u.Grade }),
		"weapon":        kind(true, func(_ state, u unit) rulebook.Weapon { return u.Weapon }),
		"order":         kind(true, generic.OrderOf),
		"disordered":    truth(func(_ state, u unit) bool { return u.Disordered }),
		"destroyed":     truth(func(_ state, u unit) bool { return u.Gone() }),
		"hidden":        truth(func(_ state, u unit) bool { return u.Hidden }),
	}
	for _, m := range rulebook.Morales {
		all[string(m)] = truth(func(_ state, u unit) bool { return u.Morale == m })
	}
	for _, arm := range rulebook.Arms {
		all[string(arm)] = truth(func(s state, u unit) bool { return s.Arm(u) == arm })
	}
	for _, mark := range []forces.Mark{generic.MarkMoved, generic.MarkFired, generic.MarkCharged, generic.MarkFought} {
		all["has-"+string(mark)] = truth(func(s state, u unit) bool { return s.Did(u, mark) })
	}
	return all
})

// unitNames is all that can be asked about a unit. The rule set's own names take the place of the usual ones.
func (sc Scope) unitNames(party int, who func(s *Scene, member int) (*forces.Unit, []rulebook.Fact)) names {
	r, all := sc.Rules, names{}
	add := func(id string, kind formula.Kind, on Subject, secret bool, read func(*Scene, *forces.Unit, []rulebook.Fact) formula.Value) {
		if on |= [...]Subject{OfUnit, OfTarget}[party] | OfState; secret {
			on |= SecretOf(party)
		}
		all[id] = name{meaning{Kind: kind, Read: func(s *Scene, member int) formula.Value {
			if u, facts := who(s, member); u != nil {
				return read(s, u, facts)
			}
			return formula.Value{}
		}}, Reads{Subject: on}}
	}
	fact := func(id rulebook.Fact, on Subject, secret bool) {
		add(string(id), formula.Truth, on, secret, func(s *Scene, u *forces.Unit, facts []rulebook.Fact) formula.Value {
			return formula.If(slices.Contains(facts, id) || isTrueOf(s.State, u, id))
		})
	}
	for _, id := range slices.Concat(sc.Base.Facts, rulebook.Keys(r.Ammunition)) {
		fact(id, OfLine, false)
	}
	choices := map[string][]string{
		"arm": wording.Strings(rulebook.Arms), "morale": wording.Strings(rulebook.Morales), "type": Keys(r.Troops),
		"formation": Keys(r.Formations), "grade": Keys(r.Grades), "weapon": Keys(r.Weapons), "order": Keys(r.Orders),
	}
	for id, f := range features() {
		add(id, f.kind, 0, f.secret, func(s *Scene, u *forces.Unit, _ []rulebook.Fact) formula.Value { return f.read(s.State, u) })
		n := all[id]
		n.Choices = choices[id]
		all[id] = n
	}
	for _, c := range r.Circumstances {
		fact(c.ID, OfLine, false)
	}
	for _, state := range r.States {
		add(string(state.ID), formula.Truth, 0, !state.Open, func(_ *Scene, u *forces.Unit, _ []rulebook.Fact) formula.Value {
			return formula.If(slices.Contains(u.Markers, state.ID))
		})
	}
	for _, special := range r.Specials {
		add(string(special.ID), formula.Truth, 0, true, func(_ *Scene, u *forces.Unit, _ []rulebook.Fact) formula.Value {
			return formula.If(hasSpecial(r, u, special.ID))
		})
	}
	for i, stat := range r.Stats {
		if sc.stat == 0 || i < sc.stat {
			add(string(stat.ID), formula.Number, ofStats, true, func(s *Scene, u *forces.Unit, _ []rulebook.Fact) formula.Value { return s.stat(i, u) })
		}
	}
	for _, t := range r.Tracks {
		if t.On == rulebook.OnUnit && !sc.fixed {
			add(string(t.ID), formula.Number, 0, !t.Open, func(s *Scene, u *forces.Unit, _ []rulebook.Fact) formula.Value {
				return s.track(t.ID, forces.OfUnit(u.ID))
			})
		}
	}
	return all
}

// isTrueOf reports whether a fact holds of a unit whatever the entry says.
func isTrueOf(s *engine.State, u *forces.Unit, fact rulebook.Fact) bool {
	_, charging := s.ChargeBy(u.ID)
	return slices.Contains(u.Markers, fact) || fact == generic.FactCharging && charging ||
		fact == generic.FactCharged && len(s.ChargesOn(u.ID)) > 0 || s.Book.Standing != nil && slices.Contains(s.Book.Standing(s, u), fact)
}

// higherNames is all that can be asked about a command, its side or the enemy's.
func (sc Scope) higherNames(owner string) names {
	party, level := map[bool]int{true: 1}[owner == "enemy"], rulebook.OnSide
	who := func(s *Scene) forces.Holder { return forces.OfSide(s.SideOfParty(party)) }
	if owner == "command" {
		level, who = rulebook.OnCommand, (*Scene).OwnCommand
	}
	all := names{}
	add := func(id string, kind formula.Kind, secret bool, read func(*Scene, forces.Holder) formula.Value, choices ...string) {
		on := OfState
		if secret {
			on |= SecretOf(party)
		}
		all[id] = plain(kind, on, func(s *Scene) formula.Value {
			if h := who(s); h != forces.WholeGame {
				return read(s, h)
			}
			return formula.Value{}
		}, choices...)
	}
	add("rating", formula.Number, true, func(s *Scene, h forces.Holder) formula.Value { return formula.Of(ratingOf(s.State, h).Rank()) })
	add("lost", formula.Number, true, func(s *Scene, h forces.Holder) formula.Value {
		if h.Brigade == 0 {
			return formula.Of(100 - s.ArmyTallies()[s.ArmyIndex(h.Side)].Percent())
		}
		return formula.Of(100 - rollcall.BrigadeTallies(s.Draft.State)[h.Brigade].Percent())
	})
	for _, spirit := range []forces.Spirit{forces.Wavering, forces.Broken} {
		add(string(spirit), formula.Truth, false, func(s *Scene, h forces.Holder) formula.Value {
			return formula.If(cmp.Or(s.Brigade(h.Brigade).Spirit, s.Armies[s.ArmyIndex(h.Side)].Spirit) == spirit)
		})
	}
	if level == rulebook.OnCommand {
		add("order", formula.Word, true, func(s *Scene, h forces.Holder) formula.Value { return Word(s.Brigade(h.Brigade).Order.Task) }, Keys(sc.Rules.Orders)...)
	} else {
		add("active", formula.Truth, false, func(s *Scene, h forces.Holder) formula.Value { return formula.If(s.Active() == h.Side) })
		add("first", formula.Truth, false, func(s *Scene, h forces.Holder) formula.Value { return formula.If(s.First == h.Side) })
		add("commands", formula.Number, true, func(s *Scene, h forces.Holder) formula.Value {
			return formula.Of(len(HoldersAt(s.State, rulebook.OnCommand, h.Side)))
		})
	}
	for _, t := range sc.Rules.Tracks {
		if t.On == level && !sc.fixed {
			add(string(t.ID), formula.Number, !t.Open, func(s *Scene, h forces.Holder) formula.Value { return s.track(t.ID, h) })
		}
	}
	return all
}

// ratingOf is that of the nearest general who still leads a command or side. With none, it is average.
func ratingOf(s *engine.State, h forces.Holder) forces.Rating {
	g, _ := generic.Commander(s, &forces.Unit{Side: h.Side, Brigade: h.Brigade})
	return cmp.Or(g.Rating, forces.Average)
}
