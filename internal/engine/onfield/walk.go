package onfield

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/survey"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
)

// halt is how far a move gets, and what stops it there.
type halt struct {
	far  field.Length
	by   string // empty where it has simply gone as far as it could
	unit forces.UnitID
}

func (h *halt) cut(at field.Length, by string) {
	if at < h.far {
		*h = halt{far: max(0, at), by: by}
	}
}

func (h *halt) cutBy(at field.Length, p *field.Piece) {
	if max(0, at) < h.far {
		*h = halt{far: max(0, at), unit: forces.UnitID(p.ID)}
	}
}

// Walk implements engine.Field.
func (p *plan) Walk(d *engine.Draft, u *forces.Unit, c engine.Command, may rulebook.Distance) bool {
	m := c.March
	if u = d.Unit(u.ID); u.Piece == nil {
		return false
	}
	whole := may
	if !p.Counts && OnScreen(d.State) {
		may = max(0, may-rulebook.Distance(d.ThisPhase(u, markGone)))
		d.Measure(may)
	}
	m.From = m.From.Box(u.Piece.Size)
	switch typed := c.Has(generic.KeyDist); {
	case m.Trial:
		m.Limit = field.Measure(may)
		return true
	case !typed && !m.Aimed && (m.Far == 0 || p.Diced || d.Rolled()):
		if !p.Counts && d.Rolled() {
			d.Mark(u.ID, markRolled, float64(whole))
		}
		p.stand(d, u, m.From)
		return false
	case typed && m.Far > field.Measure(may) && m.Far <= field.Measure(whole):
		d.Forbid(generic.House, "%s has only %s of its move left", u, d.Rules.Length(may))
	case !typed:
		p.travel(d, u, c, min(m.Far, field.Measure(may-0.00499)), may) // rounded down
		return true
	}
	p.travel(d, u, c, m.Far, may)
	return true
}

// stand leaves a unit where its change of facing has put it, unless that is on top of another.
func (p *plan) stand(d *engine.Draft, u *forces.Unit, box field.Box) {
	if OnScreen(d.State) && box.Pose != u.Piece.Pose {
		room, found := d.Board.Room(d.Field.Table, box, int(u.ID))
		if !found || room.At.To(box.At) > box.Width/2 {
			d.Warn("%s has no room to turn.", u)
			return
		}
		box = room
	}
	d.Place(u.ID, box.Pose)
}

func (p *plan) travel(d *engine.Draft, u *forces.Unit, c engine.Command, far field.Length, may rulebook.Distance) {
	m, start, manner := c.March, u.Piece.Box, p.Manner(d.State, u)
	h := halt{far: far}
	h.cut(m.Limit, "")
	if h.far < far && m.Edge != "" {
		h.by = m.Edge
	}
	h.cut(d.Field.Room(m.From.Bounds(), m.Way), "the edge of the table")
	free := h
	meet(d.State, u.Piece, m, manner, &h)
	var aside field.Length
	if h.unit != 0 && manner.GoesRound && OnScreen(d.State) {
		aside = goRound(d.State, u, m, manner, &h, field.Measure(may))
	}
	if h.unit != 0 && !OnScreen(d.State) && !d.Automated(u.Side) {
		if d.By.Sees(d.Unit(h.unit)) && !c.Has(generic.KeyDist) {
			d.Warn("By the plan, %s is in the way of %d.", d.Unit(h.unit), u.ID)
		}
		h = free
	}
	interrupted := false
	if p.Interrupt != nil {
		if at := p.Interrupt(d, u, m, h.far); at < h.far && d.Board.Under(new(m.From.Moved(m.Way, at)), int(u.ID)) == nil {
			h, interrupted = halt{far: at}, true
		}
	}
	if crossObstacles(d, u, m, &h) && d.Unit(u.ID).Piece != nil {
		interrupted = false
		meet(d.State, u.Piece, m, manner, &h) // it may have been stopped among friends that it was passing through
	}
	if h.unit != 0 && d.Unit(h.unit).Side != u.Side {
		generic.Reveal(d, h.unit, u.ID)
	}
	if c.Has(generic.KeyDist) && h.unit != 0 && d.Unit(h.unit).Side == u.Side {
		d.Forbid(manner.Origin, "%s can go only %s before it meets %s", u, length(d.State, h.far), d.Unit(h.unit))
	}
	if d.Unit(u.ID).Piece == nil {
		return
	}
	end := m.From.Moved(m.Way, h.far)
	end = end.Turned(m.Last)
	if under := d.Board.Under(&end, int(u.ID)); under == nil || slices.Contains(m.With, forces.UnitID(under.ID)) {
		d.Place(u.ID, end.Pose)
	} else {
		p.stand(d, u, end)
	}
	gone := rulebook.Distance((h.far + aside).Units())
	c.Params[generic.KeyDist] = engine.Value{Number: float64(gone)}
	d.Mark(u.ID, markGone, d.ThisPhase(u, markGone)+float64(gone))
	sayMove(d, d.Unit(u.ID), c, start, h, may, interrupted)
	if p.Moved != nil {
		p.Moved(d, d.Unit(u.ID), c, interrupted)
	}
}

// meet cuts a move short at enemies, at friends that it may not pass, and at those that it would not get clear of.
func meet(s *engine.State, own *field.Piece, m *forces.March, manner Manner, h *halt) {
	var passed []survey.Meeting
	margin := max(manner.ShortOfEnemies, manner.ShortOfFriends)
	for other := range s.Board.In(survey.Swept(&m.From, m.Way, h.far).Grown(margin)) {
		if other.ID == own.ID || slices.Contains(m.With, forces.UnitID(other.ID)) {
			continue
		}
		if other.Army != own.Army {
			if at, nears := m.From.Approach(m.Way, &other.Box, manner.ShortOfEnemies); nears {
				h.cutBy(at, other)
			}
			continue
		}
		span, meets := m.From.Sweep(m.Way, &other.Box)
		brushed := span.Near < 0 && m.Way.Gained(other.Centre().Minus(m.From.Centre())) <= 0
		switch {
		case !meets:
		case brushed || manner.Passes(s, own, other):
			passed = append(passed, survey.Meeting{Piece: other, Span: span})
		default:
			h.cutBy(span.Near-manner.ShortOfFriends, other)
		}
	}
	slices.SortStableFunc(passed, func(a, b survey.Meeting) int { return int(b.Near - a.Near) })
	for again := true; again; {
		again = false
		for _, other := range passed {
			if h.far > 0 && h.far > other.Near-manner.ShortOfFriends && h.far < other.Far {
				h.cutBy(other.Near-manner.ShortOfFriends, other.Piece)
				again = true
			}
		}
	}
}

// goRound has a unit step aside to pass a friend, if that takes it further, and returns how long that step was.
func goRound(s *engine.State, u *forces.Unit, m *forces.March, manner Manner, h *halt, may field.Length) field.Length {
	friend := s.Unit(h.unit)
	if friend.Side != u.Side {
		return 0
	}
	right, left := m.From.Aside(m.Way, &friend.Piece.Box)
	type step struct {
		way field.Way
		far field.Length
	}
	steps := []step{{m.Way.Right(), right}, {m.Way.Right().Back(), left}}
	if left < right {
		slices.Reverse(steps)
	}
	for _, side := range steps {
		across, sideways := forces.March{From: m.From, Way: side.way, With: m.With}, halt{far: side.far}
		meet(s, u.Piece, &across, manner, &sideways)
		onward := forces.March{From: m.From.Moved(side.way, side.far), Way: m.Way, With: m.With}
		rest := halt{far: min(m.Far, m.Limit, may-side.far, s.Field.Room(onward.From.Bounds(), m.Way))}
		if rest.far <= h.far || sideways.unit != 0 || !s.Field.Holds(&onward.From) {
			continue
		}
		if meet(s, u.Piece, &onward, manner, &rest); rest.far > h.far {
			m.From, *h = onward.From, rest
			return side.far
		}
	}
	return 0
}

const verbCross rulebook.Verb = "cross"

// crossObstacles has a unit test for each obstacle that it comes to, and reports whether one has stopped it.
func crossObstacles(d *engine.Draft, u *forces.Unit, m *forces.March, h *halt) bool {
	cross := d.Book.Procedure(verbCross)
	if cross == nil || cross.Written || h.far == 0 {
		return false
	}
	const short = 10 // leaves it outside, once its place is rounded
	for _, t := range survey.Crossings(d.Field, field.Segment{From: m.From.At, To: m.From.At.Along(m.Way, h.far)}) {
		switch {
		case t.Obstacle == "" || t.Inside:
		case d.ThisPhase(d.Unit(u.ID), markCrossed) > 0:
			d.Mark(u.ID, markCrossed, 0)
		case !OnScreen(d.State) && !d.Automated(u.Side):
			d.Warn("By the plan, %d crosses %s: enter cross %d %s.", u.ID, t.Name, u.ID, t.Obstacle)
		case d.ThisPhase(d.Unit(u.ID), markCrossed) < 0 || engine.Unable(d.State, cross, d.Unit(u.ID), d.By) != nil ||
			d.Run(engine.Command{Verb: verbCross, Units: []forces.UnitID{u.ID}, Word: engine.Word(t.Obstacle)}) != generic.Crossed:
			d.Mark(u.ID, markCrossed, -1)
			h.cut(t.At-short, t.Name)
			return true
		}
	}
	return false
}

// noteCrossing lets a test that was typed stand for the next obstacle, for better or worse.
func noteCrossing(d *engine.Draft, u *forces.Unit, _ engine.Command) {
	switch {
	case d.Nested():
	case d.SoFar().Outcome == generic.Crossed && d.ThisPhase(u, markCrossed) >= 0:
		d.Mark(u.ID, markCrossed, 1)
	default:
		d.Mark(u.ID, markCrossed, -1)
	}
}
