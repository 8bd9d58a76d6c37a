package onfield

import (
	"maps"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/survey"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// The parameters that a move gains on a field, and one that some games have already.
const (
	KeyTo    engine.Key = "to"
	KeyFace  engine.Key = "face"
	KeyWheel engine.Key = "wheel"
	keyLeft  engine.Key = "left"
)

var (
	paramTo   = engine.Arg{Name: KeyTo, Kind: engine.KindPlace, Help: "where it is bound: a square, a point, a terrain, an objective or a unit"}
	paramFace = engine.Arg{Name: KeyFace, Kind: engine.KindBearing, Help: "the way that it is to face, in degrees clockwise from north"}
	paramLeft = engine.Arg{Name: keyLeft, Kind: engine.KindFlag, Help: "a sideways move is to its left, and not its right"}
)

// What the plan remembers about a unit.
const (
	markGone    forces.Mark = "gone"    // how far it has moved in this phase
	markRolled  forces.Mark = "rolled"  // how far its dice let it move in this phase
	markDriven  forces.Mark = "driven"  // it has evaded, which takes its move
	markCrossed forces.Mark = "crossed" // it has passed its test for the next obstacle
	markPassed  forces.Mark = "passed"  // it is to do no more in this phase
	markFled    forces.Mark = "fled"    // its back is to the enemy
)

// goal is where one unit of an entry is bound.
type goal struct {
	unit           forces.UnitID
	at             field.Point
	facing         field.Angle
	placed, turned bool
}

// goals gives each unit its place in an arrangement that is shifted, and turned, as a whole.
func goals(d *engine.Draft, ids []forces.UnitID, to engine.Place, c engine.Command) []goal {
	all := make([]goal, len(ids))
	var sum field.Point
	for i, id := range ids {
		all[i].unit = id
		if pose := d.Unit(id).Pose; pose != nil {
			all[i].at, all[i].facing = pose.At, pose.Facing
		}
		sum = sum.Plus(all[i].at.Minus(all[0].at))
	}
	// Measured from one of them, so that a half is not always rounded to the east and north.
	middle := all[0].at.Plus(field.Point{X: sum.X.Times(1 / float64(len(ids))), Y: sum.Y.Times(1 / float64(len(ids)))})
	face := field.Degrees(c.Params[KeyFace].Number).Compass()
	swing := commonFacing(all).Turn(face)
	for i := range all {
		g := &all[i]
		if c.Has(KeyFace) {
			g.at, g.facing, g.turned, g.placed = g.at.Around(middle, swing), face, true, len(ids) > 1 && swing != 0
		}
		if to.Given {
			g.at, g.placed = g.at.Plus(to.At.Minus(middle)), true
		}
	}
	return all
}

// commonFacing is the way that most of some units face.
func commonFacing(all []goal) (most field.Angle) {
	var count [360]int
	for _, g := range all {
		if count[g.facing.Compass()]++; count[g.facing.Compass()] > count[most] {
			most = g.facing.Compass()
		}
	}
	return most
}

// march makes a move one unit at a time, the foremost first.
func (p *plan) march(d *engine.Draft, c engine.Command, usual func(engine.Command)) {
	to := c.Params[KeyTo].Place
	if to.Given && slices.ContainsFunc([]engine.Key{generic.KeyDist, generic.KeyTurn, generic.KeyAbout, KeyWheel}, c.Has) ||
		c.Has(KeyFace) && (c.Has(generic.KeyTurn) || c.Has(generic.KeyAbout) || c.Has(KeyWheel)) {
		d.Reject("to= and face= work out the distance and the turn, so leave those out")
		return
	}
	ids := p.movers(d, c)
	if len(ids) == 0 {
		return
	}
	all := goals(d, ids, to, c)
	parts := make([]engine.Command, len(all))
	for i, g := range all {
		parts[i] = p.layOut(d, c, g, len(all) == 1)
	}
	var body *forces.Body
	if len(parts) > 1 {
		p.keepTogether(d, parts)
		body = inBody(d, parts)
	}
	for _, part := range parts {
		if part.March != nil && !d.Refused() {
			p.step(d, part, usual)
		} else if !d.Refused() {
			usual(part)
		}
	}
	if body != nil && !d.Refused() {
		sayBody(d, c, body)
	}
	if c.Group && !d.Quiet() && !d.Refused() {
		sayWhoStays(d, c, ids)
	}
}

// Joining implements engine.Field. A charge's target moves only if it is named, since that would dodge the charge.
func (p *plan) Joining(d *engine.Draft, c engine.Command) []forces.UnitID {
	if c.Verb != generic.VerbMove || !OnScreen(d.State) {
		return c.Units
	}
	return without(c.Units, func(id forces.UnitID) bool {
		return d.InCharge(id) || d.Unit(id).Morale == rulebook.Routed || hadItsMove(d.State, d.Unit(id))
	})
}

// without drops some units from a command's move, unless that would be all of them.
func without(ids []forces.UnitID, stays func(forces.UnitID) bool) []forces.UnitID {
	if going := slices.DeleteFunc(slices.Clone(ids), stays); len(going) > 0 {
		return going
	}
	return ids
}

// movers are those of an entry's units that go.
func (p *plan) movers(d *engine.Draft, c engine.Command) []forces.UnitID {
	if !c.Group || len(c.Units) == 1 {
		return c.Units
	}
	ids := slices.Clone(c.Units)
	inAction := func(id forces.UnitID) bool { return d.Unit(id).Formation == rulebook.Unlimbered }
	if !c.Has(generic.KeyForm) && !p.Paperish {
		ids = without(ids, inAction)
	}
	if p.Movers != nil && OnScreen(d.State) {
		ids = slices.DeleteFunc(ids, func(id forces.UnitID) bool { return d.ThisPhase(d.Unit(id), generic.MarkMoved) != 0 })
	}
	// With figures, a move that has no activation at all is the game's own to warn of.
	if p.Movers != nil && p.Movers(d.State) < len(ids) && (OnScreen(d.State) || p.Movers(d.State) > 0) {
		most := p.Movers(d.State)
		d.Warn("Only %s may move, so %s must wait.", wording.Plural(most, "more unit"), forces.Joined(ids[most:]))
		ids = ids[:most]
	}
	if len(ids) == 0 {
		d.Reject("none of those units can be moved now")
	}
	return ids
}

// keepTogether puts the foremost first and, where that is known before any dice, holds all to the pace of the slowest.
func (p *plan) keepTogether(d *engine.Draft, parts []engine.Command) {
	if slices.ContainsFunc(parts, func(c engine.Command) bool { return c.March == nil }) {
		return
	}
	way := parts[0].March.Way
	slices.SortStableFunc(parts, func(a, b engine.Command) int { return int(way.Gained(b.March.From.At.Minus(a.March.From.At))) })
	ids := make([]forces.UnitID, len(parts))
	slowest := field.MaxLength
	for i, part := range parts {
		ids[i] = part.Units[0]
		trial := *part.March
		if trial.Trial = true; part.Aimed() && !p.Diced {
			aside := d.Aside()
			part.March, part.Params = &trial, maps.Clone(part.Params)
			if aside.Run(part); !aside.Refused() && trial.Limit > 0 && trial.Limit < trial.Far {
				slowest = min(slowest, trial.Limit)
			}
		}
	}
	for i, part := range parts {
		part.March.With, part.March.Limit = ids[i+1:], slowest
	}
}

// layOut turns a goal into the line that a referee would have typed.
func (p *plan) layOut(d *engine.Draft, c engine.Command, g goal, alone bool) engine.Command {
	u := d.Unit(g.unit)
	c.Units, c.Params = []forces.UnitID{g.unit}, maps.Clone(c.Params)
	if c.Params == nil {
		c.Params = map[engine.Key]engine.Value{}
	}
	if u.Piece == nil {
		return c
	}
	box := u.Piece.Box
	if formation := rulebook.Formation(c.Params[generic.KeyForm].Word); formation != "" {
		reshaped := *u
		reshaped.Formation = formation
		box = box.Box(d.Field.Footprint(d.Rules, &reshaped))
	}
	c.March = &forces.March{From: box, Limit: field.MaxLength}
	if to := c.Params[KeyTo].Place; alone && to.Unit != 0 && to.Unit != u.ID && d.Unit(to.Unit).Piece != nil {
		g.at = d.Unit(to.Unit).Piece.Nearest(box.At)
	}
	if p.Resume != nil {
		if bound, paused := p.Resume(d.State, u); paused {
			goOn(d, u, &c, g, bound)
			return c
		}
	}
	if g.placed && g.at != box.At {
		p.steer(d, u, &c, g, alone)
		return c
	}
	if g.turned {
		turn(&c, box.Facing.Turn(g.facing))
	} else {
		asTyped(d, u, &c)
	}
	m := c.March
	m.Way, m.Far = m.From.Facing.Way(), field.Measure(c.Params[generic.KeyDist].Number)
	switch heading := generic.Heading(c); {
	case heading == rulebook.Back:
		m.Way = m.Way.Back()
	case heading == rulebook.Sideways && c.Has(keyLeft):
		m.Way = m.Way.Right().Back()
	case heading == rulebook.Sideways:
		m.Way = m.Way.Right()
	}
	manoeuvres := slices.ContainsFunc([]engine.Key{generic.KeyTurn, generic.KeyAbout, generic.KeyForm, KeyWheel, KeyFace}, c.Has)
	if m.Aimed = g.placed; !g.placed && !c.Has(generic.KeyDist) && !manoeuvres && !p.Paperish {
		m.Far = field.MaxLength
	}
	return c
}

// goOn finishes a move that was interrupted, along the same line. The entry may shorten it.
func goOn(d *engine.Draft, u *forces.Unit, c *engine.Command, g goal, bound field.Point) {
	m := c.March
	m.Way, m.Far, m.Aimed = m.From.At.Towards(bound), m.From.At.To(bound), !c.Has(generic.KeyDist)
	if g.placed {
		m.Far = max(0, m.Way.Gained(g.at.Minus(m.From.At)))
	} else if !m.Aimed {
		m.Far = field.Measure(c.Params[generic.KeyDist].Number)
	}
	if g.turned || c.Has(generic.KeyTurn) || c.Has(generic.KeyAbout) || c.Has(generic.KeyForm) {
		d.Reject("%s is in the middle of a move, and can only finish it", u)
	}
}

// turn has a move begin with a change of facing.
func turn(c *engine.Command, by field.Angle) {
	if by != 0 {
		c.Params[generic.KeyTurn], c.March.From = engine.Value{Number: float64(by)}, c.March.From.Turned(by)
	}
}

// asTyped makes the turns and wheels that a line gives. The plan cannot show a wheel by only part of a unit.
func asTyped(d *engine.Draft, u *forces.Unit, c *engine.Command) {
	m := c.March
	if c.Params[generic.KeyTurn].Bare && OnScreen(d.State) {
		d.Reject("say how far %s turns, as in turn=30, or which way it is to face, as in face=90", u)
	}
	if c.Has(generic.KeyAbout) {
		m.From = m.From.Turned(180)
	}
	m.From = m.From.Turned(field.Degrees(c.Params[generic.KeyTurn].Number))
	if !c.Has(generic.KeyCounters) || int(c.Params[generic.KeyCounters].Number) == len(u.Counters) {
		m.From = m.From.Wheeled(field.Degrees(c.Params[KeyWheel].Number))
	}
}

// steer chooses how a unit gets to a place. It changes facing at most once, before it sets off or on arriving.
func (p *plan) steer(d *engine.Draft, u *forces.Unit, c *engine.Command, g goal, alone bool) {
	m := c.March
	drift := field.Degrees(d.Field.Measures.Drift)
	if p.Strict && !u.Piece.Loose {
		drift = 0
	}
	off, last := m.From.Facing.Turn(m.From.At.Bearing(g.at)), m.From.Facing.Turn(g.facing)
	near := m.From.At.To(g.at) <= p.Crab(d, u)
	switch ahead := off.Size() <= drift; {
	case c.Word != "" && !g.turned: // the line has said which way it goes
	case g.turned && ahead && drift > 0 && last != 0 && (off-last).Size() > drift:
		c.Params[generic.KeyTurn], m.Last = engine.Value{Number: float64(last)}, last
	case g.turned && (near || last == 0 || last.Turn(off).Size() <= drift):
		turn(c, last)
	case ahead || near && !g.turned:
	default:
		if g.turned {
			d.Warn("%s faces the way that it marches, until it is near enough to turn.", u)
		}
		if by, can := m.From.WheelTo(g.at); can && alone && p.Wheels != nil && p.Wheels(d, u, by) {
			c.Params[KeyWheel], m.From = engine.Value{Number: float64(by)}, m.From.Wheeled(by)
		} else if off.Size() >= 180-drift && drift > 0 {
			turn(c, 180)
		} else {
			turn(c, off)
		}
	}
	m.Way, m.Far, m.Aimed = m.From.At.Towards(g.at), m.From.At.To(g.at), true
	switch off = m.From.Facing.Turn(m.From.At.Bearing(g.at)).Size(); {
	case off <= drift+1 || m.Far < 10:
		c.Word = engine.Word(rulebook.Forward)
	case off >= 180-drift:
		c.Word = engine.Word(rulebook.Back)
	default:
		c.Word = engine.Word(rulebook.Sideways)
	}
}

// step supplies one unit's move with its ground, and makes it.
func (p *plan) step(d *engine.Draft, c engine.Command, usual func(engine.Command)) {
	n := newNotes(d, &c, c.Units[0], 0)
	u := n.Own()
	p.checkFree(d, u)
	if OnScreen(d.State) || !c.Has(generic.KeyDist) {
		p.readGoing(n)
		p.finish(n)
		c.Facts = n.Facts
	}
	if rolled := rulebook.Distance(d.ThisPhase(u, markRolled)); rolled > 0 && !p.Counts && (c.Aimed() || c.Has(generic.KeyDist)) && !d.DiceTyped() {
		generic.Permit(d, u, c, rolled, generic.House) // a rule set's own steps would roll again
		return
	}
	usual(c)
}

// hadItsMove reports whether a charge or an evasion has taken a unit's move.
func hadItsMove(s *engine.State, u *forces.Unit) bool {
	took := func(mark forces.Mark) bool { return s.Did(u, mark) && (s.Active() == "" || s.ThisPhase(u, mark) != 0) }
	return took(generic.MarkCharged) || took(markDriven)
}

// checkFree holds back a unit that a charge has tied down.
func (p *plan) checkFree(d *engine.Draft, u *forces.Unit) {
	if !OnScreen(d.State) {
		return
	}
	_, charging := d.ChargeBy(u.ID)
	switch {
	case charging || slices.ContainsFunc(d.ChargesOn(u.ID), func(c forces.Charge) bool { return !p.Dodges || c.Stage != forces.UnderWay }):
		d.Forbid(generic.House, "%s is in a charge, and cannot move until that is settled", u)
	case hadItsMove(d.State, u):
		d.Forbid(generic.House, "%s has had its move", u)
	}
}

// readGoing supplies the ground that a move is over. A unit that slow ground would leave short of its edge goes as far
// as that edge at its usual pace.
func (p *plan) readGoing(n *Notes) {
	m, u := n.Entry.March, n.Own()
	pace, _ := p.Pace(n.Draft, u)
	path := field.Segment{From: m.From.At, To: m.From.At.Along(m.Way, min(m.Far, n.Field.Room(field.BoundsOf(m.From.At), m.Way)))}
	if pace > 0 && !n.Book.Procedure(generic.VerbMove).Written {
		path.To = path.Point(min(path.Length(), field.Measure(pace)))
	}
	edge := field.Measure(n.Field.Measures.Contact)
	for _, t := range survey.Crossings(n.Field, path) {
		if !n.Takes(t.Going) || t.Look == rulebook.LookBuilding && !t.Inside || slices.Contains(n.Entry.Denied, t.Going) {
			continue
		}
		_, modifiers := generic.Allowance(n.Draft, u, append(slices.Clip(n.Facts), t.Going))
		_, without := generic.Allowance(n.Draft, u, n.Facts)
		slow := field.Measure(modifiers.Scale(float64(pace)) / max(without.Scale(1), 0.01))
		switch {
		case t.At <= edge || t.At < slow || !m.Aimed && m.Far < field.MaxLength:
			n.Add(t.Going, true)
		case len(modifiers) > len(without) && t.At < m.Limit:
			m.Limit, m.Edge = t.At, t.Name
		}
	}
}
