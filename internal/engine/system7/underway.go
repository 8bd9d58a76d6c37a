package system7

import (
	"math"

	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

const (
	markAborted forces.Mark = "aborted" // it broke off in disorder, and re-forms as movement ends
	keyAngle    engine.Key  = "angle"

	oweContact rulebook.Duty = "contact"

	verbFollow  rulebook.Verb = "follow"
	verbDivert  rulebook.Verb = "divert"
	verbAbort   rulebook.Verb = "abort"
	verbContact rulebook.Verb = "contact"

	abortNone  = "none"
	abortBasic = "basic"
)

var contactDuty = &engine.DutyKind{
	ID: oweContact, Verb: verbContact, Text: "charges home on", Brief: "its run to", OwedBy: engine.TheCharger, ByTape: true,
}

// underWay makes the verbs for a charge between its declaration and contact.
func underWay() []*engine.Procedure {
	verb := func(name rulebook.Verb, summary string, do func(*engine.Draft, forces.Charge, engine.Command), args ...engine.Arg) *engine.Procedure {
		return &engine.Procedure{
			Verb: name, Summary: summary, Args: append([]engine.Arg{generic.ArgUnit}, args...), Able: beforeContact,
			Do: func(d *engine.Draft, c engine.Command) {
				if charge, ok := d.ChargeBy(c.Units[0]); ok {
					do(d, charge, c)
				}
			},
		}
	}
	diverting := verb(verbDivert, "Turn a charge on a counter-charger", divert, generic.ArgTarget)
	diverting.Params = []engine.Arg{{Name: keyAngle, Kind: engine.KindNumber, Help: "degrees off the charger's front"}}
	aborting := verb(verbAbort, "Call a charge off", abort)
	aborting.Params = []engine.Arg{{Name: generic.KeyMoved, Kind: engine.KindLength, Needed: true, Help: "how far it has charged"}}
	return []*engine.Procedure{
		verb(verbFollow, "Turn a charge after a target that moves", follow,
			engine.Arg{Name: "degrees", Kind: engine.KindNumber, Help: "degrees turned; negative to the left"}),
		diverting, aborting,
		verb(verbContact, "Record how far a charge ran to its target", contact,
			engine.Arg{Name: "distance", Kind: engine.KindLength, Help: "how far the charger ran"}),
	}
}

func beforeContact(d *engine.Draft, u *forces.Unit) {
	if c, ok := d.ChargeBy(u.ID); !ok {
		d.Reject("%s is not charging", u)
	} else if c.Stage == forces.InContact {
		d.Forbid(generic.Published("12 C.3"), "%s is already in contact", u)
	}
}

// dodge notes that a charge's target has moved, so the table must say where the charge ends.
func dodge(d *engine.Draft, id forces.UnitID) {
	for _, c := range d.ChargesOn(id) {
		if c.Stage != forces.InContact && !c.Further {
			d.Owe(engine.Owed{Duty: oweContact, Unit: c.Unit, Other: id})
			if d.Field.NoFigures() {
				d.Say("%d may charge home after %d, or abort.", c.Unit, id).Weigh(speech.Notable)
			} else {
				d.Say("%d may follow it, abort, or say how far it runs to make contact.", c.Unit).Weigh(speech.Notable)
			}
		}
	}
}

func follow(d *engine.Draft, charge forces.Charge, c engine.Command) {
	track(d, &charge, c.Number)
	d.SetCharge(charge)
	d.Say("%s turns %g° after %d, and has %g° left.", d.Unit(charge.Unit), math.Abs(c.Number), charge.Target,
		max(0, d.Rules.Number(numberChargeTurn).Value-math.Abs(charge.Turned)))
}

// divert is 12 C.1: onto a counter-charger near its front, unless the first target has itself counter-charged.
func divert(d *engine.Draft, charge forces.Charge, c engine.Command) {
	arc, u, target := d.Rules.Number(numberDivertArc), d.Unit(charge.Unit), d.Unit(c.Target)
	counter, charging := d.ChargeBy(target.ID)
	switch {
	case charge.Reaction == rulebook.CounterCharge:
		d.Forbid(arc.Origin, "%s cannot divert, because %d has counter-charged", u, charge.Target)
	case !charging || counter.Target != u.ID:
		d.Forbid(arc.Origin, "%s may divert only onto a unit that is charging it, and %s is not", u, target)
	case math.Abs(c.Params[keyAngle].Number) > arc.Value:
		d.Forbid(arc.Origin, "%s may divert only within %g° of its front", u, arc.Value)
	}
	generic.EndCharge(d, u.ID)
	charge.Target, charge.Stage, charge.Reaction, charge.Against = target.ID, forces.UnderWay, rulebook.CounterCharge, nil
	d.SetCharge(charge)
	if !charging || counter.Target != u.ID {
		d.Owe(engine.Owed{Duty: generic.OweMelee, Unit: u.ID, Other: target.ID})
	}
	d.Say("%s diverts onto %s%s.", u, target, d.Field.ByHand(": move them into contact"))
}

func abort(d *engine.Draft, charge forces.Charge, c engine.Command) {
	u, moved := d.Unit(charge.Unit), c.Params[generic.KeyMoved].Distance()
	halfMove := (charge.Reach - charge.Bonus) * d.Rules.Number(numberAbortMove).Distance()
	generic.EndCharge(d, u.ID)
	d.Mark(u.ID, markUnmeasured, 0)
	switch d.Option(optionAbort) {
	case abortNone:
		d.Forbid(generic.Published("12 C.3"), "a charge cannot be called off in this game, which has abort=none")
		d.Say("%s halts.", u)
	case abortBasic:
		// 12 C.3a: it may stop at a half move, in good order, facing the enemy.
		if moved.Over(halfMove) {
			d.Forbid(generic.Published("12 C.3a"), "%s is past its half move of %s and must go on", u, d.Rules.Length(halfMove))
		}
		d.Measure(halfMove)
		d.Drive(u.ID, forces.Advancing, halfMove, charge.Target)
		spend(d, u.ID, min(left(d.State, u), d.Rules.Number(numberAbortMove).Value))
		d.Say("%s stops at its half move of %s, in good order, facing the enemy.", u, d.Rules.Length(halfMove))
	default:
		abortAlternate(d, u, charge, moved, halfMove)
	}
}

// abortAlternate is 12 C.3b: only after moving, stopping at the bonus distance, and in disorder past half its move.
func abortAlternate(d *engine.Draft, u *forces.Unit, charge forces.Charge, moved, halfMove rulebook.Distance) {
	if rule := generic.Published("12 C.3b"); moved == 0 {
		d.Forbid(rule, "%s must move some way before it can break off", u)
	} else if moved.Over(charge.Reach) {
		d.Forbid(rule, "%s cannot have run more than %s", u, d.Rules.Length(charge.Reach))
	}
	run, where := moved, "short of"
	if charge.Bonus > 0 {
		run, where = max(moved, toMeeting(charge)-charge.Bonus), d.Rules.Length(charge.Bonus)+" from"
	}
	d.Measure(charge.Bonus)
	d.Drive(u.ID, forces.Advancing, run, charge.Target)
	spend(d, u.ID, left(d.State, u)*min(1, float64(run/max(charge.Reach-charge.Bonus, 0.01))))
	d.Explain(speech.Working{Label: "Breaking off", Unit: u.ID, Origin: generic.Published("12 C.3b")},
		"a run of %s in all, against a half move of %s", d.Rules.Length(run), d.Rules.Length(halfMove))
	if !run.Over(halfMove) {
		d.Say("%s breaks off and stops %s %d after a run of %s, in good order.", u, where, charge.Target, d.Rules.Length(run)).Weigh(speech.Notable)
		return
	}
	generic.Disorder(d, u.ID)
	d.Mark(u.ID, markAborted, 1)
	d.Say("%s breaks off and stops %s %d after a run of %s, disordered. It does nothing but re-form until movement ends.",
		u, where, charge.Target, d.Rules.Length(run))
}

// toMeeting is how far a charge would have run to contact. A target that counter-charges comes half way.
func toMeeting(c forces.Charge) rulebook.Distance {
	if c.Reaction == rulebook.CounterCharge {
		return c.Distance / 2
	}
	return c.Distance
}

func contact(d *engine.Draft, charge forces.Charge, c engine.Command) {
	u := d.Unit(charge.Unit)
	if charge.Stage == forces.Declared {
		d.Warn("%d had not reacted, so it stood.", charge.Target)
		generic.Answer(d, charge.Target, rulebook.Stand)
		charge, _ = d.ChargeBy(u.ID)
	}
	d.Settle(oweContact, u.ID)
	charge.Distance = rulebook.Distance(c.Number)
	if charge.Distance.Over(charge.Reach) {
		d.Conclude(generic.FellShort)
		d.Report(events.FellShort, c.Units, []forces.UnitID{charge.Target}, generic.FellShort)
		d.Measure(charge.Reach)
		d.Drive(u.ID, forces.Advancing, charge.Reach, charge.Target)
		generic.EndCharge(d, u.ID)
		d.Say("%s falls short of %d: it moves %s and halts.", u, charge.Target, d.Rules.Length(charge.Reach)).Weigh(speech.Notable)
		return
	}
	judgeRun(d, &charge)
	charge.Stage = forces.InContact
	d.SetCharge(charge)
	d.Say("%s strikes %s after a run of %s.", u, d.Unit(charge.Target), d.Rules.Length(charge.Distance)).Weigh(speech.Notable)
}

// endMovement brings charges into contact, and re-forms those that broke off (12 C.3b).
func endMovement(d *engine.Draft) {
	generic.MakeContact(d)
	for u := range d.Units() {
		if u.Stamp(markAborted).Value != 0 {
			d.Mark(u.ID, markAborted, 0)
			if u.OnTable() && u.Disordered && u.Morale != rulebook.Routed {
				d.SetDisordered(u.ID, false)
				d.Tell(u, "%s has re-formed after breaking off.", u)
			}
		}
	}
}
