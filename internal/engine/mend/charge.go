package mend

import (
	"reflect"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// recharge mends a charge that later entries have taken further. Until its melee is fought it can still be called
// off, or sent at another target. The book's Tidy then sees to what is owed.
func (a *amendment) recharge(id forces.UnitID, old, right *forces.Charge) {
	d := a.d
	now, running := d.ChargeBy(id)
	fought, ended := a.fateOfCharge(id)
	switch sameTarget := old != nil && right != nil && old.Target == right.Target; {
	case fought:
		a.changes.stand("%d has fought its melee, and that stands: no charge is ended or owed.", id)
	case running && (ended || old == nil):
		a.changes.stand("%d has since charged %d, and that stands: no other charge is owed.", id, now.Target)
	case sameTarget && !running:
		a.changes.stand("%d's charge has since ended, and that stands.", id)
	case sameTarget:
		if merged := mergeCharge(*old, *right, now); !reflect.DeepEqual(merged, now) {
			a.setCharge(merged)
			a.changes.note(d.Unit(id), "%d's charge on %d is %s, as corrected.", id, merged.Target, merged.Stage)
		}
	default:
		if running {
			a.callOff(now)
		}
		if right != nil {
			c := a.answered(*right)
			a.setCharge(c)
			a.changes.note(d.Unit(id), "%d's charge on %d is %s.", id, c.Target, c.Stage)
		}
	}
}

func (a *amendment) setCharge(c forces.Charge) {
	a.do(engine.Effect{Kind: engine.DoCharge, Unit: c.Unit, Charge: &c})
}

// answered gives a charge that is declared anew the reaction that its target has since entered, and that still stands.
// A counter-charge has been called off with the charge, so that is asked for again.
func (a *amendment) answered(c forces.Charge) forces.Charge {
	var last *forces.Charge
	for _, past := range a.Later {
		for _, e := range past.Effects {
			if e.Kind == engine.DoCharge && e.Unit == c.Unit {
				last = e.Charge
			}
		}
	}
	if c.Stage != forces.Declared || last == nil || last.Target != c.Target || last.Reaction == "" || last.Reaction == rulebook.CounterCharge {
		return c
	}
	c.Stage, c.Reaction, c.Against = last.Stage, last.Reaction, slices.Clone(c.Against)
	for _, fact := range last.Against {
		if rulebook.Find(a.d.Rules.Circumstances, fact) == nil && !slices.Contains(c.Against, fact) {
			c.Against = append(c.Against, fact)
		}
	}
	return c
}

// callOff ends a charge, and the counter-charge that answered it.
func (a *amendment) callOff(c forces.Charge) {
	d := a.d
	a.do(engine.Effect{Kind: engine.DoCharge, Unit: c.Unit})
	a.changes.note(d.Unit(c.Unit), "%d's charge on %s is ended.", c.Unit, forces.Joined(c.Targets()))
	a.touch(c.Target)
	if counter, ok := d.ChargeBy(c.Target); ok && counter.Target == c.Unit && c.Reaction == rulebook.CounterCharge {
		d.DropCharge(c.Target)
		a.changes.note(d.Unit(c.Target), "%d's counter-charge is ended.", c.Target)
	}
}

// fateOfCharge reports whether a unit has since fought the melee of its charge, and whether that charge has ended.
func (a *amendment) fateOfCharge(id forces.UnitID) (fought, ended bool) {
	for _, past := range a.Later {
		fought = fought || slices.ContainsFunc(past.Events, func(e events.Event) bool {
			return e.Kind == events.Fought && (slices.Contains(e.Units, id) || slices.Contains(e.Foes, id))
		})
	}
	for _, effects := range a.Since {
		for _, e := range slices.Backward(effects) {
			if e.Kind == engine.DoCharge && e.Unit == id {
				ended = ended || e.Charge == nil
				break
			}
		}
	}
	return fought, ended
}

// mergeCharge is the right charge, with whatever later entries have changed or added since the old one.
func mergeCharge(old, right, now forces.Charge) forces.Charge {
	if right.Stage == forces.Declared && old.Reaction != "" {
		return right // its reaction is struck
	}
	facts := func(old, right, now []rulebook.Fact) []rulebook.Fact {
		kept := slices.DeleteFunc(slices.Clone(right), func(f rulebook.Fact) bool { return slices.Contains(old, f) && !slices.Contains(now, f) })
		for _, f := range now {
			if !slices.Contains(old, f) && !slices.Contains(kept, f) {
				kept = append(kept, f)
			}
		}
		return kept
	}
	right.Stage, right.Reaction = latest(old.Stage, right.Stage, now.Stage), latest(old.Reaction, right.Reaction, now.Reaction)
	right.Distance, right.Turned = latest(old.Distance, right.Distance, now.Distance), right.Turned+now.Turned-old.Turned
	right.Facts, right.Against = facts(old.Facts, right.Facts, now.Facts), facts(old.Against, right.Against, now.Against)
	right.Others = slices.Clone(right.Others)
	for i, other := range right.Others {
		was, struck := old.On(other.Target)
		if is, still := now.On(other.Target); struck && still && was.Further && is.Further {
			right.Others[i] = mergeCharge(was, other, is)
		}
	}
	if right.Reaction != "" && right.Stage == forces.Declared {
		right.Stage = forces.UnderWay
	}
	return right
}

func latest[T comparable](old, right, now T) T {
	if now != old {
		return now
	}
	return right
}
