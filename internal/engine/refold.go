package engine

import (
	"cmp"
	"errors"
	"slices"
)

// Past is an old entry, to be counted into a history in which earlier ones may have been corrected.
type Past struct {
	Effects []Effect
	// Read parses its line afresh. It may be nil.
	Read func(*State) (Command, error)
}

// Refold applies an old entry to a state that need not be the one in which it was made. Its dice stand, but what it
// merely concluded from strengths, such as the size of a detachment or who has fled, is concluded again.
func (s *State) Refold(past Past) error {
	effects, exact := s.redecided(past)
	turn := s.Turn
	turns := slices.ContainsFunc(effects, func(e Effect) bool { return e.Kind == DoClock })
	for _, e := range effects {
		if !exact {
			e = s.refitted(e)
		}
		if e.Kind == DoCards || e.Kind == DoRemove && turns {
			continue
		}
		if err := s.Apply(e); err != nil {
			return err
		}
	}
	if s.Turn == turn || turn == 0 || s.Book.TakeStock == nil {
		return nil
	}
	d := newDraft(s, nil)
	d.quiet = true
	s.Book.TakeStock(d)
	return errors.Join(d.err, s.Apply(d.result.Effects...))
}

// ApplyRefitted is Apply for effects that were made when the units had other strengths.
func (s *State) ApplyRefitted(effects []Effect) error {
	for _, e := range effects {
		if e.Kind == DoLoss {
			e = s.refitted(e)
		}
		if err := s.Apply(e); err != nil {
			return err
		}
	}
	return nil
}

// redecided is what a FromStrength entry would do now. Any other keeps its recorded effects, as does one that
// would now be refused or leave other units in the game.
func (s *State) redecided(past Past) (effects []Effect, exact bool) {
	if past.Read == nil || !slices.ContainsFunc(past.Effects, func(e Effect) bool { return e.Kind == DoLoss || e.Kind == DoMuster }) {
		return past.Effects, false
	}
	c, err := past.Read(s)
	if err != nil || !s.Book.Procedure(c.Verb).FromStrength {
		return past.Effects, false
	}
	d := newDraft(s, nil)
	d.quiet, c.Force = true, !c.Group || c.Force
	again, err := d.decide(c)
	if err != nil || !slices.Equal(s.regrouped(again.Effects), s.regrouped(past.Effects)) {
		return past.Effects, false
	}
	return again.Effects, true
}

// regrouped lists the units that effects bring into the game or merge away.
func (s *State) regrouped(effects []Effect) (ids []UnitID) {
	for _, e := range effects {
		if e.Kind != DoMuster || e.Payload == nil || e.Muster == nil {
			continue
		}
		if u := s.Unit(e.Muster.ID); u == nil || u.Merged() != e.Muster.Merged() {
			ids = append(ids, e.Muster.ID)
		}
	}
	return ids
}

// refitted is a recorded effect less what it merely copied from the game as it then stood.
func (s *State) refitted(e Effect) Effect {
	switch u := s.Unit(e.Unit); {
	case e.Kind == DoLoss && u != nil && !u.takesFromOne(e):
		e.Left = u.Spread(u.Full() - u.Hits - e.N)
	case e.Payload == nil:
	case e.Kind == DoMuster && e.Muster != nil:
		if now := s.Unit(e.Muster.ID); now != nil && now.Full() == e.Muster.Full() {
			e.Payload = &Payload{Muster: e.Muster.withStrengthOf(now)}
			e.Muster.Morale, e.Muster.Removed = now.Morale, now.Removed
		}
	case e.Kind == DoBrigade && e.Brigade != nil && s.Brigade(e.Brigade.ID).ID != 0:
		e.Payload = &Payload{Brigade: new(*e.Brigade)}
		e.Brigade.Spirit = s.Brigade(e.Brigade.ID).Spirit
	case e.Kind == DoArmy && e.Army != nil && s.ArmyIndex(e.Army.Side) >= 0:
		e.Payload = &Payload{Army: new(*e.Army)}
		e.Army.Spirit = s.Armies[s.ArmyIndex(e.Army.Side)].Spirit
	}
	return e
}

// takesFromOne reports whether a loss falls wholly on one counter as the unit now stands.
func (u *Unit) takesFromOne(e Effect) bool {
	if len(e.Left) != len(u.Counters) || u.Hits != u.Losses() {
		return false
	}
	differ := 0
	for i, c := range u.Counters {
		if lost := c.Left - e.Left[i]; lost == e.N && lost > 0 && e.Left[i] >= 0 {
			differ++
		} else if lost != 0 {
			return false
		}
	}
	return differ == 1
}

func (u *Unit) withStrengthOf(other *Unit) *Unit {
	u = u.Clone()
	u.Men, u.Guns, u.Hits, u.Counters = other.Men, other.Guns, other.Hits, slices.Clone(other.Counters)
	return u
}

func (u *Unit) asStrongAs(other *Unit) bool {
	return u.Men == other.Men && u.Guns == other.Guns && u.Hits == other.Hits && slices.Equal(u.Counters, other.Counters)
}

// strengthEffect gives a unit another's strength, counter for counter.
func (u *Unit) strengthEffect(right *Unit) Effect {
	sameCounter := func(a, b Counter) bool { return a.Role == b.Role && a.Full == b.Full }
	if u.Men != right.Men || u.Guns != right.Guns || !slices.EqualFunc(u.Counters, right.Counters, sameCounter) {
		return Effect{Kind: DoMuster, Payload: &Payload{Muster: u.withStrengthOf(right)}}
	}
	return Effect{Kind: DoLoss, Unit: u.ID, N: right.Hits - u.Hits, Left: right.Spread(right.Strength())}
}

// TakeStrengths gives every unit the strength that it has in another telling of the same game.
func (s *State) TakeStrengths(from *State) error {
	for u := range from.Units() {
		if own := s.Unit(u.ID); own != nil && !own.asStrongAs(u) {
			if err := s.Apply(own.strengthEffect(u)); err != nil {
				return err
			}
		}
	}
	return nil
}

// recount plays both versions of the entry forward, and corrects the strengths, flights and broken commands in
// which they end up differing.
func (a *amendment) recount() {
	d, was, should := a.d, a.was.Clone(), a.should.Clone()
	for _, past := range a.Later {
		d.fail(errors.Join(was.Refold(past), should.Refold(past)))
	}
	if d.err != nil {
		return
	}
	// The entry's own units are told of first.
	units := slices.Collect(should.Units())
	place := func(u *Unit) uint {
		return uint(slices.IndexFunc(a.Old.Effects, func(e Effect) bool { return e.Unit == u.ID }))
	}
	slices.SortStableFunc(units, func(x, y *Unit) int { return cmp.Compare(place(x), place(y)) })
	for _, right := range units {
		old, now := was.Unit(right.ID), d.Unit(right.ID)
		if old == nil || now == nil || now.Merged() {
			continue
		}
		if !old.asStrongAs(right) && !now.asStrongAs(right) {
			a.changes.strength(now, right)
			d.do(now.strengthEffect(right))
			a.touch(right.ID)
		}
		if removal := (Effect{Kind: DoRemove, Unit: right.ID, On: right.Removed}); old.Removed != right.Removed && now.Removed != right.Removed {
			a.changes.set(removal)
			d.do(removal)
			a.touch(right.ID)
		}
	}
	for _, b := range d.Brigades {
		if right := should.Brigade(b.ID).Spirit; was.Brigade(b.ID).Spirit != right && b.Spirit != right {
			b.Spirit = right
			d.SetBrigade(b)
			a.changes.note(nil, "The %s command %s is %s.", b.Side, b.Name, right)
		}
	}
	for i, army := range d.Armies {
		if right := should.Armies[i].Spirit; was.Armies[i].Spirit != right && army.Spirit != right {
			army.Spirit = right
			d.SetArmy(army)
			a.changes.note(nil, "The %s army is %s.", army.Side, right)
		}
	}
}
