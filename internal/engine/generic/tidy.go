package generic

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// Tidy ends the charges and duties that a ruling has left without a unit able to carry them out, and has each charge
// that goes on owe what its stage calls for.
func Tidy(d *engine.Draft) {
	for _, c := range slices.Clone(d.Charges) {
		if u := d.Unit(c.Unit); !u.OnTable() || u.Morale == rulebook.Routed {
			EndCharge(d, c.Unit)
			continue
		}
		for _, id := range c.Targets() {
			if on, _ := c.On(id); !d.Unit(id).OnTable() {
				EndChargeOn(d, on)
			}
		}
	}
	for _, o := range slices.Clone(d.Owed) {
		if !stillWanted(d, o) {
			d.Settle(o.Duty, o.Unit)
		}
	}
	for _, c := range slices.Clone(d.Charges) {
		for _, id := range c.Targets() {
			Reveal(d, c.Unit, id)
			_, asked := d.Owes(OweReaction, id)
			if on, _ := c.On(id); on.Stage == forces.Declared && (d.Unit(id).Morale == rulebook.Routed || !asked) {
				Challenge(d, id)
			}
		}
	}
	// Of two units that charge each other, the one that began it owes their melee.
	for _, began := range []bool{true, false} {
		for _, c := range d.Charges {
			if c.Stage != forces.Declared && (c.Reaction != "") == began && !meleeOwed(d, c) {
				d.Owe(engine.Owed{Duty: OweMelee, Unit: c.Unit, Other: c.Target})
			}
		}
	}
}

func meleeOwed(d *engine.Draft, c forces.Charge) bool {
	_, own := d.Owes(OweMelee, c.Unit)
	_, owed := d.Owes(OweMelee, c.Target)
	theirs, _ := d.ChargeBy(c.Target)
	return own || owed && slices.Contains(theirs.Targets(), c.Unit)
}

func stillWanted(d *engine.Draft, o engine.Owed) bool {
	if d.ChargerOf(o) != 0 {
		c, charging := d.ChargeBy(d.ChargerOf(o))
		c, _ = c.On(o.Unit)
		joins := charging && (c.Target == o.Unit || c.Target == o.Other)
		declared := c.Stage == forces.Declared
		if !joins || o.Duty == OweReaction && !declared || o.Duty == OweMelee && declared {
			return false
		}
	}
	if !d.Involves(o.Unit) {
		return true
	}
	u := d.Unit(o.Unit)
	return u.OnTable() && (o.Duty != OweMorale || u.Morale != rulebook.Routed) && (o.Duty != OweRally || u.Morale != rulebook.Steady)
}
