package mend

import (
	"errors"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
)

// Past is an old entry, to be counted into a history in which earlier ones may have been corrected.
type Past struct {
	Effects []engine.Effect
	Events  []events.Event
	// Read parses its line afresh. It may be nil.
	Read func(*engine.State) (engine.Command, error)
}

// Refold applies an old entry to a state that need not be the one in which it was made. Its dice stand, but what it
// merely concluded from strengths, such as the size of a detachment or who has fled, is concluded again.
func Refold(s *engine.State, past Past) error {
	effects, fit := redecided(s, past)
	turn := s.Turn
	turns := slices.ContainsFunc(effects, func(e engine.Effect) bool { return e.Kind == engine.DoClock })
	for _, e := range effects {
		if fit != exact {
			e = refitted(s, e, fit)
		}
		if e.Kind == engine.DoCards || e.Kind == engine.DoRemove && turns {
			continue
		}
		if err := s.Apply(e); err != nil {
			return err
		}
	}
	if s.Turn == turn || turn == 0 || s.Book.TakeStock == nil {
		return nil
	}
	conclusions, err := engine.EffectsOf(s, s.Book.TakeStock)
	return errors.Join(err, s.Apply(conclusions...))
}

// ApplyRefitted is Apply for effects that were made when the units had other strengths.
func ApplyRefitted(s *engine.State, effects []engine.Effect) error {
	for _, e := range effects {
		if e.Kind == engine.DoLoss {
			e = refitted(s, e, recorded)
		}
		if err := s.Apply(e); err != nil {
			return err
		}
	}
	return nil
}

// fitting is how well an old entry's effects suit a state that it was not made in.
type fitting int

const (
	exact    fitting = iota // they have been decided again
	recorded                // they may set strengths that cannot be worked out again
	copying                 // a unit that they muster again had its strength merely copied
)

// redecided is what a FromStrength entry would do now. Any other keeps its recorded effects, as does one that
// would now be refused or leave other units in the game.
func redecided(s *engine.State, past Past) ([]engine.Effect, fitting) {
	if past.Read == nil || !slices.ContainsFunc(past.Effects, func(e engine.Effect) bool { return e.Kind == engine.DoLoss || e.Kind == engine.DoMuster }) {
		return past.Effects, recorded
	}
	c, err := past.Read(s)
	if err != nil {
		return past.Effects, recorded
	}
	if !s.Book.Procedure(c.Verb).FromStrength {
		return past.Effects, copying
	}
	c.Force = !c.Group || c.Force
	again, err := engine.Redecide(s, c)
	if err != nil || !slices.Equal(regrouped(s, again), regrouped(s, past.Effects)) {
		return past.Effects, recorded
	}
	return again, exact
}

// regrouped lists the units that effects bring into the game or merge away.
func regrouped(s *engine.State, effects []engine.Effect) (ids []forces.UnitID) {
	for _, e := range effects {
		if e.Kind != engine.DoMuster || e.Payload == nil || e.Muster == nil {
			continue
		}
		if u := s.Unit(e.Muster.ID); u == nil || u.Merged() != e.Muster.Merged() {
			ids = append(ids, e.Muster.ID)
		}
	}
	return ids
}

// refitted is a recorded effect less what it merely copied from the game as it then stood.
func refitted(s *engine.State, e engine.Effect, fit fitting) engine.Effect {
	switch u := s.Unit(e.Unit); {
	case e.Kind == engine.DoLoss && u != nil && !takesFromOne(u, e):
		e.Left = u.Spread(u.Full() - u.Hits - e.N)
	case e.Payload == nil:
	case e.Kind == engine.DoMuster && e.Muster != nil:
		if now := s.Unit(e.Muster.ID); now != nil && (fit == copying || now.Full() == e.Muster.Full()) {
			e.Payload = &engine.Payload{Muster: withStrengthOf(e.Muster, now)}
			e.Muster.Morale, e.Muster.Removed = now.Morale, now.Removed
			if now.Type == e.Muster.Type && !now.Merged() {
				e.Muster.Disordered, e.Muster.Formation = now.Disordered, now.Formation
			}
		}
	case e.Kind == engine.DoBrigade && e.Brigade != nil && s.Brigade(e.Brigade.ID).ID != 0:
		e.Payload = &engine.Payload{Brigade: new(*e.Brigade)}
		e.Brigade.Spirit = s.Brigade(e.Brigade.ID).Spirit
	case e.Kind == engine.DoArmy && e.Army != nil && s.ArmyIndex(e.Army.Side) >= 0:
		e.Payload = &engine.Payload{Army: new(*e.Army)}
		e.Army.Spirit = s.Armies[s.ArmyIndex(e.Army.Side)].Spirit
	}
	return e
}

// takesFromOne reports whether a loss falls wholly on one counter as the unit now stands.
func takesFromOne(u *forces.Unit, e engine.Effect) bool {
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

func withStrengthOf(u *forces.Unit, other *forces.Unit) *forces.Unit {
	u = u.Clone()
	u.Men, u.Guns, u.Hits, u.Counters = other.Men, other.Guns, other.Hits, slices.Clone(other.Counters)
	return u
}

func asStrongAs(u *forces.Unit, other *forces.Unit) bool {
	return u.Men == other.Men && u.Guns == other.Guns && u.Hits == other.Hits && slices.Equal(u.Counters, other.Counters)
}

// strengthEffect gives a unit another's strength, counter for counter.
func strengthEffect(u *forces.Unit, right *forces.Unit) engine.Effect {
	sameCounter := func(a, b forces.Counter) bool { return a.Role == b.Role && a.Full == b.Full }
	if u.Men != right.Men || u.Guns != right.Guns || !slices.EqualFunc(u.Counters, right.Counters, sameCounter) {
		return engine.Effect{Kind: engine.DoMuster, Payload: &engine.Payload{Muster: withStrengthOf(u, right)}}
	}
	return engine.Effect{Kind: engine.DoLoss, Unit: u.ID, N: right.Hits - u.Hits, Left: right.Spread(right.Strength())}
}

// TakeStrengths gives every unit the strength that it has in another telling of the same game.
func TakeStrengths(s *engine.State, from *engine.State) error {
	for u := range from.Units() {
		if own := s.Unit(u.ID); own != nil && !asStrongAs(own, u) {
			if err := s.Apply(strengthEffect(own, u)); err != nil {
				return err
			}
		}
	}
	return nil
}

// TakeConclusions is TakeStrengths, with the tracks and all that follows from strengths: who has fled, and what has broken.
func TakeConclusions(s, from *engine.State) error {
	effects := trackEffects(s, from)
	for u := range from.Units() {
		if own := s.Unit(u.ID); own != nil && own.Removed != u.Removed {
			effects = append(effects, engine.Effect{Kind: engine.DoRemove, Unit: u.ID, On: u.Removed})
		}
	}
	for _, b := range s.Brigades {
		if right := from.Brigade(b.ID); right.ID != 0 && right.Spirit != b.Spirit {
			b.Spirit = right.Spirit
			effects = append(effects, engine.Effect{Kind: engine.DoBrigade, Payload: &engine.Payload{Brigade: &b}})
		}
	}
	for i, army := range s.Armies {
		if right := from.Armies[i].Spirit; right != army.Spirit {
			army.Spirit = right
			effects = append(effects, engine.Effect{Kind: engine.DoArmy, Payload: &engine.Payload{Army: &army}})
		}
	}
	return errors.Join(TakeStrengths(s, from), s.Apply(effects...))
}
