package tactics

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/engine/survey"
	"s7tui/internal/field"
	"s7tui/internal/rulebook"
	"s7tui/internal/solo/lore"
)

// stance is a formation that a unit could end its move in.
type stance struct {
	*lore.Profile
	armed     *lore.Profile // as it would be once it could fire
	look      lore.Look
	formation rulebook.Formation
	shape     rulebook.Shape
	size      field.Size
	// How far it can go in this turn: straight on, after a small turn and a large one, back and sideways.
	ahead, bent, turned, back, side field.Length
}

// spot is one way for a unit to use its move.
type spot struct {
	field.Box // where it ends
	*stance
	from    field.Pose // once it has turned
	way     field.Way
	far     field.Length
	moves   bool   // it does anything at all
	assault *troop // in a game with no charges
	checked bool
	score   float64
	target  *troop
	fire    float64
}

// mover is a unit that is choosing its move.
type mover struct {
	*player
	t     *troop
	u     *forces.Unit
	near  []neighbour
	spots []spot
}

// move moves each unit in turn: the guns first, so that others keep out of their way, and then the foremost.
func (p *player) move() bool {
	p.setGoals()
	m := mover{player: p}
	for _, t := range p.inOrder() {
		if !p.mayMove(t) {
			continue
		}
		if p.reform(t); !p.mayMove(t) && !p.Reforms {
			continue
		}
		best, _ := m.choose(t)
		m.make(best)
		if p.interrupted() {
			return false
		}
	}
	return true
}

func (p *player) inOrder() []*troop {
	var room [24]*troop
	ranks := make(map[forces.UnitID]float64, len(p.own))
	for _, t := range p.own {
		ranks[t.id] = apart(t.At, t.goal.at) + 4*p.stride
		if near := p.nearest(t.At, 6*p.stride, p.enemy(), 1, room[:0]); len(near) > 0 {
			ranks[t.id] = float64(near[0].Range(t.At))
		}
		if t.shape == rulebook.ShapeGuns {
			ranks[t.id] = -1
		}
	}
	return slices.SortedStableFunc(slices.Values(p.own), func(a, b *troop) int { return cmp.Compare(ranks[a.id], ranks[b.id]) })
}

func (p *player) mayMove(t *troop) bool {
	u := p.s.Unit(t.id)
	return t.led && !t.routed() && !p.s.InCharge(t.id) && !onfield.HasMoved(p.s, u) && !p.lapses(t.id) && p.able(generic.VerbMove, u)
}

// reform puts a disordered unit back in order, where that is something that it can do.
func (p *player) reform(t *troop) {
	switch u := p.s.Unit(t.id); {
	case !u.Disordered || p.Cards != nil:
	case p.Reforms:
		p.attempt(order(generic.VerbReform, t.id))
	case p.Drill.Diced:
		c := order(generic.VerbForm, t.id)
		c.Word = engine.Word(u.Formation)
		p.attempt(c)
	}
}

// choose finds a unit's best spot, and what that gains over standing still. Paths and lines of fire are costly to
// check, so it checks only the best until that is one that it has checked.
func (m *mover) choose(t *troop) (spot, float64) {
	m.t, m.u, m.spots = t, m.s.Unit(t.id), m.spots[:0]
	m.near = m.neighbours(t, m.near)
	for _, st := range m.stances() {
		m.options(st)
	}
	if len(m.spots) == 0 {
		return spot{}, 0
	}
	m.check(&m.spots[0])
	for {
		best := &m.spots[0]
		for i := range m.spots {
			if m.spots[i].score > best.score {
				best = &m.spots[i]
			}
		}
		if best.checked {
			return *best, best.score - m.spots[0].score
		}
		m.check(best)
	}
}

// stances lists the formations worth thinking of, the present one first.
func (m *mover) stances() []*stance {
	t, u, r := m.t, m.u, m.s.Rules
	now := &stance{Profile: t.Profile, look: t.look, formation: u.Formation, shape: t.shape, size: t.Size}
	scale := m.paceNow()
	at := func(far field.Length) field.Length { return far.Times(scale) }
	now.ahead, now.bent, now.turned, now.back, now.side = at(t.Ahead), at(t.Bent), at(t.Swung), at(t.Back), at(t.Side)
	if m.Drill.Counts && scale < 1 { // a turn costs a share of the whole move, and not of what is left
		now.bent, now.turned = max(0, now.ahead-t.Ahead+t.Bent), max(0, now.ahead-t.Ahead+t.Swung)
	}
	all := []*stance{now}
	// Moving in buildings takes so long in some games that there is no time for anything else.
	if m.Drill.Counts && m.indoors() {
		if m.s.Did(u, generic.MarkMoved) && !m.Drill.Diced {
			return nil
		}
		now.armed = now.Profile
		return all
	}
	horse := slices.ContainsFunc(m.near, func(e neighbour) bool { return e.arm == rulebook.Cavalry && !e.routed() })
	for _, f := range r.Troop(u.Type).Formations {
		paces, allowed := t.Reshaped[f]
		shape := r.Formation(f).Shape
		switch {
		case !allowed || m.Drill.Counts && !m.Drill.Diced && m.s.Did(u, generic.MarkMoved):
		case shape == rulebook.ShapeSquare && !horse, shape == rulebook.ShapeFile, shape == rulebook.ShapeMass:
		case t.arm == rulebook.Cavalry && t.shape == rulebook.ShapeLine, t.arm == rulebook.Skirmishers && t.shape == rulebook.ShapeSkirmish:
		case shape == rulebook.ShapeSkirmish && t.arm != rulebook.Skirmishers:
		default:
			reshaped := *u
			reshaped.Formation = f
			st := &stance{look: m.lore.In(t.look, f), formation: f, shape: shape, size: m.s.Field.Footprint(r, &reshaped)}
			st.Profile, st.ahead, st.bent = m.lore.Profile(st.look), at(paces[0]), at(paces[1])
			st.turned = min(st.bent, now.turned)
			all = append(all, st)
		}
	}
	for _, st := range all {
		st.armed = st.Profile
		for _, other := range all {
			if other.Short*0.55 > st.armed.Short {
				st.armed = other.Profile
			}
		}
	}
	return all
}

func (m *mover) indoors() bool {
	return slices.ContainsFunc(m.s.Field.Terrain, func(t *forces.Terrain) bool { return t.Look == rulebook.LookBuilding && t.Shape.Has(m.t.At) })
}

// paceNow is how the unit's move in this turn compares with its usual one.
func (m *mover) paceNow() float64 {
	var move rulebook.Distance
	switch {
	case m.Drill.Diced || m.t.Ahead == 0:
		return 1
	case m.s.Book.Procedure(generic.VerbMove).Written:
		c := order(generic.VerbMove, m.t.id)
		c.Params = map[engine.Key]engine.Value{generic.KeyDist: {}}
		if r, _ := m.foresee(c); r.Distance != nil {
			move = *r.Distance
		}
	default:
		move, _ = m.Drill.Pace(engine.Looking(m.s), m.u)
	}
	return float64(field.Measure(move)) / float64(m.t.Ahead)
}

// options adds the spots that a unit could reach in one formation.
func (m *mover) options(st *stance) {
	t := m.t
	m.add(st, t.Facing, t.Facing, 0)
	if m.skill == Stand {
		return
	}
	if far := field.Length(apart(t.At, t.goal.at)); float64(far) > m.stride/6 {
		heading := t.At.Bearing(t.goal.at)
		m.march(st, heading, far)
		m.march(st, heading, min(far, st.ahead)/2)
		if float64(far) > m.stride/2 && st.ahead > 0 {
			m.march(st, heading+35, far)
			m.march(st, heading-35, far)
		}
		m.crab(st, heading, far)
		if st.formation == m.u.Formation && st.turned > 0 {
			m.crab(st, t.Facing+90, field.Length(m.stride/2))
			m.crab(st, t.Facing-90, field.Length(m.stride/2))
		}
	} else {
		m.march(st, t.goal.front, 0)
	}
	tried := 0
	for i := range m.near {
		e := m.near[i].troop
		if e.routed() && t.arm != rulebook.Cavalry || tried == 2 {
			continue
		}
		nearest := e.Nearest(t.At)
		heading, far := t.At.Bearing(nearest), t.At.To(nearest)
		if tried++; t.Facing.Turn(heading).Size() > 20 {
			m.march(st, heading, 0)
		}
		if in := far - field.Length(t.short*0.9); in > 0 && st.Short > 0 && t.arm != rulebook.Cavalry {
			m.march(st, heading, in)
		}
		if tried == 1 && float64(far) < e.long+float64(e.Run())+m.stride {
			m.crab(st, heading+180, field.MaxLength)
			if st.turned > 0 && st.formation == m.u.Formation {
				m.march(st, heading+180, field.MaxLength)
			}
		}
		if st.formation != m.u.Formation {
			continue
		}
		if !e.allRound() && t.arm != rulebook.Artillery && far < 2*st.ahead+field.Length(m.musket) {
			m.outflank(st, e)
		}
	}
	if m.Cards != nil && st.formation == m.u.Formation {
		m.assaults(st)
	}
}

func (m *mover) drift() field.Angle {
	if m.Drill.Strict && !m.t.Loose {
		return 0
	}
	return field.Degrees(m.s.Field.Measures.Drift) - 2
}

// march adds a move ahead, after turning if it must.
func (m *mover) march(st *stance, heading field.Angle, far field.Length) {
	const smallTurn = 44
	switch off := m.t.Facing.Turn(heading).Size(); {
	case off <= m.drift():
		if far > 0 && st.ahead > 0 {
			m.add(st, m.t.Facing, heading, min(far, st.ahead))
		}
	case off <= smallTurn:
		m.add(st, heading, heading, min(far, st.bent))
	default:
		m.add(st, heading, heading, min(far, st.turned))
		if far > 0 && st.turned == 0 && st.bent > 0 { // it can still get part of the way round
			heading = m.t.Facing + max(-smallTurn, min(m.t.Facing.Turn(heading), smallTurn))
			m.add(st, heading, heading, min(far, st.bent))
		}
	}
}

// crab adds a move back or sideways that keeps its facing.
func (m *mover) crab(st *stance, heading field.Angle, far field.Length) {
	off, most := m.t.Facing.Turn(heading).Size(), st.side
	if off >= 180-m.drift() {
		most = st.back
	}
	if off > m.drift()+4 && most > 0 {
		m.add(st, m.t.Facing, heading, min(far, most-2))
	}
}

// outflank adds a move towards the nearer end of an enemy's line.
func (m *mover) outflank(st *stance, e *troop) {
	side := e.Width/2 + m.t.Width/2 + field.Length(max(m.t.short*0.6, m.standOff()*1.5))
	if right, _ := e.Relative(m.t.At); right < 0 {
		side = -side
	}
	if at := e.Offset(side, -e.Depth); m.s.Field.Has(at) {
		m.march(st, m.t.At.Bearing(at), m.t.At.To(at))
	}
}

// assaults adds the moves that end in a fight, in a game that has no charges.
func (m *mover) assaults(st *stance) {
	t := m.t
	for i := range m.near {
		e := &m.near[i]
		nearest := e.Nearest(t.At)
		heading := t.At.Bearing(nearest)
		if t.Run() == 0 || t.Facing.Turn(heading).Size() > 44 && st.turned == 0 || float64(t.At.To(nearest)) > float64(st.ahead+t.Width/2)+m.standOff() {
			continue
		}
		from := field.Pose{At: t.At, Facing: heading}
		c := lore.Clash{Charger: t.look.Kind, Target: e.look.Kind, Flank: flanked(&e.Box, e.allRound(), t.At), Ground: e.cover < 1}
		gain := m.gain(c, t.men, e.men*e.weight) - t.goal.nerve*t.men
		m.spots = append(m.spots, spot{
			Box: from.Box(st.size), stance: st, from: from, way: heading.Way(), far: st.ahead, moves: true, assault: e.troop, score: m.spots[0].score + gain,
		})
	}
}

func (m *mover) add(st *stance, facing, heading field.Angle, far field.Length) {
	from := field.Pose{At: m.t.At, Facing: facing.Compass()}
	if m.t.Facing.Turn(facing) == 180 {
		from.Facing++ // an exact about-face would keep the unit's ground, and not the middle of its front
	}
	sp := spot{stance: st, from: from, way: heading.Way(), far: far}
	sp.moves = far > 0 || from.Facing != m.t.Facing || st.formation != m.u.Formation
	if len(m.spots) > 0 && !sp.moves {
		return
	}
	sp.Box = field.Pose{At: from.At.Along(sp.way, far), Facing: from.Facing}.Box(st.size)
	m.rate(&sp)
	m.spots = append(m.spots, sp)
}

func (m *mover) rate(sp *spot) {
	sp.score = m.appraise(m.t, sp, m.near)
	if sp.formation != m.u.Formation {
		sp.score -= m.Fuss * m.t.men
	}
	if sp.moves {
		sp.score -= m.Fidget * m.t.men
	}
}

const ruledOut = -1e18

// check cuts a spot short at whatever is in the way, and rates it again with the lines of fire that it really has.
func (m *mover) check(sp *spot) {
	sp.checked = true
	start := sp.from.Box(sp.size)
	if sp.moves && (m.s.Board.Under(&start, m.t.ID) != nil && m.blocks(&start) || !m.s.Field.Holds(&start)) {
		sp.score = ruledOut
		return
	}
	if sp.far > 0 {
		far, by := onfield.Clearance(m.s, m.Drill, m.u, start, sp.way, sp.far)
		if sp.assault != nil {
			if by != sp.assault.id {
				sp.score = ruledOut
			}
			return
		}
		if by != 0 {
			far -= field.Length(m.stride / 30)
		}
		for _, t := range survey.Crossings(m.s.Field, field.Segment{From: start.At, To: start.At.Along(sp.way, max(far, 1))}) {
			far = min(far, m.through(t, sp))
		}
		if sp.far = far; float64(far) < m.stride/20 {
			sp.score = ruledOut
			return
		}
		sp.Box = start.Moved(sp.way, far)
	}
	m.rate(sp)
}

// blocks reports whether a unit that the side knows of is on some ground.
func (m *mover) blocks(box *field.Box) bool {
	for piece := range m.s.Board.In(box.Bounds()) {
		if piece.ID != m.t.ID && m.byID[forces.UnitID(piece.ID)] != nil && box.Overlaps(&piece.Box) {
			return true
		}
	}
	return false
}

// through is how far a move can be expected to get, for some terrain on its way.
func (m *mover) through(t survey.Stretch, sp *spot) field.Length {
	switch {
	case t.Obstacle != "" && !t.Inside && m.t.arm == rulebook.Artillery && m.Cards == nil:
		return t.At - 20
	case t.Going == "" || t.Look == rulebook.LookRoad || sp.shape == rulebook.ShapeSkirmish:
		return sp.far
	}
	return max(t.At, sp.ahead/2)
}

// make enters a spot's move, and keeps others out of its line of fire.
func (m *mover) make(sp spot) {
	t := m.t
	if sp.target != nil {
		m.lanes = append(m.lanes, lane{field.Segment{From: sp.At, To: sp.target.Nearest(sp.At)}, sp.fire})
	}
	if !sp.moves {
		return
	}
	c, turns := order(generic.VerbMove, t.id), sp.from.Facing != t.Facing
	c.Params = map[engine.Key]engine.Value{}
	switch {
	case sp.far == 0 && !turns:
		c.Verb, c.Word, c.Params = generic.VerbForm, engine.Word(sp.formation), nil
		m.enter(c)
		return
	case sp.far == 0:
		c.Params[generic.KeyDist] = engine.Value{}
	default:
		far := sp.far
		if m.Drill.Diced && sp.far >= sp.ahead && float64(t.At.To(t.goal.at)) > 2*m.stride && len(m.near) == 0 {
			far *= 2 // a good roll is not wasted
		}
		to := sp.from.At.Along(sp.way, min(far, m.s.Field.Room(field.BoundsOf(sp.from.At), sp.way)))
		c.Params[onfield.KeyTo] = engine.Value{Place: engine.Place{Given: true, At: to}}
	}
	if sp.far == 0 || m.drift() > 0 && (turns || sp.from.Facing.Turn(t.At.Bearing(sp.At)).Size() > m.drift()) {
		c.Params[onfield.KeyFace] = engine.Value{Number: float64(sp.from.Facing)}
	}
	if sp.formation != m.u.Formation {
		c.Params[generic.KeyForm] = engine.Value{Word: engine.Word(sp.formation)}
	}
	m.enter(c)
}
