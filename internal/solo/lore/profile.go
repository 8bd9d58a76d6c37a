package lore

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// Profile is what a unit can do, and what can be done to it.
type Profile struct {
	Fire
	*Pace
	Exposure [2]Exposure // to small arms, and to guns
}

// Fire is what a unit's volley costs an ordinary battalion in line, in men.
type Fire struct {
	Short, Long, Close float64
	Hurried            float64       // the share of that which is left after a move
	Shot               rulebook.Fact // the ammunition for Close
	CloseRange         field.Length
}

// Exposure is what a volley costs a unit, as a multiple of what it costs an ordinary battalion in line.
type Exposure struct{ Front, Flank, Cover float64 }

// Pace is how far a unit moves on average.
type Pace struct {
	Ahead, Back, Side field.Length
	Bent, Swung       field.Length // after a small turn, and after a large one
	// Reshaped is how far it goes after taking up each formation, straight on and after a small turn. It has none that is barred.
	Reshaped map[rulebook.Formation][2]field.Length
	runs     []field.Length // of its charges, in order
}

// Run is the furthest that it can charge.
func (p *Pace) Run() field.Length {
	if len(p.runs) == 0 {
		return 0
	}
	return p.runs[len(p.runs)-1]
}

// Reaches is the chance that its charge covers a distance.
func (p *Pace) Reaches(far field.Length) float64 {
	short, _ := slices.BinarySearch(p.runs, far)
	return float64(len(p.runs)-short) / float64(max(len(p.runs), 1))
}

// Profile is the profile of a look.
func (l *Lore) Profile(look Look) *Profile {
	return l.profiles.get(look, func(look Look) *Profile {
		firer := look
		firer.Strain = 0
		mover := Kind{Type: look.Type, Formation: look.Formation, State: look.State, Size: 8}
		return &Profile{Fire: l.fires.get(firer, l.fire), Pace: l.paces.get(mover, l.pace), Exposure: l.exposure(look.Kind)}
	})
}

// Usual is the profile of an ordinary battalion in line.
func (l *Lore) Usual() *Profile { return l.Profile(l.usual(rulebook.Infantry)) }

const volleyTries = 32

// volley is what a volley costs its target, in men.
func (l *Lore) volley(s *engine.State, c engine.Command) float64 {
	return float64(s.Unit(foe).Men) * l.mean(s, volleyTries, func(b *bout) bool {
		_, ok := b.enter(c)
		return ok
	}).Foe
}

func (l *Lore) fire(look Look) (f Fire) {
	s := l.trial(look, l.usual(rulebook.Infantry))
	short := entry(generic.VerbFire, own, foe, rulebook.Short)
	if f.Short = l.volley(s, short); f.Short == 0 {
		return f
	}
	f.Long, f.Hurried = l.volley(s, entry(generic.VerbFire, own, foe, rulebook.Long)), 1
	for _, a := range s.Rules.Ammunition {
		if u := s.Unit(own); a.Close && u.Guns > 0 && s.Gun(u).Canister > 0 {
			f.Close, f.Shot, f.CloseRange = l.volley(s, entry(generic.VerbFire, own, foe, rulebook.Short, a.ID)), a.ID, field.Measure(s.Gun(u).Canister)
		}
	}
	moved := bout{State: s.Fork(), dice: spread{try: 1}}
	if _, ok := moved.enter(entry(generic.VerbMove, own, 0, "")); ok {
		f.Hurried = min(1, l.volley(moved.State, short)/f.Short)
	}
	return f
}

// target is a unit under the fire of an ordinary one.
type target struct {
	Kind
	firer rulebook.Arm
	fact  rulebook.Fact
}

func (l *Lore) suffers(t target) float64 {
	return l.targets.get(t, func(t target) float64 {
		c := entry(generic.VerbFire, own, foe, rulebook.Short)
		if t.fact != "" {
			c.Facts = []rulebook.Fact{t.fact}
		}
		return l.volley(l.trial(l.usual(t.firer), Look{Kind: t.Kind}), c)
	})
}

// exposure takes what a flank and cover do from an ordinary unit of the same type and formation.
func (l *Lore) exposure(kind Kind) (all [2]Exposure) {
	plain := l.ordinary(kind)
	plain.State, kind.Grade = Fit, plain.Grade
	for i, arm := range []rulebook.Arm{rulebook.Infantry, rulebook.Artillery} {
		front := l.suffers(target{kind, arm, ""}) / cmp.Or(l.suffers(target{l.usual(rulebook.Infantry).Kind, arm, ""}), 1)
		with := func(fact rulebook.Fact) float64 {
			return front * l.suffers(target{plain, arm, fact}) / cmp.Or(l.suffers(target{plain, arm, ""}), 1)
		}
		all[i] = Exposure{front, with(generic.FactFlank), with("cover")}
	}
	return all
}

func (l *Lore) pace(kind Kind) *Pace {
	s := l.trial(Look{Kind: kind}, l.usual(rulebook.Infantry))
	const tries = 24
	distances := func(c engine.Command) (all []field.Length) {
		allowed := false
		for try := range tries {
			b := bout{s.Fork(), spread{try: try}}
			b.prepare()
			far := field.Length(0)
			if r, ok := b.enter(c); ok && r.Distance != nil {
				far, allowed = field.Measure(*r.Distance), true
			}
			if all = append(all, far); b.dice.drawn == 0 {
				break
			}
		}
		if slices.Sort(all); !allowed {
			return nil
		}
		return all
	}
	far := func(way rulebook.Direction, turn float64, f rulebook.Formation) (mean field.Length, allowed bool) {
		c := entry(generic.VerbMove, own, 0, "")
		c.Word, c.Params = engine.Word(way), map[engine.Key]engine.Value{}
		if turn != 0 {
			c.Params[generic.KeyTurn] = engine.Value{Number: turn}
		}
		if f != "" {
			c.Params[generic.KeyForm] = engine.Value{Word: engine.Word(f)}
		}
		all := distances(c)
		for _, one := range all {
			mean += one
		}
		return mean / field.Length(max(len(all), 1)), all != nil
	}
	const small, large = 30, 90
	p := &Pace{Reshaped: map[rulebook.Formation][2]field.Length{}}
	p.Ahead, _ = far(rulebook.Forward, 0, "")
	p.Back, _ = far(rulebook.Back, 0, "")
	p.Side, _ = far(rulebook.Sideways, 0, "")
	p.Bent, _ = far(rulebook.Forward, small, "")
	p.Swung, _ = far(rulebook.Forward, large, "")
	u := s.Unit(own)
	for _, f := range s.Rules.Troop(u.Type).Formations {
		if straight, allowed := far(rulebook.Forward, 0, f); allowed && f != u.Formation {
			bent, _ := far(rulebook.Forward, small, f)
			p.Reshaped[f] = [2]field.Length{straight, bent}
		}
	}
	p.runs = l.runs(s, u, p.Ahead, distances)
	return p
}

// runs is how far a unit's charges go. In a game with no charges, it assaults whatever its move brings it to.
func (l *Lore) runs(s *engine.State, u *forces.Unit, move field.Length, distances func(engine.Command) []field.Length) []field.Length {
	if s.Book.Procedure(generic.VerbCharge) != nil {
		c := entry(generic.VerbCharge, own, foe, "")
		c.Span = rulebook.Span{Given: true, Length: rulebook.Distance(field.MaxLength.Units())}
		return distances(c)
	}
	if melee := s.Book.Procedure(generic.VerbMelee); melee == nil || engine.Unable(s, melee, u, forces.Referee) != nil {
		return nil
	}
	return []field.Length{move}
}
