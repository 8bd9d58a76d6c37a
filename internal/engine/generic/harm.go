package generic

import (
	"math"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// Casualties takes strength from a unit, and takes it out of the fight if that was the last of it.
func Casualties(d *engine.Draft, id forces.UnitID, n int) {
	if d.Lose(id, n) > 0 && d.Unit(id).Strength() == 0 {
		d.Tell(d.Unit(id), "%d is destroyed%s.", id, d.Field.ByHand(": take it off the table")).Weigh(speech.Grave)
		Disengage(d, id)
	}
}

// CappedLoss is as much of a typed loss as a unit has to lose. It warns if that is not all of it.
func CappedLoss(d *engine.Draft, u *forces.Unit, loss int) int {
	if loss > u.Strength() {
		d.Warn("%s had only %s left.", u, d.Rules.Points(u.Strength()))
	}
	return min(loss, u.Strength())
}

// Disorder disorders a unit and restarts its recovery.
func Disorder(d *engine.Draft, id forces.UnitID) {
	d.SetDisordered(id, true)
	d.Mark(id, MarkDisordered, 1)
}

// Rout breaks a unit and returns how far it runs.
func Rout(d *engine.Draft, id forces.UnitID) rulebook.Distance {
	if u := d.Unit(id); u.Morale != rulebook.Routed {
		d.Mark(id, MarkRouted, 1)
	} else {
		d.Mark(id, markRoutedAgain, float64(u.Stamp(MarkRouted).Step))
	}
	d.SetMorale(id, rulebook.Routed)
	Disorder(d, id)
	distance := d.Rules.Troop(d.Unit(id).Type).Rout
	d.Drive(id, forces.Fleeing, distance, 0)
	Disengage(d, id)
	return distance
}

// routedSince is the turn in which a unit's rout began. If that entry has been struck, a second rout stands in for it.
func routedSince(u *forces.Unit) int {
	first, again := u.Stamp(MarkRouted), u.Stamp(markRoutedAgain)
	if int(again.Value) > first.Step {
		return again.Turn
	}
	return first.Turn
}

// Flight words a rout of some distance, for a game that gives one.
func Flight(d *engine.Draft, distance rulebook.Distance) string {
	if distance == 0 {
		return "routs"
	}
	return "routs " + d.Rules.Length(distance) + " to the rear"
}

// Remove takes a unit off the table.
func Remove(d *engine.Draft, id forces.UnitID) {
	d.SetRemoved(id, true)
	Disengage(d, id)
}

// GiveGround ends a unit's own charge, and those against it.
func GiveGround(d *engine.Draft, id forces.UnitID) {
	EndCharge(d, id)
	for _, c := range d.ChargesOn(id) {
		if EndChargeOn(d, c) {
			d.Say("%d takes the ground that %d has left.", c.Unit, id)
			d.Drive(c.Unit, forces.Advancing, c.Reach, id)
		}
	}
}

// Disengage ends every charge and duty of a unit that can no longer fight.
func Disengage(d *engine.Draft, id forces.UnitID) {
	GiveGround(d, id)
	for _, o := range slices.Clone(d.Owed) {
		escaped := o.Other == id && o.Duty == OwePursuit && !mayPursue(d, d.Unit(o.Unit), d.Unit(id))
		if escaped || o.Unit == id && (o.Duty != OweRisk || d.Unit(id).Gone()) {
			d.Settle(o.Duty, o.Unit)
		}
	}
	rideClear(d, id)
}

// EndChargeOn takes one target out of a charge, and reports whether that was the last.
func EndChargeOn(d *engine.Draft, on forces.Charge) (ended bool) {
	c, _ := d.ChargeBy(on.Unit)
	if len(c.Others) == 0 {
		EndCharge(d, c.Unit)
		return true
	}
	left := slices.DeleteFunc(slices.Clone(c.Others), func(other forces.Charge) bool { return other.Target == on.Target })
	if c.Target == on.Target {
		c, left = left[0], left[1:]
		c.Further = false
		d.Settle(OweMelee, c.Unit)
	}
	c.Others = append([]forces.Charge(nil), left...) // nil when there are none
	d.SetCharge(c)
	if c.Stage != forces.Declared {
		d.Owe(engine.Owed{Duty: OweMelee, Unit: c.Unit, Other: c.Target})
	}
	release(d, on.Target, c.Unit)
	return false
}

// EndCharge forgets a unit's charge and whatever was owed for it.
func EndCharge(d *engine.Draft, id forces.UnitID) {
	c, ok := d.ChargeBy(id)
	if !ok {
		return
	}
	d.DropCharge(id)
	for _, kind := range d.Book.Duties {
		if kind.OwedBy == engine.TheCharger {
			d.Settle(kind.ID, id)
		}
	}
	for _, target := range c.Targets() {
		release(d, target, id)
	}
}

// release puts right what a unit owes, now that a charger is no longer coming at it.
func release(d *engine.Draft, id, charger forces.UnitID) {
	if o, ok := d.Owes(OweReaction, id); ok && o.Other == charger {
		d.Settle(OweReaction, id)
		askFor(d, id)
	}
	// The melee of a counter-charge was owed in the charger's name.
	if counter, ok := d.ChargeBy(id); ok && counter.Target == charger {
		d.Owe(engine.Owed{Duty: OweMelee, Unit: id, Other: charger})
	}
}

// NotRouted is the Able of anything that a fleeing unit cannot do.
func NotRouted(d *engine.Draft, u *forces.Unit) {
	if u.Morale == rulebook.Routed {
		d.Forbid(House, "%s is routed", u)
	}
}

// Reveal shows the enemy units that have given themselves away.
func Reveal(d *engine.Draft, ids ...forces.UnitID) {
	for _, id := range ids {
		if u := d.Unit(id); u.Hidden {
			d.SetHidden(id, false)
			d.Say("%s is revealed.", u).Weigh(speech.Notable)
		}
	}
}

// CountsInAll reports whether a unit is among "all" to whoever is making the entry.
func CountsInAll(d *engine.Draft, u *forces.Unit) bool { return d.By.Sees(u) && d.By.Commands(u.Side) }

// InTurn warns when a unit acts in the other side's go.
func InTurn(d *engine.Draft, u *forces.Unit) {
	if active := d.Active(); active != "" && active != u.Side && !d.Nested() {
		d.Foul("Out of turn: it is the %s go.", active)
	}
}

// Round takes a loss to the nearest whole point, a half going up.
func Round(loss float64) int { return int(math.Floor(loss + 0.5 + 1e-9)) }

// LossWords words a loss.
func LossWords(d *engine.Draft, loss int) string {
	if loss == 0 {
		return "no loss"
	}
	return d.Rules.Points(loss) + " lost"
}

// LossWeight is how much a loss matters.
func LossWeight(loss int) speech.Weight {
	if loss == 0 {
		return speech.Routine
	}
	return speech.Notable
}
