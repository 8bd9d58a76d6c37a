package system7

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/engine/survey"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// loosen lets the plan measure a charge that is under way.
func loosen(p *engine.Procedure) {
	switch p.Verb {
	case verbFollow, verbContact:
		p.Args = slices.Clone(p.Args)
		p.Args[1].Optional = true
	case verbAbort:
		p.Params = slices.Clone(p.Params)
		p.Params[0].Needed = false
	}
}

func readUnderWay(d *engine.Draft, c *engine.Command) {
	if len(c.Units) == 0 {
		return
	}
	u := d.Unit(c.Units[0])
	if c.Verb == verbRecall {
		if company, parent := pair(d, u); company != nil {
			onfield.CheckBeside(d, company, parent)
		}
	}
	if !slices.Contains([]rulebook.Verb{verbFollow, verbDivert, verbAbort, verbContact}, c.Verb) {
		return
	}
	charge, charging := d.ChargeBy(u.ID)
	if !charging || u.Piece == nil || d.Unit(charge.Target).Piece == nil {
		return
	}
	switch {
	case c.Verb == verbAbort && !c.Has(generic.KeyMoved):
		// It breaks off at the best moment: having only just set off, or, with no bonus to stop at, a half move on.
		moved := rulebook.Distance(0.01)
		if charge.Bonus == 0 {
			moved = max(moved, min(charge.Reach*d.Rules.Number(numberAbortMove).Distance(), toMeeting(charge)-d.Field.Measures.Contact))
		}
		onfield.Supply(c, generic.KeyMoved, float64(moved))
	case c.Verb == verbDivert && d.Unit(c.Target).Piece != nil && !c.Has(keyAngle):
		heading := u.Piece.Turned(field.Degrees(charge.Turned))
		off, _ := heading.OffFront(&d.Unit(c.Target).Piece.Box)
		if arc := d.Rules.Number(numberDivertArc); float64(off) > arc.Value {
			onfield.Object(d, arc.Origin, "%d is %d° off the front of %s, which may divert only within %g°", c.Target, off, u, arc.Value)
		}
	case c.Number != 0 && c.Verb == verbContact && onfield.OnScreen(d.State):
		d.Ruled("overrule the plan: leave out the distance, and it is measured")
	case c.Number == 0 && c.Verb == verbFollow:
		run, _ := chase(d, u, charge)
		c.Number = float64(run.Turn) - charge.Turned
	case c.Number == 0 && c.Verb == verbContact:
		readContact(d, u, charge, c)
	}
}

// chase is the run to a target that may have moved, and whether 12 C.2 allows its turn.
func chase(d *engine.Draft, u *forces.Unit, charge forces.Charge) (survey.Run, bool) {
	charging := survey.Charging{Unit: u.Piece, Target: d.Unit(charge.Target).Piece, Arc: field.Degrees(d.Rules.Number(numberChargeTurn).Value)}
	if run, hits := charging.Turning(d.State, field.Degrees(charge.Turned)); hits && run.Clear() {
		return run, true
	}
	run := charging.Best(d.State)
	return run, run.Turn.Size() <= charging.Arc && (float64(run.Turn)-charge.Turned)*charge.Turned >= 0
}

func readContact(d *engine.Draft, u *forces.Unit, charge forces.Charge, c *engine.Command) {
	run, allowed := chase(d, u, charge)
	c.Number = max(run.Length.Units(), 0.01)
	why := "cannot turn far enough to follow"
	if allowed {
		why = "has no clear path to"
	}
	switch {
	case allowed && run.Clear():
		if turn := float64(run.Turn) - charge.Turned; turn != 0 {
			d.Run(engine.Command{Verb: verbFollow, Units: c.Units, Number: turn})
		}
		onfield.Explain(d, u.ID, "a run of "+d.Rules.Length(rulebook.Distance(c.Number)))
	case onfield.OnScreen(d.State):
		d.Say("%s %s %d (%s).", u, why, charge.Target, generic.Published("12 C.2").Cite())
		c.Number = float64(charge.Reach) + 1
	default:
		d.Warn("By the plan, %s %s %d.", u, why, charge.Target)
	}
}
