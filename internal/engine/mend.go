package engine

import (
	"errors"
	"reflect"
	"slices"
)

// Mending is an old entry to be replaced or cancelled. The figures have moved since, so nothing rewinds: the
// difference between what the entry did and what it should have done is applied to the game as it is now.
type Mending struct {
	Before  *State     // the game just before the entry
	Old     []Effect   // what the entry did, or its latest replacement
	Luck    Luck       // the dice or cards that it used
	Later   [][]Effect // what has been entered since
	Instead *Command   // nil cancels the entry
}

// Mended is the entry that makes a correction.
type Mended struct {
	Result
	Own     []Effect // what the replacement would have done in the old entry's place
	Touched []UnitID // the units that it makes any difference to
}

// ErrOnlyUndone refuses to mend what later entries are built on.
var ErrOnlyUndone = errors.New("changes of phase, cards dealt or played from a hand, and changes to the roster or the rules can only be undone")

// Mendable reports whether effects made in a state can be mended.
func Mendable(before *State, effects []Effect) error {
	for _, e := range effects {
		held := func(c Card) bool { return before.Pack.Place(c) >= Committed }
		if e.Kind == DoClock || e.Kind == DoMuster || e.Kind == DoRules ||
			e.Kind == DoCards && (Place(e.N) >= Committed || slices.ContainsFunc(e.Cards, held)) {
			return ErrOnlyUndone
		}
	}
	return nil
}

// Recount gives the effects that bring each unit's counters into line with the losses rolled against it. They
// differ only in a history put together from corrected entries.
func (s *State) Recount() (effects []Effect) {
	for u := range s.Units() {
		if strength := max(0, min(u.Full()-u.Hits, u.Full())); strength != u.Strength() {
			effects = append(effects, Effect{Kind: DoLoss, Unit: u.ID, Left: u.Spread(strength)})
		}
	}
	return effects
}

// Mend decides a correction. With foresight it never touches the game's own dice, and so is refused with a
// MissingLuck if the replacement needs more than the old entry had.
func Mend(now *State, book *Book, m Mending, foresight bool) (mended Mended, err error) {
	if err := Mendable(m.Before, m.Old); err != nil {
		return Mended{}, err
	}
	run := func(d *Draft) (Result, error) {
		own, err := m.replacement(d)
		if err != nil {
			return Result{}, err
		}
		d.result = Result{Text: own.Text, Outcome: own.Outcome, Distance: own.Distance, Luck: own.Luck, Workings: own.Workings, Units: own.Units, Ruling: true}
		mended.Own, mended.Touched = own.Effects, d.amend(m, own.Effects)
		return d.result, d.err
	}
	if foresight {
		mended.Result, err = run(newDraft(now, book, nil))
	} else {
		mended.Result, err = generated(now, book, now.Position, run)
	}
	return mended, err
}

// replacement decides the new line as things stood, with the old dice first. The deck is today's.
func (m Mending) replacement(now *Draft) (Result, error) {
	if m.Instead == nil {
		return Result{Luck: m.Luck}, nil
	}
	c, then := *m.Instead, newDraft(m.Before, now.Book, now.chance)
	then.Pack, then.mending = now.Pack, true
	if c.Luck.Empty() {
		c.Luck, then.replaying = m.Luck, true
	}
	own, err := then.decide(c)
	if err != nil {
		return Result{}, err
	}
	if own.Luck.Empty() {
		own.Luck = m.Luck // kept for the next correction, which may need them again
	}
	return own, Mendable(now.State, own.Effects)
}

// slot is the one thing that an effect sets.
type slot struct {
	kind EffectKind
	id   int
	name string
}

func (e *Effect) slot() slot {
	s := slot{kind: e.Kind, id: int(e.Unit)}
	switch e.Kind {
	case DoMarker, DoOwe:
		s.name = e.Name
	case DoStamp:
		s.name = string(e.Stamp.Mark)
	case DoGeneral:
		s.id = int(e.General.ID)
	case DoBrigade:
		s.id = int(e.Brigade.ID)
	case DoMemo:
		s.id, s.name = int(e.Memo.Brigade), string(e.Memo.Side)
	case DoArmy:
		s.name = string(e.Army.Side)
	case DoObjective:
		s.name = e.Objective.Name
	}
	return s
}

// restate is the effect that sets e's slot to what it holds in s.
func (s *State) restate(e Effect) Effect {
	now, u := Effect{Kind: e.Kind, Unit: e.Unit}, s.Unit(e.Unit)
	switch e.Kind {
	case DoFormation:
		now.Name = string(u.Formation)
	case DoDisorder:
		now.On = u.Disordered
	case DoMorale:
		now.Name = string(u.Morale)
	case DoRemove:
		now.On = u.Removed
	case DoHide:
		now.On = u.Hidden
	case DoArrival:
		now.N = u.Arrives
	case DoOrder:
		now.Name = string(u.Order)
	case DoMarker:
		now.Name, now.On = e.Name, slices.Contains(u.Markers, Fact(e.Name))
	case DoStamp:
		now.Stamp = new(u.Stamp(e.Stamp.Mark))
	case DoOwe:
		now.Name, now.Owed = e.Name, present(s.Owes(Duty(e.Name), e.Unit))
	case DoCharge:
		now.Charge = present(s.ChargeBy(e.Unit))
	case DoWeather:
		now.Name = string(s.Weather)
	case DoGeneral:
		now.Rare = &Rare{General: present(s.General(e.General.ID))}
	case DoBrigade:
		now.Rare = &Rare{Brigade: new(s.Brigade(e.Brigade.ID))}
	case DoArmy:
		now.Rare = &Rare{Army: new(s.Armies[s.ArmyIndex(e.Army.Side)])}
	case DoObjective:
		now.Rare = &Rare{Objective: present(first(s.Objectives, func(o Objective) bool { return o.Name == e.Objective.Name }))}
	case DoMemo:
		now.Rare = &Rare{Memo: new(s.Memo(e.Memo.Side, e.Memo.Brigade))}
	case DoInitiative:
		now.Rare = &Rare{Initiative: new(s.Initiative)}
	case DoActivation:
		now.Rare = &Rare{Activation: new(s.Activation)}
	}
	return now
}

func present[T any](value T, ok bool) *T {
	if !ok {
		return nil
	}
	return &value
}

// amend applies the difference between the old effects and the new, and returns the units that differ.
func (d *Draft) amend(m Mending, own []Effect) (touched []UnitID) {
	was, should := m.Before.Fork(), m.Before.Fork()
	d.fail(errors.Join(was.Apply(m.Old...), should.Apply(own...)))
	if d.err != nil {
		return nil
	}
	later := map[slot]bool{}
	for _, effects := range m.Later {
		for i := range effects {
			later[effects[i].slot()] = true
		}
	}
	for _, e := range own {
		if e.Kind == DoCards {
			d.do(e)
		}
	}
	said, seen := len(d.result.Effects), map[slot]bool{}
	changes := &changeList{d: d}
	for _, e := range slices.Concat(m.Old, own) {
		at := e.slot()
		if seen[at] || e.Kind == DoCards || e.Kind == DoPosition {
			continue
		}
		seen[at] = true
		old, right := was.restate(e), should.restate(e)
		switch {
		case e.Kind == DoLoss && was.Unit(e.Unit).Hits != should.Unit(e.Unit).Hits:
			// Hits are not clamped, so a later loss that ran past the unit's strength now bites.
			hits := max(should.Unit(e.Unit).Hits-was.Unit(e.Unit).Hits, -d.Unit(e.Unit).Hits)
			changes.loss(e.Unit, d.Lose(e.Unit, hits))
		case reflect.DeepEqual(old, right):
			continue
		case overtaken(old, right, later):
			changes.stands(d.restate(e), right)
		case !reflect.DeepEqual(d.restate(e), right):
			changes.set(d.restate(e), right)
			d.do(right)
		}
		if e.Unit != 0 && e.Kind != DoStamp && !slices.Contains(touched, e.Unit) {
			touched = append(touched, e.Unit)
			d.involve(e.Unit)
		}
	}
	changes.say()
	if d.Book.Tidy != nil && len(d.result.Effects) > said {
		d.Book.Tidy(d)
	}
	return touched
}

// overtaken reports whether a later entry has settled a slot, so that the correction leaves it alone.
// An item that should have been owed is owed now, whatever has been settled since, unless its charge has moved on.
func overtaken(old, right Effect, later map[slot]bool) bool {
	if old.Kind != DoOwe {
		return later[old.slot()]
	}
	for _, o := range []*Owed{old.Owed, right.Owed} {
		if o != nil && o.Charger() != 0 && later[slot{kind: DoCharge, id: int(o.Charger())}] {
			return true
		}
	}
	return later[old.slot()] && old.Owed != nil
}
