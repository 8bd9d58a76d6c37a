package engine

import (
	"slices"

	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// This file is how a procedure makes effects. Each method records one and applies it to the draft.
// A *Unit read before a change may be stale after it: read it again with d.Unit.

func (d *Draft) do(e Effect) {
	if err := d.Apply(e); err != nil {
		d.fail(err)
	}
	d.result.Effects = append(d.result.Effects, e)
	if e.Kind != DoStamp && e.Kind != DoOwe {
		d.involve(e.Unit)
	}
}

// Lose takes strength from a unit, or with a negative number returns it, and reports the change.
func (d *Draft) Lose(id UnitID, n int) int {
	u := d.Unit(id)
	before := u.Strength()
	if n != 0 {
		d.do(Effect{Kind: DoLoss, Unit: id, N: n, Left: u.Spread(u.Full() - u.Hits - n)})
	}
	return before - d.Unit(id).Strength()
}

// SetStrength brings a unit to a strength, and forgets any losses that ran past what it had.
func (d *Draft) SetStrength(id UnitID, strength int) {
	u := d.Unit(id)
	d.do(Effect{Kind: DoLoss, Unit: id, N: u.Full() - strength - u.Hits, Left: u.Spread(strength)})
}

// LoseFrom takes strength from one counter.
func (d *Draft) LoseFrom(id UnitID, counter, n int) {
	u := d.Unit(id)
	left := u.Spread(u.Strength())
	n = min(n, left[counter])
	left[counter] -= n
	d.do(Effect{Kind: DoLoss, Unit: id, N: n, Left: left})
}

// SetFormation changes a unit's formation.
func (d *Draft) SetFormation(id UnitID, f rulebook.Formation) {
	d.do(Effect{Kind: DoFormation, Unit: id, Name: string(f)})
}

// SetDisordered disorders or re-forms a unit.
func (d *Draft) SetDisordered(id UnitID, on bool) { d.do(Effect{Kind: DoDisorder, Unit: id, On: on}) }

// SetMorale changes a unit's morale.
func (d *Draft) SetMorale(id UnitID, m rulebook.Morale) {
	d.do(Effect{Kind: DoMorale, Unit: id, Name: string(m)})
}

// SetRemoved takes a unit off the table or puts it back.
func (d *Draft) SetRemoved(id UnitID, on bool) { d.do(Effect{Kind: DoRemove, Unit: id, On: on}) }

// SetHidden hides a unit from the enemy or reveals it.
func (d *Draft) SetHidden(id UnitID, on bool) { d.do(Effect{Kind: DoHide, Unit: id, On: on}) }

// SetArrival sets the turn in which a unit is due, 0 bringing it on.
func (d *Draft) SetArrival(id UnitID, turn int) { d.do(Effect{Kind: DoArrival, Unit: id, N: turn}) }

// SetOrder gives a unit its own order.
func (d *Draft) SetOrder(id UnitID, o rulebook.Order) {
	d.do(Effect{Kind: DoOrder, Unit: id, Name: string(o)})
}

// SetMarker puts a marker on a unit or takes it off.
func (d *Draft) SetMarker(id UnitID, marker rulebook.Fact, on bool) {
	d.do(Effect{Kind: DoMarker, Unit: id, Name: string(marker), On: on})
}

// Mark remembers a value about a unit, stamped with the clock.
func (d *Draft) Mark(id UnitID, mark Mark, value float64) {
	d.do(Effect{Kind: DoStamp, Unit: id, Stamp: &Stamp{Mark: mark, Value: value, Turn: d.Turn, Step: d.Step}})
}

// MarkRoll remembers dice that a unit has rolled.
func (d *Draft) MarkRoll(id UnitID, mark Mark, faces []int) {
	d.do(Effect{Kind: DoStamp, Unit: id, Stamp: &Stamp{Mark: mark, Value: 1, Turn: d.Turn, Step: d.Step, Dice: faces}})
}

// Enlist adds a unit to the game, or replaces the one with its number.
func (d *Draft) Enlist(u *Unit) {
	d.do(Effect{Kind: DoMuster, Payload: &Payload{Muster: u}})
	d.involve(u.ID)
}

// Owe records an item, due in the next phase of this turn that settles its kind, or else now.
func (d *Draft) Owe(o Owed) {
	from := 0
	if o.Turn <= d.Turn {
		o.Turn, from = d.Turn, max(0, d.Rules.PhaseIndex(d.Phase))
	}
	if p, ok := first(d.Rules.Phases[from:], func(p *rulebook.Phase) bool { return slices.Contains(p.Settles, o.Duty) }); ok {
		o.Phase = p.ID
	}
	d.owe(o)
}

func (d *Draft) owe(o Owed) { d.do(Effect{Kind: DoOwe, Unit: o.Unit, Name: string(o.Duty), Owed: &o}) }

// Settle strikes out an owed item, and returns it if there was one.
func (d *Draft) Settle(duty rulebook.Duty, id UnitID) (Owed, bool) {
	o, ok := d.Owes(duty, id)
	if ok {
		d.do(Effect{Kind: DoOwe, Unit: id, Name: string(duty)})
	}
	return o, ok
}

// SetCharge records a charge as it now stands.
func (d *Draft) SetCharge(c Charge) { d.do(Effect{Kind: DoCharge, Unit: c.Unit, Charge: &c}) }

// DropCharge forgets a unit's charge.
func (d *Draft) DropCharge(id UnitID) { d.do(Effect{Kind: DoCharge, Unit: id}) }

// SetGeneral records a general as he now is.
func (d *Draft) SetGeneral(g General) { d.do(Effect{Kind: DoGeneral, Payload: &Payload{General: &g}}) }

// SetBrigade records a command as it now is.
func (d *Draft) SetBrigade(b Brigade) { d.do(Effect{Kind: DoBrigade, Payload: &Payload{Brigade: &b}}) }

// SetArmy records a side as it now is.
func (d *Draft) SetArmy(a Army) { d.do(Effect{Kind: DoArmy, Payload: &Payload{Army: &a}}) }

// SetObjective records who holds an objective.
func (d *Draft) SetObjective(o Objective) {
	d.do(Effect{Kind: DoObjective, Payload: &Payload{Objective: &o}})
}

// SetPhase moves the clock on.
func (d *Draft) SetPhase(turn int, phase rulebook.PhaseID) {
	d.do(Effect{Kind: DoClock, Payload: &Payload{Clock: &Clock{turn, phase, d.Step + 1}}})
}

// SetWeather changes the weather.
func (d *Draft) SetWeather(w rulebook.Weather) { d.do(Effect{Kind: DoWeather, Name: string(w)}) }

// SetInitiative records the order of play.
func (d *Draft) SetInitiative(i Initiative) {
	d.do(Effect{Kind: DoInitiative, Payload: &Payload{Initiative: &i}})
}

// SetActivation records the moving side's activations.
func (d *Draft) SetActivation(a Activation) {
	d.do(Effect{Kind: DoActivation, Payload: &Payload{Activation: &a}})
}

// MoveCards puts cards in a place.
func (d *Draft) MoveCards(to luck.Place, cards ...luck.Card) {
	if len(cards) > 0 {
		d.do(Effect{Kind: DoCards, N: int(to), Payload: &Payload{Cards: cards}})
	}
}

// Adopt replaces the rule set from here on.
func (d *Draft) Adopt(r *rulebook.Rules) { d.do(Effect{Kind: DoRules, Payload: &Payload{Rules: r}}) }
