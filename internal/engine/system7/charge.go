package system7

import (
	"fmt"
	"math"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
)

const orderCharge engine.Order = "charge"

func charge() *engine.Procedure {
	turn := generic.ParamTurn
	turn.Optional, turn.Help = false, "degrees turned before setting off; negative to the left"
	p := generic.Charge(generic.Charging{Params: []engine.Arg{turn}, Reach: reach, Declared: obeyIfCharged})
	able := p.Able
	p.Able = func(d *engine.Draft, u *engine.Unit) {
		able(d, u)
		canMove(d, u)
		needsOrder(d, u)
	}
	return p
}

// needsOrder is 12 C.a: a charge needs an order as well as its declaration. An order for when it is charged
// leaves a unit under its brigade's.
func needsOrder(d *engine.Draft, u *engine.Unit) {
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

// bonus is 12 A.2: charging cavalry adds a distance, in any formation.
func bonus(s *engine.State, u *engine.Unit) engine.Distance {
	if !s.Enabled(optionChargeBonus) {
		return 0
	}
	return s.Rules.Troop(u.Type).ChargeBonus
}

func reach(d *engine.Draft, u *engine.Unit, c engine.Command, charge *engine.Charge) {
	generic.ByAllowance(d, u, c, charge)
	if c.Span.Band != "" {
		charge.Distance *= engine.Distance(left(d.State, u))
	}
	charge.Bonus = bonus(d.State, u)
	charge.Reach = charge.Reach*engine.Distance(left(d.State, u)) + charge.Bonus
	if charge.Bonus > 0 {
		d.Explain(engine.Working{Label: "Charge bonus", Unit: u.ID, Origin: generic.Published("12 A.2")},
			"a bonus of %s (its size is house) makes %s", d.Rules.Length(charge.Bonus), d.Rules.Length(charge.Reach))
	}
	track(d, charge, c.Params[generic.KeyTurn].Number)
	judgeRun(d, charge)
	d.Mark(u.ID, markUnmeasured, 1)
}

// judgeRun is 12 A.2: a run shorter than the bonus earns no impetus, and its target does not count as charged.
func judgeRun(d *engine.Draft, c *engine.Charge) {
	without := func(facts []engine.Fact, fact engine.Fact) []engine.Fact {
		return slices.DeleteFunc(slices.Clone(facts), func(f engine.Fact) bool { return f == fact })
	}
	c.Facts, c.Against = without(c.Facts, generic.FactImpetus), without(c.Against, generic.FactCharged)
	if c.Bonus.Over(c.Distance) {
		d.Warn("A run of under %s earns no impetus, and %d does not count as charged (12 A.2).", d.Rules.Length(c.Bonus), c.Target)
		return
	}
	c.Facts, c.Against = append(c.Facts, generic.FactImpetus), append(c.Against, generic.FactCharged)
}

// track is 12 C.2: a charge has so many degrees of turn in all, to one side only.
func track(d *engine.Draft, c *engine.Charge, degrees float64) {
	limit := d.Rules.Number(numberChargeTurn)
	switch {
	case degrees*c.Turned < 0:
		d.Forbid(limit.Origin, "%d has turned the other way, and a charge turns to one side only", c.Unit)
	case math.Abs(c.Turned+degrees) > limit.Value+1e-9:
		d.Forbid(limit.Origin, "%d has only %g° of its %g° of turn left", c.Unit, limit.Value-math.Abs(c.Turned), limit.Value)
	}
	c.Turned += degrees
}

// obeyIfCharged answers a charge for a unit whose order says how (11), so that the table is not asked.
func obeyIfCharged(d *engine.Draft, c engine.Charge) {
	target := d.Unit(c.Target)
	reaction := d.Rules.Order(target.Order).IfCharged
	answer := engine.Command{Verb: generic.VerbReact, Units: []engine.UnitID{target.ID}, Word: engine.Word(reaction)}
	if reaction == "" || !slices.Contains(c.Against, generic.FactCharged) {
		return
	}
	if _, err := engine.Foresee(d.State, d.Book, answer); err == nil {
		d.Say("%d has its orders.", target.ID)
		d.Run(answer)
	}
}

func react() *engine.Procedure {
	p := generic.React(nil)
	answer := p.Do
	p.Do = func(d *engine.Draft, c engine.Command) {
		if u := d.Unit(c.Units[0]); mustCheck(d, u, engine.Reaction(c.Word)) {
			if generic.RollMorale(d, u, nil).Result == generic.Passed {
				d.Say("%d passes its square check and does as it is told.", u.ID)
			} else {
				d.Say("%d fails its square check.", u.ID)
				c.Word = engine.Word(engine.FormSquare)
				d.Waive(d.Rules.Table(generic.TableFire).Dice)
			}
		}
		answer(d, c)
	}
	return p
}

// mustCheck is 21 c: infantry charged by cavalry tests, unless it is forming square or getting out of reach.
func mustCheck(d *engine.Draft, u *engine.Unit, reaction engine.Reaction) bool {
	if !d.Enabled(optionSquareCheck) || d.Arm(u) != engine.Infantry || u.Formation == engine.Square || u.Disordered ||
		reaction == engine.FormSquare || d.Rules.Order(u.Order).IfCharged == engine.FormSquare {
		return false
	}
	return slices.ContainsFunc(d.ChargesOn(u.ID), func(c engine.Charge) bool {
		escapes := reaction == engine.Evade && (c.Distance + generic.Evasion(d.State, u)).Over(c.Reach)
		return d.Arm(d.Unit(c.Unit)) == engine.Cavalry && slices.Contains(c.Against, generic.FactCharged) && !escapes
	})
}

// obeyFormationOrders has units with a "form square" order take it up as movement begins (11).
func obeyFormationOrders(d *engine.Draft) {
	for u := range d.Units() {
		f := d.Rules.Order(u.Order).Form
		if f != "" && u.OnTable() && u.Morale != engine.Routed && !u.Disordered && slices.Contains(d.Rules.Troop(u.Type).Formations, f) {
			d.SetOrder(u.ID, "")
			form(d, u, f)
		}
	}
}

func commandField(d *engine.Draft, u *engine.Unit) engine.Field {
	g, ok := generic.Commander(d.State, u)
	if !ok {
		return engine.Field{}
	}
	steps := engine.Distance(g.Rating.Rank())
	reach := d.Rules.Number(numberCommandRange).Distance() + steps*d.Rules.Number(numberCommandStep).Distance()
	text := fmt.Sprintf("%s, within %s", g.Name, d.Rules.Length(reach))
	if slices.Contains(u.Markers, generic.FactOutOfCommand) {
		text = fmt.Sprintf("beyond %s's %s", g.Name, d.Rules.Length(reach))
	} else if task := d.Brigade(u.Brigade).Order.Task; task != "" {
		text += ": " + string(task)
	}
	return engine.Field{Label: "Command", Text: text}
}
