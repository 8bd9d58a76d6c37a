package engine

import (
	"slices"

	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/lists"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// This file is how a procedure makes effects. Each method records one and applies it to the draft.
// A *Unit read before a change may be stale after it: read it again with d.Unit.

// Do records an effect, with any event that it amounts to, and applies it.
func (d *Draft) Do(e Effect) {
	if !d.quiet && d.Book.News != nil {
		if event, happens := d.Book.News(d.State, &e); happens {
			d.Record(event)
		}
	}
	d.fail(d.Apply(e))
	d.result.Effects = append(d.result.Effects, e)
	if e.Kind != DoStamp && e.Kind != DoOwe && e.Kind != DoKeep && e.Kind != DoTrack {
		d.Involve(e.Unit)
	}
}

// Lose takes strength from a unit, or with a negative number returns it, and reports the change.
func (d *Draft) Lose(id forces.UnitID, n int) int {
	u := d.Unit(id)
	before := u.Strength()
	if n != 0 {
		d.Do(Effect{Kind: DoLoss, Unit: id, N: n, Left: u.Spread(u.Full() - u.Hits - n)})
	}
	return d.noteLoss(id, before)
}

func (d *Draft) noteLoss(id forces.UnitID, before int) int {
	lost := before - d.Unit(id).Strength()
	if lost != 0 && !d.quiet {
		d.result.Losses = append(d.result.Losses, events.Loss{Unit: id, N: lost})
	}
	return lost
}

// SetStrength brings a unit to a strength, and forgets any losses that ran past what it had.
func (d *Draft) SetStrength(id forces.UnitID, strength int) {
	u := d.Unit(id)
	d.Do(Effect{Kind: DoLoss, Unit: id, N: u.Full() - strength - u.Hits, Left: u.Spread(strength)})
}

// LoseFrom takes strength from one counter.
func (d *Draft) LoseFrom(id forces.UnitID, counter, n int) {
	u := d.Unit(id)
	left := u.Spread(u.Strength())
	defer d.noteLoss(id, u.Strength())
	n = min(n, left[counter])
	left[counter] -= n
	d.Do(Effect{Kind: DoLoss, Unit: id, N: n, Left: left})
}

// SetFormation changes a unit's formation.
func (d *Draft) SetFormation(id forces.UnitID, f rulebook.Formation) {
	d.Do(Effect{Kind: DoFormation, Unit: id, Name: string(f)})
}

// SetDisordered disorders or re-forms a unit.
func (d *Draft) SetDisordered(id forces.UnitID, on bool) {
	d.Do(Effect{Kind: DoDisorder, Unit: id, On: on})
}

// SetMorale changes a unit's morale.
func (d *Draft) SetMorale(id forces.UnitID, m rulebook.Morale) {
	d.Do(Effect{Kind: DoMorale, Unit: id, Name: string(m)})
}

// SetRemoved takes a unit off the table or puts it back.
func (d *Draft) SetRemoved(id forces.UnitID, on bool) { d.Do(Effect{Kind: DoRemove, Unit: id, On: on}) }

// SetHidden hides a unit from the enemy or reveals it.
func (d *Draft) SetHidden(id forces.UnitID, on bool) { d.Do(Effect{Kind: DoHide, Unit: id, On: on}) }

// SetArrival sets the turn in which a unit is due, 0 bringing it on.
func (d *Draft) SetArrival(id forces.UnitID, turn int) {
	d.Do(Effect{Kind: DoArrival, Unit: id, N: turn})
}

// SetOrder gives a unit its own order.
func (d *Draft) SetOrder(id forces.UnitID, o rulebook.Order) {
	d.Do(Effect{Kind: DoOrder, Unit: id, Name: string(o)})
}

// SetMarker puts a marker on a unit or takes it off.
func (d *Draft) SetMarker(id forces.UnitID, marker rulebook.Fact, on bool) {
	d.Do(Effect{Kind: DoMarker, Unit: id, Name: string(marker), On: on})
}

// Mark remembers a value about a unit, stamped with the clock.
func (d *Draft) Mark(id forces.UnitID, mark forces.Mark, value float64) {
	d.Do(Effect{Kind: DoStamp, Unit: id, Stamp: &forces.Stamp{Mark: mark, Value: value, Turn: d.Turn, Step: d.Step}})
}

// Enlist adds a unit to the game, or replaces the one with its number.
func (d *Draft) Enlist(u *forces.Unit) {
	d.Do(Effect{Kind: DoMuster, Payload: &Payload{Muster: u}})
	d.Involve(u.ID)
}

// Owe records an item, due in the next phase of this turn that settles its kind, or else now.
func (d *Draft) Owe(o Owed) {
	from := 0
	if o.Turn <= d.Turn {
		o.Turn, from = d.Turn, max(0, d.Rules.PhaseIndex(d.Phase))
	}
	if p, ok := lists.First(d.Rules.Phases[from:], func(p *rulebook.Phase) bool { return slices.Contains(p.Settles, o.Duty) }); ok {
		o.Phase = p.ID
	}
	d.owe(o)
}

func (d *Draft) owe(o Owed) { d.Do(Effect{Kind: DoOwe, Unit: o.Unit, Name: string(o.Duty), Owed: &o}) }

// Settle strikes out an owed item, and returns it if there was one.
func (d *Draft) Settle(duty rulebook.Duty, id forces.UnitID) (Owed, bool) {
	o, ok := d.Owes(duty, id)
	if ok {
		d.Do(Effect{Kind: DoOwe, Unit: id, Name: string(duty)})
	}
	return o, ok
}

// SetCharge records a charge as it now stands.
func (d *Draft) SetCharge(c forces.Charge) {
	if whole, _ := d.ChargeBy(c.Unit); c.Further {
		whole.Others = lists.Put(whole.Others, &c, func(old forces.Charge) bool { return old.Target == c.Target }, true)
		c = whole
	}
	d.Do(Effect{Kind: DoCharge, Unit: c.Unit, Charge: &c})
}

// DropCharge forgets a unit's charge.
func (d *Draft) DropCharge(id forces.UnitID) { d.Do(Effect{Kind: DoCharge, Unit: id}) }

// SetGeneral records a general as he now is.
func (d *Draft) SetGeneral(g forces.General) {
	d.Do(Effect{Kind: DoGeneral, Payload: &Payload{General: &g}})
}

// SetBrigade records a command as it now is.
func (d *Draft) SetBrigade(b forces.Brigade) {
	d.Do(Effect{Kind: DoBrigade, Payload: &Payload{Brigade: &b}})
}

// SetArmy records a side as it now is.
func (d *Draft) SetArmy(a forces.Army) { d.Do(Effect{Kind: DoArmy, Payload: &Payload{Army: &a}}) }

// SetObjective records who holds an objective.
func (d *Draft) SetObjective(o forces.Objective) {
	d.Do(Effect{Kind: DoObjective, Payload: &Payload{Objective: &o}})
}

// SetPhase moves the clock on.
func (d *Draft) SetPhase(turn int, phase rulebook.PhaseID) {
	d.Do(Effect{Kind: DoClock, Payload: &Payload{Clock: &Clock{turn, phase, d.Step + 1}}})
}

// SetWeather changes the weather.
func (d *Draft) SetWeather(w rulebook.Weather) { d.Do(Effect{Kind: DoWeather, Name: string(w)}) }

// SetFirst records whose go comes first, which may be nobody's yet.
func (d *Draft) SetFirst(side forces.Side) { d.Do(Effect{Kind: DoFirst, Name: string(side)}) }

// MoveCards puts cards in a place.
func (d *Draft) MoveCards(to luck.Place, cards ...luck.Card) {
	if len(cards) > 0 {
		d.Do(Effect{Kind: DoCards, N: int(to), Payload: &Payload{Cards: cards}})
	}
}

// Adopt replaces the rule set from here on.
func (d *Draft) Adopt(r *rulebook.Rules) { d.Do(Effect{Kind: DoRules, Payload: &Payload{Rules: r}}) }
