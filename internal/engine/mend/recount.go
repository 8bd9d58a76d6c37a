package mend

import (
	"cmp"
	"errors"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
)

// recount plays both versions of the entry forward, and corrects the units and commands in which they end up differing.
func (a *amendment) recount(effects []engine.Effect) error {
	was, should := a.was.Clone(), a.should.Clone()
	for _, past := range a.Later {
		if err := errors.Join(Refold(was, past), Refold(should, past)); err != nil {
			return err
		}
	}
	// The entry's own losses are told of first, in its own order.
	units := slices.Collect(should.Units())
	place := func(u *forces.Unit) uint {
		return uint(slices.IndexFunc(effects, func(e engine.Effect) bool { return e.Kind == engine.DoLoss && e.Unit == u.ID }))
	}
	slices.SortStableFunc(units, func(x, y *forces.Unit) int { return cmp.Compare(place(x), place(y)) })
	for _, right := range units {
		if old, now := was.Unit(right.ID), a.d.Unit(right.ID); old != nil && now != nil && !now.Merged() {
			a.recountUnit(old, right, now)
		}
	}
	a.recountSpirits(was, should)
	return a.recountTracks(was, should, effects)
}

func (a *amendment) recountUnit(old, right, now *forces.Unit) {
	if !asStrongAs(old, right) && !asStrongAs(now, right) {
		a.changes.strength(now, right)
		a.do(strengthEffect(now, right))
		a.touch(right.ID)
	}
	if misled(old.Removed, right.Removed, now.Removed) {
		a.set(engine.Effect{Kind: engine.DoRemove, Unit: right.ID, On: right.Removed})
	}
	// A part that has been detached since took its state from the unit that it left.
	if a.Before.Unit(right.ID) != nil && !a.Before.Unit(right.ID).Merged() {
		return
	}
	if misled(old.Disordered, right.Disordered, now.Disordered) {
		a.set(engine.Effect{Kind: engine.DoDisorder, Unit: right.ID, On: right.Disordered})
	}
	if misled(old.Morale, right.Morale, now.Morale) {
		a.set(engine.Effect{Kind: engine.DoMorale, Unit: right.ID, Name: string(right.Morale)})
	}
	if misled(old.Formation, right.Formation, now.Formation) {
		a.set(engine.Effect{Kind: engine.DoFormation, Unit: right.ID, Name: string(right.Formation)})
	}
}

// misled reports whether something is not as it should be, because of the old entry.
func misled[T comparable](old, right, now T) bool { return old != right && now != right }

func (a *amendment) recountSpirits(was, should *engine.State) {
	for _, b := range a.d.Brigades {
		if right := should.Brigade(b.ID).Spirit; misled(was.Brigade(b.ID).Spirit, right, b.Spirit) {
			b.Spirit = right
			a.do(engine.Effect{Kind: engine.DoBrigade, Payload: &engine.Payload{Brigade: &b}})
			a.changes.note(nil, "The %s command %s is %s.", b.Side, b.Name, right)
		}
	}
	for i, army := range a.d.Armies {
		if right := should.Armies[i].Spirit; misled(was.Armies[i].Spirit, right, army.Spirit) {
			army.Spirit = right
			a.do(engine.Effect{Kind: engine.DoArmy, Payload: &engine.Payload{Army: &army}})
			a.changes.note(nil, "The %s army is %s.", army.Side, right)
		}
	}
}
