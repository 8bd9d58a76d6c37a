package onfield

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/lists"
	"s7tui/internal/engine/speech"
	"s7tui/internal/engine/survey"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// driveAll makes the forced moves of an entry, and any that those bring on.
func (p *plan) driveAll(d *engine.Draft) {
	for drives := d.TakeDrives(); len(drives) > 0; drives = d.TakeDrives() {
		for _, drive := range drives {
			u := d.Unit(drive.Unit)
			switch {
			case u.Piece == nil:
			case drive.How == forces.Advancing || drive.How == forces.Chasing:
				p.advance(d, u, drive)
			default:
				giveWay(d, u, drive)
			}
		}
	}
}

// giveWay takes a unit back, through any friends, and bends its path round the enemy where it can.
func giveWay(d *engine.Draft, u *forces.Unit, drive forces.Drive) {
	box, far := u.Piece.Box, field.Measure(drive.Distance)
	heading := box.Facing + 180
	switch {
	case drive.How == forces.Fleeing:
		heading = d.Field.Edges[u.Piece.Army].Outward()
		box = field.Pose{At: box.Centre().Along(heading.Way(), box.Depth/2), Facing: heading}.Box(box.Size)
		d.Mark(u.ID, markFled, 1)
	case drive.How == forces.Evading && drive.Was != nil:
		heading = drive.Was.Centre().Bearing(box.Nearest(drive.Was.Centre()))
		d.Mark(u.ID, markDriven, 1)
	}
	way := wayOut(d.State, u.Piece, &box, heading, far)
	// It cannot stop on top of anyone, so it goes on until it is clear.
	for range 8 {
		end := box.Moved(way, far)
		under := d.Board.Under(&end, u.Piece.ID)
		if under == nil {
			break
		}
		span, _ := box.Sweep(way, &under.Box)
		far = max(far+1, span.Far)
	}
	end := box.Moved(way, far)
	shift(d, u, d.Field.Inside(&end))
	switch {
	case d.Field.Has(end.Centre()):
	case OnScreen(d.State):
		d.Tell(u, "%s goes over the edge of the table, and is out of the battle.", u).Weigh(speech.Grave)
		generic.Remove(d, u.ID)
	default:
		offer(d, engine.Owed{Duty: oweEdge, Unit: u.ID})
	}
}

// wayOut is a heading or, if an enemy bars that, the least bend that is clear, away from that enemy first.
func wayOut(s *engine.State, own *field.Piece, box *field.Box, heading field.Angle, far field.Length) field.Way {
	barring := func(way field.Way) (survey.Meeting, bool) {
		return lists.First(survey.Path(s, own.ID, box, way, far), func(m survey.Meeting) bool {
			return m.Army != own.Army && !m.Hidden && way.Gained(m.Centre().Minus(box.Centre())) > 0
		})
	}
	enemy, barred := barring(heading.Way())
	if !barred {
		return heading.Way()
	}
	hand := field.Angle(1)
	if heading.Way().Right().Gained(enemy.Centre().Minus(box.Centre())) > 0 {
		hand = -1
	}
	for _, bend := range [...]field.Angle{45, -45, 90, -90} {
		if _, barred := barring((heading + hand*bend).Way()); !barred {
			return (heading + hand*bend).Way()
		}
	}
	return heading.Way()
}

// advance takes a unit straight towards another, or where that stood, as far as nothing is in its way.
func (p *plan) advance(d *engine.Draft, u *forces.Unit, drive forces.Drive) {
	target := drive.Was
	if now := d.Unit(drive.Other).Piece; drive.How == forces.Chasing && now != nil {
		target = now
	}
	if target == nil {
		return
	}
	charging := p.charging(d.State, u, u.Piece, target)
	run := charging.Best(d.State)
	m := forces.March{From: u.Piece.Turned(max(-charging.Arc, min(run.Turn, charging.Arc)))}
	m.Way = m.From.Facing.Way()
	h := halt{far: min(field.Measure(drive.Distance), d.Field.Room(m.From.Bounds(), m.Way))}
	if drive.How == forces.Advancing || d.Unit(drive.Other).Piece != nil {
		h.far = min(h.far, run.Length)
	}
	if meet(d.State, u.Piece, &m, p.Manner(d.State, u), &h); h.far > 0 {
		shift(d, u, m.From.Moved(m.Way, h.far))
	}
}

// shift puts a piece somewhere, and draws the line that it took.
func shift(d *engine.Draft, u *forces.Unit, to field.Box) {
	if !d.Quiet() {
		d.Trace(speech.Stroke{Kind: speech.StrokeMove, Unit: u.ID, Segment: field.Segment{From: u.Piece.At, To: to.At}, Stop: to.At, End: new(to)})
	}
	d.Place(u.ID, to.Pose)
}

// closeIfDue brings a unit's charge home once it is in contact, or its melee is all that is left.
func (p *plan) closeIfDue(d *engine.Draft, id forces.UnitID) {
	c, charging := d.ChargeBy(id)
	melee, owed := d.Owes(generic.OweMelee, id)
	_, testing := d.Owes(generic.OweMorale, id)
	if charging && (c.Stage == forces.InContact || c.Stage == forces.UnderWay && owed && d.Due(melee) && !testing) {
		p.bringHome(d, c)
	}
}

// bringHome puts a charger against its target. Two that charge each other meet half way.
func (p *plan) bringHome(d *engine.Draft, c forces.Charge) {
	if counter, ok := d.ChargeBy(c.Target); ok && counter.Target == c.Unit {
		first, second := c, counter
		if c.Reaction == "" {
			first, second = counter, c
		}
		p.runIn(d, second, 0.5)
		c = first
	}
	p.runIn(d, c, 1)
}

func (p *plan) runIn(d *engine.Draft, c forces.Charge, share float64) {
	u, target := d.Unit(c.Unit), d.Unit(c.Target)
	const touching = 10
	if u.Piece == nil || target.Piece == nil || u.Piece.Gap(&target.Piece.Box) <= touching {
		return
	}
	charging := p.charging(d.State, u, u.Piece, target.Piece)
	run, hits := charging.Turning(d.State, field.Degrees(c.Turned))
	if !hits || !run.Clear() {
		run = charging.Best(d.State)
	}
	run.Length = run.Length.Times(share)
	end := berth(d.State, u.Piece, run, target.Piece)
	// Skirmishers that are ridden through get out of the way.
	shift(d, u, end)
	if lights := d.Board.Under(&end, u.Piece.ID); lights != nil && lights.Loose && lights.ID != target.Piece.ID {
		nudge(d, d.Unit(forces.UnitID(lights.ID)))
	}
}

// berth is where a charger comes to rest: at the end of its run or, if a friend has got there first, beside or behind it.
func berth(s *engine.State, own *field.Piece, run survey.Run, target *field.Piece) field.Box {
	end, way := run.End(), run.From.Facing.Way()
	under := s.Board.Under(&end, own.ID)
	if under == nil || under.Loose && under.Army != own.Army {
		return end
	}
	right, left := end.Aside(way, &under.Box)
	beside := []field.Box{end.Moved(way.Right(), right), end.Moved(way.Right().Back(), left)}
	if left < right {
		slices.Reverse(beside)
	}
	for _, box := range beside {
		if s.Board.Under(&box, own.ID) == nil && s.Field.Holds(&box) && box.Gap(&target.Box) <= field.Measure(s.Field.Measures.Contact) {
			return box
		}
	}
	for _, m := range slices.Backward(survey.Path(s, own.ID, &run.From, way, run.Length)) {
		if run.Length > m.Near && run.Length < m.Far {
			run.Length = max(0, m.Near)
		}
	}
	return run.End()
}

// faceFront turns a unit that has rallied back to the enemy.
func faceFront(d *engine.Draft, u *forces.Unit) {
	if u.Morale == rulebook.Routed || u.Stamp(markFled).Value == 0 {
		return
	}
	d.Mark(u.ID, markFled, 0)
	if u.Piece != nil {
		d.Place(u.ID, u.Piece.Turned(180).Pose)
	}
}

// makeRoom shifts each piece that an entry has left on top of another, or off the table. Where it must fit, a unit that
// would have to shift by more than half its front is refused.
func makeRoom(d *engine.Draft, from int, mustFit bool) {
	for _, id := range slices.Backward(changed(d, from)) {
		u := d.Unit(id)
		if was := u.Piece; was != nil && nudge(d, u) && mustFit && OnScreen(d.State) && was.At.To(d.Unit(id).Piece.At) > max(was.Width/2, was.Depth) {
			d.Forbid(generic.House, "%s has no room to be %s here", u, generic.Stance(d.Rules, u.Formation))
		}
	}
}

// nudge moves a piece to the nearest room, and reports whether it had to.
func nudge(d *engine.Draft, u *forces.Unit) bool {
	if d.Field.Holds(&u.Piece.Box) && d.Board.Under(&u.Piece.Box, u.Piece.ID) == nil {
		return false
	}
	room, found := d.Board.Room(d.Field.Table, u.Piece.Box, u.Piece.ID)
	if !found {
		d.Warn("There is no room on the plan for %s.", u)
	}
	d.Place(u.ID, room.Pose)
	return true
}

// findPlace gives a new unit a place: ahead of the unit that it came from if it skirmishes, or else behind it, or at its
// side's edge.
func findPlace(d *engine.Draft, u *forces.Unit) {
	parent := d.Unit(u.Parent)
	if u.Merged() && u.Pose != nil {
		d.Do(engine.Effect{Kind: engine.DoPlace, Unit: u.ID})
	}
	if u.Pose != nil || u.Merged() {
		return
	}
	size, rank := d.Field.Footprint(d.Rules, u), field.Measure(d.Field.Measures.Rank)
	switch edge := d.Field.Edges[d.ArmyIndex(u.Side)]; {
	case parent == nil || parent.Piece == nil:
		along := d.Field.Along(edge)
		d.Place(u.ID, field.Pose{At: along.Point(along.Length()/2).Along(edge.Inward().Way(), size.Depth), Facing: edge.Inward()})
	case d.Arm(u) == rulebook.Skirmishers:
		d.Place(u.ID, field.Pose{At: parent.Piece.Offset(0, size.Depth+rank), Facing: parent.Piece.Facing})
	default:
		d.Place(u.ID, field.Pose{At: parent.Piece.Offset(0, -parent.Piece.Depth-rank), Facing: parent.Piece.Facing})
	}
}
