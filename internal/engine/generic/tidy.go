package generic

import (
	"slices"

	"s7tui/internal/engine"
)

// Tidy ends the charges and duties that a ruling has left without a unit able to carry them out.
func Tidy(d *engine.Draft) {
	for _, c := range slices.Clone(d.Charges) {
		_, asked := d.Owes(engine.OweReaction, c.Target)
		switch u, target := d.Unit(c.Unit), d.Unit(c.Target); {
		case !u.OnTable() || !target.OnTable() || u.Morale == engine.Routed:
			EndCharge(d, c.Unit)
		case c.Stage == engine.Declared && (target.Morale == engine.Routed || !asked):
			Challenge(d, c.Target)
		default:
			Reveal(d, u.ID, target.ID)
		}
	}
	for _, o := range slices.Clone(d.Owed) {
		u := d.Unit(o.Unit)
		_, charging := d.ChargeBy(o.Charger())
		if o.Charger() != 0 && !charging || d.Involves(o.Unit) && (!u.OnTable() ||
			o.Duty == engine.OweMorale && u.Morale == engine.Routed || o.Duty == engine.OweRally && u.Morale == engine.Steady) {
			d.Settle(o.Duty, o.Unit)
		}
	}
}
