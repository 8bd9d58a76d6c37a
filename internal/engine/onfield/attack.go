package onfield

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/survey"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

func arcOf(s *engine.State, u *forces.Unit, arc *rulebook.Number) field.Angle {
	if survey.AllRound(s, u) {
		return 180
	}
	return field.Degrees(arc.Value)
}

func (p *plan) readVolley(n *Notes) {
	d, u, target := n.Draft, n.Own(), n.Draft.Unit(n.Target)
	optics := p.Optics(d.State)
	n.Line = optics.Aim(d.State, n.Piece, n.Foe)
	n.measure(n.Foe.Range(n.Piece.At))
	reach, _, _ := generic.Sight(d.State, u, n.Entry)
	traceSight(d, u.ID, n.Line, field.Measure(reach.Long))
	if reach.Long > 0 && n.Span.Length.Over(reach.Long) {
		Object(d, reach.Origin, "out of range: %s reaches %s, and %d is %s away", u, d.Rules.Length(reach.Long), target.ID, d.Rules.Length(n.Span.Length))
		n.Span.Length = reach.Long
	}
	arc := p.FireArc(d.State)
	if off, _ := n.Piece.OffFront(&n.Foe.Box); off > arcOf(d.State, u, arc) {
		Object(d, arc.Origin, "%s is outside the arc of fire of %d: it is %d° off its front, and the limit is %g°", target, u.ID, off, arc.Value)
	}
	switch {
	case n.Line.Blocked:
		Object(d, optics.Origin, "%s has no line of fire to %d: %s is in the way", u, target.ID, n.Line.By(d.State))
	case n.Line.Friend != 0 && n.Takes(FactOverFriends):
		n.hinder(FactOverFriends, "%s would fire over %d", u, n.Line.Friend)
	}
	n.ground()
}

// traceSight draws a line as far as it is clear and, given a range, within that.
func traceSight(d *engine.Draft, id forces.UnitID, line survey.Sightline, reach field.Length) {
	if d.Quiet() {
		return
	}
	stroke := speech.Stroke{Kind: speech.StrokeFire, Unit: id, Segment: line.Segment, Stop: line.To}
	if line.Blocked {
		stroke.Stop, stroke.By = line.Point(line.Stop), line.By(d.State)
	} else if reach > 0 && reach < line.Length() {
		stroke.Stop = line.Point(reach)
	}
	d.Trace(stroke)
}

func (p *plan) charging(s *engine.State, u *forces.Unit, piece, foe *field.Piece) survey.Charging {
	return survey.Charging{Unit: piece, Target: foe, Arc: arcOf(s, u, p.ChargeArc(s)), Through: p.Manner(s, u).ChargesThrough}
}

func (p *plan) readCharge(n *Notes) {
	d, u, target := n.Draft, n.Own(), n.Draft.Unit(n.Target)
	if n.Target != n.Entry.Target {
		p.readFurtherTarget(n)
		return
	}
	charging := p.charging(d.State, u, n.Piece, n.Foe)
	charging.Also = n.Entry.Others
	n.Run = charging.Best(d.State)
	if turn := n.Entry.Params[generic.KeyTurn]; turn.Number != 0 {
		var hits bool
		if n.Run, hits = charging.Turning(d.State, field.Degrees(turn.Number)); !hits {
			n.hinder(FactBent, "after that turn, %s would not strike %d", u, target.ID)
		}
	}
	n.measure(n.Run.Length)
	traceRun(d, u.ID, n.Run)
	if arc := p.ChargeArc(d.State); n.Run.Turn.Size() > charging.Arc {
		Object(d, arc.Origin, "%s would have to turn %d° to charge %d, and the limit is %g°", u, n.Run.Turn.Size(), target.ID, arc.Value)
		n.Run.Turn = max(-charging.Arc, min(n.Run.Turn, charging.Arc))
	} else if n.Run.Turn != 0 && !d.Quiet() {
		n.Remark(fmt.Sprintf("a turn of %d°", n.Run.Turn.Size()))
	}
	p.readPath(n)
	n.ground()
	if own := survey.Around(n.Field, &n.Piece.Box); len(own) > 0 {
		in := n.Situation(u, target, n.Entry.Facts)
		in.Unit = in.Unit.With(own...)
		for _, ban := range n.bansOn(in) {
			Object(d, ban.Origin, "%s: %s", u, ban.Title())
		}
	}
	// A sketch must not make a charge fall short. Dice may, and so may a rule set's own steps.
	if _, reach := p.Pace(d, u); !OnScreen(d.State) && reach > 0 && n.Span.Length.Over(reach) && !d.Book.Procedure(generic.VerbCharge).Written {
		d.Warn("By the plan, %s is %s from %d, and can charge only %s.", u, d.Rules.Length(n.Span.Length), target.ID, d.Rules.Length(reach))
		n.Span.Length = reach
	}
}

// readPath supplies what stands or lies between a charger and its target.
func (p *plan) readPath(n *Notes) {
	u := n.Own()
	if line, seen := p.Optics(n.State).Sees(n.State, n.Piece, n.Foe); !seen && n.Run.Clear() {
		n.hinder(FactUnseen, "%s cannot see %d for %s", u, n.Target, line.By(n.State))
	}
	if n.Run.Friend != 0 {
		n.hinder(FactFriendInPath, "%s is in the path of %d", n.Draft.Unit(n.Run.Friend), u.ID)
	}
	if n.Run.Enemy != 0 {
		n.hinder(FactEnemyInPath, "%s is in the path of %d", n.Draft.Unit(n.Run.Enemy), u.ID)
	}
	n.Add(FactLightsInPath, n.Run.Skirmishers != 0 && n.Run.Clear())
	n.Add(FactRough, slowed(n.Draft, u, n.Run))
	n.Add(FactSupported, n.Takes(FactSupported) && survey.Supported(n.State, n.Piece))
}

func slowed(d *engine.Draft, u *forces.Unit, run survey.Run) bool {
	path := field.Segment{From: run.From.At, To: run.From.At.Along(run.From.Facing.Way(), run.Length)}
	return slices.ContainsFunc(survey.Crossings(d.Field, path), func(t survey.Stretch) bool {
		return t.Going != "" && t.Look != rulebook.LookRoad && t.Look != rulebook.LookBuilding && d.Arm(u) != rulebook.Skirmishers
	})
}

// readFurtherTarget holds a charge to those that its front would reach beside the first.
func (p *plan) readFurtherTarget(n *Notes) {
	first := pieceOf(n.State, n.Entry.Target)
	charging := p.charging(n.State, n.Own(), n.Piece, first)
	charging.Also = n.Entry.Others
	if first != nil {
		run := charging.Best(n.State)
		if end := run.End(); end.Gap(&n.Foe.Box) > 2*field.Measure(n.Field.Measures.Contact) {
			Object(n.Draft, generic.House, "the front of %s would strike %d, but would not reach %d", n.Own(), n.Entry.Target, n.Target)
		}
	}
	n.ground()
}

func traceRun(d *engine.Draft, id forces.UnitID, run survey.Run) {
	if d.Quiet() {
		return
	}
	end := run.End()
	stroke := speech.Stroke{Kind: speech.StrokeCharge, Unit: id, Segment: field.Segment{From: run.From.At, To: end.At}, Stop: end.At, End: &end}
	if !run.Clear() {
		stroke.Stop, stroke.By, stroke.End = stroke.Point(run.Stop), d.Unit(max(run.Friend, run.Enemy)).String(), nil
	}
	d.Trace(stroke)
}

// readMelee brings the chargers home, and supplies the ground. A charge has brought its own flank with it.
func (p *plan) readMelee(d *engine.Draft, c *engine.Command) {
	target := c.Target
	if own, charging := d.ChargeBy(c.Units[0]); target == 0 && charging {
		target = own.Target
	} else if chargers := d.Chargers(c.Units[0]); target == 0 && len(chargers) > 0 {
		target = chargers[0]
	}
	if target == 0 || c.Number != 0 {
		return
	}
	ours, theirs := generic.Combatants(d, *c, target)
	charged, joined := false, false
	for _, id := range slices.Concat(ours, theirs) {
		if charge, ok := d.ChargeBy(id); ok && (slices.Contains(ours, charge.Target) || slices.Contains(theirs, charge.Target)) {
			p.bringHome(d, charge)
			charged, joined = charged || charge.Reach > 0, true
		}
	}
	n := newNotes(d, c, c.Units[0], target)
	if n.Piece == nil || n.Foe == nil || charged {
		return
	}
	for _, id := range c.Units {
		if u := d.Unit(id); !joined && u.Piece != nil {
			p.checkContact(d, u, n.Foe)
		}
	}
	n.ground()
	p.finish(n)
	c.Facts = n.Facts
}

func (p *plan) checkContact(d *engine.Draft, u *forces.Unit, foe *field.Piece) {
	manner := p.Manner(d.State, u)
	if gap := u.Piece.Gap(&foe.Box); gap > manner.ShortOfEnemies {
		Object(d, manner.Origin, "%s is %s from %d, and must be within %s to fight it", u, length(d.State, gap), foe.ID, length(d.State, manner.ShortOfEnemies))
	} else if OnScreen(d.State) && d.Book.Procedure(generic.VerbCharge) != nil {
		d.Forbid(generic.House, "%s must charge %d to fight it", u, foe.ID)
	}
}

// readAction is for a rule set's own entry that has a target and a distance.
func readAction(n *Notes) {
	n.measure(n.Foe.Range(n.Piece.At))
	if n.Piece.Army != n.Foe.Army {
		n.ground()
	}
}

// readTests supplies cover and support. A sketch does that only for a test that is typed, and so can be gainsaid.
func (p *plan) readTests(d *engine.Draft, c *engine.Command) {
	if d.Nested() && !OnScreen(d.State) {
		return
	}
	ids := c.Units
	if c.All {
		for _, o := range d.Owed {
			if d.Book.Duty(o.Duty).Verb == c.Verb && generic.CountsInAll(d, d.Unit(o.Unit)) {
				ids = append(ids, o.Unit)
			}
		}
	}
	for _, id := range ids {
		n := newNotes(d, c, id, 0)
		if n.Piece == nil {
			continue
		}
		for _, fact := range survey.Around(d.Field, &n.Piece.Box) {
			n.Add(fact, true)
		}
		n.Add(FactSupported, n.Takes(FactSupported) && survey.Supported(d.State, n.Piece))
		p.finish(n)
		c.Readings = append(c.Readings, n.Reading)
	}
}

func length(s *engine.State, l field.Length) string {
	return s.Rules.Length(rulebook.Distance(l.Units()))
}
