package lore

import (
	"math"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// The two units of a trial, and their sides.
const (
	own, foe     forces.UnitID = 1, 2
	ours, theirs forces.Side   = "ours", "theirs"
)

// usual is an ordinary unit of an arm, ready to fight.
func (l *Lore) usual(arm rulebook.Arm) Look { return l.usuals.get(arm, l.findUsual) }

func (l *Lore) findUsual(arm rulebook.Arm) Look {
	r := l.setup.Rules
	troop := r.Troops[max(0, slices.IndexFunc(r.Troops, func(t *rulebook.Troop) bool { return t.Arm == arm }))]
	u := &forces.Unit{Type: troop.ID, Formation: troop.Formations[0], Morale: rulebook.Steady, Counters: []forces.Counter{{Full: 1, Left: 1}}}
	for _, f := range troop.Formations {
		if r.Formation(f).Fire > r.Formation(u.Formation).Fire {
			u.Formation = f
		}
	}
	return l.LookOf(nil, l.setup.Ordinary(u))
}

// unit makes up a unit that has a look.
func (l *Lore) unit(id forces.UnitID, side forces.Side, look Look) *forces.Unit {
	r := l.setup.Rules
	troop, left := r.Troops[look.Type], look.strength()
	full := left
	if look.Worn > 0 {
		full = int(math.Round(float64(left) / (1 - (float64(look.Worn)+0.5)*wornStep/100)))
	}
	u := &forces.Unit{
		ID: id, Side: side, Type: troop.ID, Formation: r.Formations[look.Formation].ID, Grade: r.Grades[look.Grade].ID, Weapon: troop.Weapon,
		Men: r.Scale.MenFor(full, troop.Arm), Counters: []forces.Counter{{Full: full, Left: left}}, Hits: full - left,
		Morale: rulebook.Steady, Disordered: look.State != Fit,
		Stamps: []forces.Stamp{{Mark: generic.MarkFired, Value: 1, Turn: 1}, {Mark: generic.MarkDisordered, Value: 1, Turn: 2}},
	}
	if look.Nation > 0 {
		u.Nation = r.Nations[look.Nation-1].ID
	}
	if look.Weapon > 0 {
		u.Weapon = r.Weapons[look.Weapon-1].ID
	}
	if troop.Arm == rulebook.Artillery {
		u.Guns, u.Calibre = max(1, u.Men/max(r.Scale.Crew, 1)), r.Scale.Calibre
		if look.Guns > 0 && len(r.Guns) > 0 {
			u.Guns, u.Calibre = int(look.Guns)*full/left, r.Guns[look.Gun].From
		}
	}
	switch look.State {
	case Shaken:
		u.Morale = rulebook.Shaken
	case Routed:
		u.Morale = rulebook.Routed
	}
	return u
}

// trial is a game of two units and no field, in the middle of a battle.
func (l *Lore) trial(a, b Look) *engine.State {
	setup := l.setup
	setup.Muster = []*forces.Unit{l.unit(own, ours, a), l.unit(foe, theirs, b)}
	s := engine.NewState(setup, l.book)
	s.Clock, s.First = engine.Clock{Turn: 3, Phase: setup.Rules.Phases[0].ID, Step: 9}, ours
	for id, look := range map[forces.UnitID]Look{own: a, foe: b} {
		if look.Strain > 0 {
			_ = s.Apply(engine.Effect{Kind: engine.DoTrack, Unit: id, Name: string(l.strain), N: int(look.Strain), On: true}) // the track is the book's own
		}
	}
	return s
}

// spread is dice that cover their faces evenly over a few dozen tries, so that a mean settles far sooner than by luck.
type spread struct{ try, drawn int }

var strides = func() (all [24]float64) {
	for i, prime := range [...]float64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89} {
		all[i] = math.Sqrt(prime)
	}
	return all
}()

func (s *spread) below(n int) int {
	at := (float64(s.try) + 0.5) * strides[s.drawn%len(strides)] * float64(1+s.drawn/len(strides))
	s.drawn++
	return int((at - math.Floor(at)) * float64(n))
}

func (s *spread) Roll(t luck.Throw) []int {
	faces := make([]int, t.Count)
	for i := range faces {
		faces[i] = 1 + s.below(t.Sides)
	}
	return faces
}

func (s *spread) Pick(from []luck.Card) luck.Card { return from[s.below(len(from))] }

// bout is one try at a trial.
type bout struct {
	*engine.State
	dice spread
}

func (b *bout) enter(c engine.Command) (engine.Result, bool) {
	if b.Book.Procedure(c.Verb) == nil {
		return engine.Result{}, false
	}
	r, err := engine.Quietly(b.State, c, &b.dice)
	return r, err == nil && b.Apply(r.Effects...) == nil
}

// prepare makes the rolls that a rule set offers a command before it moves.
func (b *bout) prepare() {
	for _, a := range b.Rules.Actions {
		if len(a.Offer) > 0 && a.By == rulebook.OnCommand && len(a.Inputs) == 0 {
			b.enter(entry(a.ID, own, 0, ""))
		}
	}
}

// settle takes the tests and fights that are owed. A winner on foot follows up, for one more round.
func (b *bout) settle() {
	followed := false
	for i := 0; i < 8 && len(b.Owed) > 0; i++ {
		due := b.InOrder(func(o *engine.Owed) bool {
			return o.Duty == generic.OweMorale || o.Duty == generic.OweMelee && (followed || o.Turn <= b.Turn) ||
				o.Duty == generic.OwePursuit && !followed && b.Arm(b.Unit(o.Unit)) == rulebook.Infantry
		})
		if len(due) == 0 {
			return
		}
		followed = followed || due[0].Duty == generic.OwePursuit
		if _, ok := b.enter(b.Settling(*due[0])); !ok {
			return
		}
	}
}

// Upshot is what each of two units can expect to lose, as a share of its full number of men.
type Upshot struct {
	Own, Foe float64
	Wins     float64 // the chance that the foe is driven off or no longer steady
	Barred   bool    // the rules do not allow it
}

// mean plays a trial out many times.
func (l *Lore) mean(s *engine.State, tries int, play func(*bout) bool) (u Upshot) {
	for try := range tries {
		b := bout{s.Fork(), spread{try: try}}
		if !play(&b) {
			return Upshot{Barred: true}
		}
		b.settle()
		ownLoss, foeLoss := l.Worth(s, s.Unit(own))-l.Worth(b.State, b.Unit(own)), l.Worth(s, s.Unit(foe))-l.Worth(b.State, b.Unit(foe))
		u.Own, u.Foe = u.Own+ownLoss/float64(tries), u.Foe+foeLoss/float64(tries)
		if after := b.Unit(foe); after.Gone() || after.Morale != rulebook.Steady || after.Disordered && !b.Unit(own).Disordered {
			u.Wins += 1 / float64(tries)
		}
	}
	return u
}

func entry(verb rulebook.Verb, id, target forces.UnitID, band rulebook.Band, facts ...rulebook.Fact) engine.Command {
	return engine.Command{Verb: verb, Units: []forces.UnitID{id}, Target: target, Span: rulebook.Span{Given: band != "", Band: band}, Facts: facts}
}
