package rulebook

import "slices"

// Written is the part of a rule set that has rules of its own in it, and not only figures for the procedures.
type Written struct {
	Stats    []*Stat      `json:"stat,omitempty" doc:"Numbers that every unit has."`
	Specials []*Special   `json:"special,omitempty" doc:"Special rules that a unit may have."`
	States   []*StateRule `json:"state,omitempty" doc:"Conditions that a unit falls into and comes out of."`
	Tracks   []*Track     `json:"track,omitempty" doc:"Counters on each unit, command or side."`
	Dice     []*Die       `json:"die,omitempty" doc:"Dice with faces of their own."`
	Bags     []*Bag       `json:"bag,omitempty" doc:"Decks of cards and bags of chits."`
	Actions  []*Action    `json:"action,omitempty" doc:"Procedures, each a list of steps."`
}

// HasWritten reports whether there is any expression or written rule to be worked out.
func (r *Rules) HasWritten() bool {
	return len(r.Stats)+len(r.Specials)+len(r.States)+len(r.Tracks)+len(r.Dice)+len(r.Bags)+len(r.Actions) > 0 ||
		slices.ContainsFunc(r.Bans, func(b *Ban) bool { return b.When.Expression != "" }) ||
		slices.ContainsFunc(r.Tables, func(t *Table) bool { return slices.ContainsFunc(t.Modifiers, (*ModifierRule).Worked) })
}

func (w *Written) hasEmptyEntry() bool {
	inStep := func(s Step) bool {
		return hasNil(s.Natural) || hasNil(s.Modifiers) || hasNil(slices.Concat(s.Deal, s.Add, s.Set, s.Become, s.Clear, s.Retire, s.Owe))
	}
	return hasNil(w.Stats) || hasNil(w.Specials) || hasNil(w.States) || hasNil(w.Tracks) || hasNil(w.Dice) || hasNil(w.Bags) || hasNil(w.Actions) ||
		slices.ContainsFunc(w.Tracks, func(t *Track) bool { return hasNil(t.States) || hasNil(t.Modifiers) }) ||
		slices.ContainsFunc(w.Bags, func(b *Bag) bool { return hasNil(b.Cards) }) ||
		slices.ContainsFunc(w.Actions, func(a *Action) bool { return hasNil(a.Inputs) || slices.ContainsFunc(a.Steps, inStep) })
}

// WrittenOptions lists the options that turn written rules on.
func (r *Rules) WrittenOptions() (ids []OptionID) {
	for _, o := range r.Options {
		if without := r.Keeping(func(id OptionID) bool { return id != o.ID }); without.count() < r.count() {
			ids = append(ids, o.ID)
		}
	}
	return ids
}

// ExtraOptions lists the fuller rules: the options that say so, and those that turn written rules on.
func (r *Rules) ExtraOptions() (ids []OptionID) {
	written := r.WrittenOptions()
	for _, o := range r.Options {
		if o.Extra && slices.Contains(o.Values, "true") || slices.Contains(written, o.ID) {
			ids = append(ids, o.ID)
		}
	}
	return ids
}

func (w *Written) count() int {
	return len(w.Stats) + len(w.Specials) + len(w.States) + len(w.Tracks) + len(w.Bags) + len(w.Actions)
}

// Under is the rule set as a game with some options plays it: without whatever hangs on an option that is off.
func (r *Rules) Under(chosen map[OptionID]string) *Rules {
	return r.Keeping(func(id OptionID) bool {
		value, ok := chosen[id]
		if o := Find(r.Options, id); !ok && o != nil && len(o.Values) > 0 {
			value = o.Values[0]
		}
		return value == "true"
	})
}

// Keeping is the rule set with the written rules of only some options.
func (r *Rules) Keeping(on func(OptionID) bool) *Rules {
	kept := *r
	kept.Stats, kept.Specials, kept.States = keep(r.Stats, on), keep(r.Specials, on), keep(r.States, on)
	kept.Tracks, kept.Bags, kept.Actions = keep(r.Tracks, on), keep(r.Bags, on), keep(r.Actions, on)
	return &kept
}

func keep[T interface{ Under() OptionID }](items []T, on func(OptionID) bool) (kept []T) {
	for _, item := range items {
		if id := item.Under(); id == "" || on(id) {
			kept = append(kept, item)
		}
	}
	return kept
}

// SplitStates tells the rule set's states from the other markers on a unit.
func (w *Written) SplitStates(all []Fact) (markers, states []Fact) {
	for _, marker := range all {
		if Find(w.States, marker) != nil {
			states = append(states, marker)
		} else {
			markers = append(markers, marker)
		}
	}
	return markers, states
}
