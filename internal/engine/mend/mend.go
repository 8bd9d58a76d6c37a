// Package mend corrects an old entry in a game that has gone on since.
package mend

import (
	"errors"
	"reflect"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
)

// Mending is an old entry to be replaced or cancelled. The figures have moved since, so nothing rewinds: the
// difference between what the entry did and what it should have done is applied to the game as it is now.
type Mending struct {
	Before  *engine.State     // the game just before the entry
	Old     Past              // the entry, or its latest replacement
	Luck    luck.Luck         // the dice or cards that it used
	Later   []Past            // what has been entered since, each as last corrected
	Since   [][]engine.Effect // all that has been applied since the entry, or since its latest correction
	Instead *engine.Command   // nil cancels the entry
}

// Mended is the entry that makes a correction.
type Mended struct {
	engine.Result
	Own     []engine.Effect // what the replacement would have done in the old entry's place
	Touched []forces.UnitID // the units that it makes any difference to
}

// ErrOnlyUndone refuses to mend what later entries are built on.
var ErrOnlyUndone = errors.New("changes of phase, cards dealt or played from a hand, and changes to the roster or the rules can only be undone")

// Possible reports whether effects made in a state can be mended.
func Possible(before *engine.State, effects []engine.Effect) error {
	for _, e := range effects {
		held := func(c luck.Card) bool { return before.Pack.Place(c) >= luck.Committed }
		if m := before.Book.Memory(e.Name); e.Kind == engine.DoKeep && m != nil && !m.Mendable() {
			return ErrOnlyUndone
		}
		if e.Kind == engine.DoClock || e.Kind == engine.DoMuster || e.Kind == engine.DoRules ||
			e.Kind == engine.DoCards && (luck.Place(e.N) >= luck.Committed || slices.ContainsFunc(e.Cards, held)) {
			return ErrOnlyUndone
		}
	}
	return nil
}

// Decide works out a correction. With foresight it never touches the game's own dice, and so is refused with a
// MissingLuck if the replacement needs more than the old entry had.
func Decide(now *engine.State, m Mending, foresight bool) (mended Mended, err error) {
	if err := Possible(m.Before, m.Old.Effects); err != nil {
		return Mended{}, err
	}
	amend := func(d *engine.Draft, own []engine.Effect) error {
		a := &amendment{Mending: m, d: d, changes: changeList{d: d}, later: map[slot]bool{}}
		if err := Possible(d.State, own); err != nil {
			return err
		}
		err := a.amend(own)
		mended.Own, mended.Touched = own, a.touched
		return err
	}
	mended.Result, err = engine.Correct(now, engine.Correction{Before: m.Before, Luck: m.Luck, Instead: m.Instead, Amend: amend}, foresight)
	return mended, err
}

// amend applies the difference between the old effects and the new.
func (a *amendment) amend(own []engine.Effect) error {
	d := a.d
	a.was, a.should = a.Before.Fork(), a.Before.Fork()
	if err := errors.Join(Refold(a.was, a.Old), Refold(a.should, Past{Effects: own})); err != nil {
		return err
	}
	for _, past := range a.Later {
		for i := range past.Effects {
			a.later[slotOf(&past.Effects[i])] = true
		}
	}
	for _, e := range own {
		if e.Kind == engine.DoCards {
			d.Do(e)
		}
	}
	a.changes.before = d.Fork()
	both := slices.Concat(a.Old.Effects, own)
	a.restateAll(both)
	if err := a.recount(both); err != nil {
		return err
	}
	if d.Book.Tidy != nil && a.changed {
		d.Book.Tidy(d)
	}
	a.changes.owing()
	a.changes.say()
	return nil
}

// amendment is a correction being worked out.
type amendment struct {
	Mending
	d           *engine.Draft
	was, should *engine.State // just after the old entry, and after its replacement
	later       map[slot]bool // what later entries have set
	changes     changeList
	touched     []forces.UnitID
	changed     bool
}

func (a *amendment) do(e engine.Effect) {
	a.changed = true
	a.d.Do(e)
}

// set makes a change to a unit, and lists it.
func (a *amendment) set(e engine.Effect) {
	a.changes.set(e)
	a.do(e)
	a.touch(e.Unit)
}

func (a *amendment) touch(id forces.UnitID) {
	if id != 0 && !slices.Contains(a.touched, id) {
		a.touched = append(a.touched, id)
		a.d.Involve(id)
	}
}

// restateAll mends each thing that either version of the entry changes.
func (a *amendment) restateAll(effects []engine.Effect) {
	seen := map[slot]bool{}
	for _, e := range effects {
		at := slotOf(&e)
		if seen[at] {
			continue
		}
		seen[at] = true
		//exhaustive:enforce
		switch e.Kind {
		case engine.DoLoss, engine.DoTrack: // recount settles them
		case engine.DoCards, engine.DoPosition: // the deck and the dice are today's
		case engine.DoClock, engine.DoMuster, engine.DoRules: // Possible has refused them
		case engine.DoFormation, engine.DoDisorder, engine.DoMorale, engine.DoRemove, engine.DoHide, engine.DoArrival,
			engine.DoOrder, engine.DoMarker, engine.DoStamp, engine.DoOwe, engine.DoCharge, engine.DoGeneral, engine.DoBrigade,
			engine.DoArmy, engine.DoObjective, engine.DoWeather, engine.DoFirst, engine.DoKeep, engine.DoPlace:
			a.reset(e)
		}
	}
}

// reset sets what the two versions of the entry leave differently, unless a later entry has settled it.
func (a *amendment) reset(e engine.Effect) {
	old, right, now := restate(a.was, e), restate(a.should, e), restate(a.d.State, e)
	switch later := a.later[slotOf(&e)]; {
	case reflect.DeepEqual(old, right):
		return
	case e.Kind == engine.DoCharge && later:
		a.recharge(e.Unit, old.Charge, right.Charge)
	case e.Kind == engine.DoKeep && later:
		a.remember(old, right, now)
	case a.overtaken(old, right):
		a.changes.stands(now, right)
	case e.Kind == engine.DoRemove: // recount settles it, since the unit may have fled since
	case !reflect.DeepEqual(now, right):
		a.changes.set(right)
		a.do(right)
		a.relieve(now, right)
	}
	if e.Kind != engine.DoStamp && e.Kind != engine.DoKeep {
		a.touch(e.Unit)
	}
}

// remember mends a memory that later entries have changed again, if its owner knows how.
func (a *amendment) remember(old, right, now engine.Effect) {
	merged, ok := a.d.Book.Memory(now.Name).Merged(old, right, now)
	if !ok {
		a.changes.stands(now, right)
	} else if !reflect.DeepEqual(merged, now) {
		a.changes.set(merged)
		a.do(merged)
	}
}

// relieve stands down whoever has succeeded a general that the correction brings back.
func (a *amendment) relieve(now, right engine.Effect) {
	if right.Kind != engine.DoGeneral || now.General == nil || right.General == nil || now.General.Fate == "" || right.General.Fate != "" {
		return
	}
	for _, g := range a.d.Generals {
		if _, old := a.Before.General(g.ID); !old && !a.appoints(g.ID) && g.Fate == "" && g.Side == right.General.Side && g.Brigade == right.General.Brigade {
			g.Fate, g.With = forces.Relieved, 0
			a.d.SetGeneral(g)
			a.changes.note(nil, "%s stands down.", g.Name)
		}
	}
}

// appoints reports whether either version of the entry brings in a general, who is then mended like all else that it sets.
func (a *amendment) appoints(id forces.GeneralID) bool {
	_, was := a.was.General(id)
	_, should := a.should.General(id)
	return was || should
}

// overtaken reports whether a later entry has settled a slot, so that the correction leaves it alone.
// An item that should have been owed is owed now, whatever has been settled since, unless its charge has moved on.
func (a *amendment) overtaken(old, right engine.Effect) bool {
	later := a.later
	if old.Kind != engine.DoOwe {
		return later[slotOf(&old)]
	}
	for _, o := range []*engine.Owed{old.Owed, right.Owed} {
		if o != nil && later[slot{kind: engine.DoCharge, id: int(a.d.ChargerOf(*o))}] {
			return true
		}
	}
	return later[slotOf(&old)] && old.Owed != nil
}
