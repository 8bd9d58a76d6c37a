package engine

import (
	"errors"
	"reflect"
	"slices"

	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// Mending is an old entry to be replaced or cancelled. The figures have moved since, so nothing rewinds: the
// difference between what the entry did and what it should have done is applied to the game as it is now.
type Mending struct {
	Before  *State     // the game just before the entry
	Old     Past       // the entry, or its latest replacement
	Luck    luck.Luck  // the dice or cards that it used
	Later   []Past     // what has been entered since, each as last corrected
	Since   [][]Effect // all that has been applied since the entry, or since its latest correction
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
		held := func(c luck.Card) bool { return before.Pack.Place(c) >= luck.Committed }
		if e.Kind == DoClock || e.Kind == DoMuster || e.Kind == DoRules ||
			e.Kind == DoCards && (luck.Place(e.N) >= luck.Committed || slices.ContainsFunc(e.Cards, held)) {
			return ErrOnlyUndone
		}
	}
	return nil
}

// Mend decides a correction. With foresight it never touches the game's own dice, and so is refused with a
// MissingLuck if the replacement needs more than the old entry had.
func Mend(now *State, m Mending, foresight bool) (mended Mended, err error) {
	if err := Mendable(m.Before, m.Old.Effects); err != nil {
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
		mended.Result, err = run(newDraft(now, nil))
	} else {
		mended.Result, err = generated(now, now.Position, run)
	}
	return mended, err
}

// replacement decides the new line as things stood, with the old dice first. The deck is today's.
func (m Mending) replacement(now *Draft) (Result, error) {
	if m.Instead == nil {
		return Result{Luck: m.Luck}, nil
	}
	c, then := *m.Instead, newDraft(m.Before, now.chance)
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

// amend applies the difference between the old effects and the new, and returns the units that differ.
func (d *Draft) amend(m Mending, own []Effect) []UnitID {
	a := &amendment{Mending: m, d: d, changes: changeList{d: d}, was: m.Before.Fork(), should: m.Before.Fork(), later: map[slot]bool{}}
	d.fail(errors.Join(a.was.Refold(m.Old), a.should.Refold(Past{Effects: own})))
	if d.err != nil {
		return nil
	}
	for _, past := range m.Later {
		for i := range past.Effects {
			a.later[past.Effects[i].slot()] = true
		}
	}
	for _, e := range own {
		if e.Kind == DoCards {
			d.do(e)
		}
	}
	before, made := d.Fork(), len(d.result.Effects)
	a.restateAll(slices.Concat(m.Old.Effects, own))
	a.recount()
	if d.Book.Tidy != nil && len(d.result.Effects) > made {
		// What it changes is listed with the rest.
		d.mending = true
		d.Book.Tidy(d)
	}
	a.changes.owing(before)
	a.changes.say()
	return a.touched
}

// amendment is a correction being worked out.
type amendment struct {
	Mending
	d           *Draft
	was, should *State        // just after the old entry, and after its replacement
	later       map[slot]bool // what later entries have set
	changes     changeList
	touched     []UnitID
}

func (a *amendment) touch(id UnitID) {
	if id != 0 && !slices.Contains(a.touched, id) {
		a.touched = append(a.touched, id)
		a.d.involve(id)
	}
}

// restateAll sets each thing that the two versions of the entry leave differently, unless a later entry has settled it.
func (a *amendment) restateAll(effects []Effect) {
	d, seen := a.d, map[slot]bool{}
	for _, e := range effects {
		at := e.slot()
		if seen[at] || e.Kind == DoCards || e.Kind == DoPosition || e.Kind == DoLoss {
			continue
		}
		seen[at] = true
		old, right, now := a.was.restate(e), a.should.restate(e), d.restate(e)
		switch {
		case reflect.DeepEqual(old, right):
			continue
		case e.Kind == DoCharge && a.later[at]:
			a.recharge(e.Unit, old.Charge, right.Charge)
		case a.overtaken(old, right):
			a.changes.stands(now, right)
		case e.Kind == DoRemove: // recount settles it, since the unit may have fled since
		case !reflect.DeepEqual(now, right):
			a.changes.set(right)
			d.do(right)
			a.relieve(now, right)
		}
		if e.Kind != DoStamp {
			a.touch(e.Unit)
		}
	}
}

// Relieved is the fate of a successor whose chief turns out not to have fallen.
const Relieved rulebook.Outcome = "relieved"

// relieve stands down whoever has succeeded a general that the correction brings back.
func (a *amendment) relieve(now, right Effect) {
	if right.Kind != DoGeneral || now.General == nil || right.General == nil || now.General.Fate == "" || right.General.Fate != "" {
		return
	}
	for _, g := range a.d.Generals {
		if _, old := a.Before.General(g.ID); !old && g.Fate == "" && g.Side == right.General.Side && g.Brigade == right.General.Brigade {
			g.Fate, g.With = Relieved, 0
			a.d.SetGeneral(g)
			a.changes.note(nil, "%s stands down.", g.Name)
		}
	}
}

// overtaken reports whether a later entry has settled a slot, so that the correction leaves it alone.
// An item that should have been owed is owed now, whatever has been settled since, unless its charge has moved on.
func (a *amendment) overtaken(old, right Effect) bool {
	later := a.later
	if old.Kind != DoOwe {
		return later[old.slot()]
	}
	for _, o := range []*Owed{old.Owed, right.Owed} {
		if o != nil && later[slot{kind: DoCharge, id: int(a.d.ChargerOf(*o))}] {
			return true
		}
	}
	return later[old.slot()] && old.Owed != nil
}
