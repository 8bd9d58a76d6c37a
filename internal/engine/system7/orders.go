package system7

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
)

const orderCharge rulebook.Order = "charge"

// needsOrder is 12 C.a: a charge needs an order as well as its declaration. An order for when it is charged
// leaves a unit under its brigade's.
func needsOrder(d *engine.Draft, u *forces.Unit) {
	bound := *u
	if own := d.Rules.Order(u.Order); own.IfCharged != "" && own.Form == "" {
		bound.Order = ""
	}
	if order := generic.OrderOf(d.State, &bound); order != "" && !d.Rules.Order(order).Charge {
		if !d.By.Knows(u.Side) {
			order = "do otherwise"
		}
		d.Forbid(generic.Published("12 C.a"), "%s is under orders to %s, so it stands and may fire; first enter: order %d charge", u, order, u.ID)
	}
}

// haltUndeclared is the other half of 12 C.a: an order with no declaration.
func haltUndeclared(d *engine.Draft) {
	for u := range d.Units() {
		if u.Order != orderCharge {
			continue
		}
		d.SetOrder(u.ID, "")
		if !d.Did(u, generic.MarkMoved) && u.OnTable() {
			d.Mark(u.ID, markHalted, 1)
			d.Confide(u.Side, "", "%s declared no charge: it stands where it is, and may fire.", u)
		}
	}
}

// obeyIfCharged answers a charge for a unit whose order says how (11), so that the table is not asked.
func obeyIfCharged(d *engine.Draft, c forces.Charge) {
	target := d.Unit(c.Target)
	reaction := d.Rules.Order(target.Order).IfCharged
	answer := engine.Command{Verb: generic.VerbReact, Units: []forces.UnitID{target.ID}, Word: engine.Word(reaction)}
	if reaction == "" || !slices.Contains(c.Against, generic.FactCharged) {
		return
	}
	if _, err := engine.Foresee(d.State, answer); err == nil {
		d.Say("%d has its orders.", target.ID)
		d.Run(answer)
	}
}

// obeyFormationOrders has units with a "form square" order take it up as movement begins (11).
func obeyFormationOrders(d *engine.Draft) {
	for u := range d.Units() {
		f := d.Rules.Order(u.Order).Form
		if f != "" && u.OnTable() && u.Morale != rulebook.Routed && !u.Disordered && slices.Contains(d.Rules.Troop(u.Type).Formations, f) {
			d.SetOrder(u.ID, "")
			form(d, u, f)
		}
	}
}
