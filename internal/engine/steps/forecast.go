package steps

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/pool"
	"s7tui/internal/engine/terms"
	"s7tui/internal/formula"
)

// move is one thing that the odds of an action must work out: a party's value for a step, or what follows from it.
type move struct {
	*step
	me      int
	follows bool // it is the step's outcome, end and effects
	valued  bool // the value is read later
	affects bool // the effects are
	holds   bool // a later move must know who took the step
	on      terms.Reads
	live    [2]uint64 // the values that are read after it
}

// foreseeable reports whether the odds can be worked out for all ways at once. Cards are taken one way at a time.
func (a *action) foreseeable() bool {
	return !slices.ContainsFunc(a.steps, func(st *step) bool { return st.Draw != "" || len(st.Deal) > 0 })
}

// plan goes through the steps from the last, keeping only what the outcome, or any reading of the state after them, depends on.
func (a *action) plan(stateRead bool) (moves []move) {
	var live [2]uint64
	need := func(m move, parties ...int) {
		m.live = live
		if m.valued && m.when == nil {
			written := m.written()
			if live[m.me] &^= written; !m.Both {
				live[1] &^= written
			}
		}
		for _, me := range parties {
			live[me], live[1-me] = live[me]|m.on.Values[0], live[1-me]|m.on.Values[1]
		}
		moves, stateRead = append(moves, m), stateRead || m.on.Any(terms.OfState)
	}
	for _, st := range slices.Backward(a.steps[a.leading:]) {
		parties := []int{1, 0}
		if !st.Both {
			parties = parties[1:]
		}
		after := move{step: st, follows: true, affects: stateRead && len(st.effects) > 0, on: terms.ReadsOf(st.outcome, st.distance)}
		if st.isOutcome {
			after.on.Values[0] |= 1 << st.slot
		}
		for _, e := range st.effects {
			if after.affects {
				after.on.Add(e.Reads)
			}
		}
		follows := st.concludes() || after.affects || st.End != "" && (len(moves) > 0 || stateRead)
		if follows {
			need(after, parties...)
		}
		for _, me := range parties {
			m := move{step: st, me: me, holds: follows, on: terms.ReadsOf(st.when)}
			if m.valued = m.written()&live[me] != 0 || !st.Both && m.written()&live[1] != 0; m.valued {
				m.on.Add(st.toValue)
			}
			if st.refuse != nil {
				m.on.Add(st.refuse.Reads)
			}
			if m.valued || follows || st.refuse != nil {
				need(m, me)
			}
		}
	}
	slices.Reverse(moves)
	return moves
}

// written is the slots that a step gives values to.
func (st *step) written() (slots uint64) {
	if st.slot >= 0 {
		slots = 1 << st.slot
	}
	if st.throw != nil {
		for _, slot := range st.throw.tallies {
			slots |= 1 << slot
		}
	}
	return slots
}

// world is all the ways that an action can have gone so far which nothing later can tell apart.
type world struct {
	terms.Progress
	d     *engine.Draft
	state string  // tells its draft from those of other worlds
	total float64 // of the outcomes of the units that have had their turn
	ways  *big.Int
}

// worlds is every world after one move, each in so many ways out of all.
type worlds struct {
	list  []*world
	index map[string]*world
	live  [2]uint64
	key   []byte
}

// maxWorlds is where the odds would keep a typist waiting.
const maxWorlds = 2 * luck.MaxBranches

func appendValues(key []byte, values []formula.Value, slots [2]uint64) []byte {
	for party, left := range slots {
		for ; left != 0; left &= left - 1 {
			v := values[2*bits.TrailingZeros64(left)+party]
			key = append(append(binary.LittleEndian.AppendUint64(key, math.Float64bits(v.N)), v.Word...), 0)
		}
	}
	return key
}

// add counts in a world, whose values and ways it copies.
func (ws *worlds) add(w *world, ways *big.Int) {
	key := appendValues(ws.key[:0], w.Values, ws.live)
	key = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(key, math.Float64bits(w.total)), math.Float64bits(float64(w.Distance)))
	for _, flag := range [...]bool{w.TakenBy[0], w.TakenBy[1], w.Ended, w.Measured} {
		key = append(key, byte(formula.If(flag).N))
	}
	ws.key = append(append(append(key, w.Outcome...), 0), w.state...)
	if same := ws.index[string(ws.key)]; same != nil {
		same.ways.Add(same.ways, ways)
		return
	}
	own := *w
	own.Values, own.ways = slices.Clone(w.Values), new(big.Int).Set(ways)
	ws.list, ws.index[string(ws.key)] = append(ws.list, &own), &own
}

// forecaster works out the odds of one entry.
type forecaster struct {
	*action
	scenes  []*scene
	worlds  []*world
	all     *big.Int
	counter pool.Counter
}

// forecast gives every way that an entry's action can end, with its chance, or nothing if there are too many.
func (a *action) forecast(d *engine.Draft, scenes []*scene) (ends []terms.Progress, chances []*big.Rat) {
	if len(scenes) > 1 && !a.counted {
		return []terms.Progress{{}}, []*big.Rat{big.NewRat(1, 1)}
	}
	f := &forecaster{action: a, scenes: scenes, worlds: []*world{{d: d, ways: big.NewInt(1)}}, all: big.NewInt(1)}
	for i, s := range scenes {
		moves := a.toNext
		if i == len(scenes)-1 {
			moves = a.toOutcome
		}
		for _, w := range f.worlds {
			w.Progress = terms.Progress{Values: slices.Clone(s.Values)}
		}
		for _, m := range moves {
			if !f.make(*s, m) {
				return nil, nil
			}
		}
		f.regroup(func(w *world) {
			if w.total += terms.ScoreOf(w.Outcome); i == len(scenes)-1 {
				w.Outcome, w.state, w.total = a.joint(len(scenes), w.Outcome, w.total), "", 0
			} else {
				w.Progress = terms.Progress{}
			}
			w.Ended = false
		})
	}
	for _, w := range f.worlds {
		ends, chances = append(ends, w.Progress), append(chances, new(big.Rat).SetFrac(w.ways, f.all))
	}
	return ends, chances
}

func (f *forecaster) regroup(change func(*world)) {
	next := &worlds{index: map[string]*world{}}
	for _, w := range f.worlds {
		change(w)
		next.add(w, w.ways)
	}
	f.worlds = next.list
}

// make makes a move in every world, and reports whether they are still few enough.
func (f *forecaster) make(s scene, m move) bool {
	next := &worlds{index: make(map[string]*world, len(f.worlds)), live: m.live}
	enter := func(w *world) *scene {
		s.State, s.Draft, s.Progress, s.Me, s.owed = w.d.State, w.d, w.Progress, m.me, nil
		return &s
	}
	if !m.follows {
		return f.value(m, enter, next)
	}
	for _, w := range f.worlds {
		if w.TakenBy != [2]bool{} {
			enter(w).conclude(f.action, m.step)
			if m.affects {
				w.d = w.d.Aside()
				s.State, s.Draft = w.d.State, w.d
				s.affect(m.step)
				w.state = f.stateOf(w.d.State)
			}
			w.Progress = s.Progress
		}
		w.TakenBy = [2]bool{}
		next.add(w, w.ways)
	}
	f.worlds = next.list
	return true
}

// throwing is a move as it stands in all the worlds that agree on what it reads.
type throwing struct {
	taken bool
	prospect
	odds   pool.Odds
	factor *big.Int // brings its ways to the total that all share
}

func (f *forecaster) value(m move, enter func(*world) *scene, next *worlds) bool {
	known, of, common := map[string]*throwing{}, make([]*throwing, len(f.worlds)), big.NewInt(1)
	read := [2]uint64{m.on.Values[m.me], m.on.Values[1-m.me]}
	var key []byte
	for i, w := range f.worlds {
		key = append(append(appendValues(key[:0], w.Values, read), byte(formula.If(w.Ended).N)), w.state...)
		if of[i] = known[string(key)]; of[i] != nil {
			continue
		}
		t, ok := f.throwing(m, enter(w))
		if !ok {
			return false
		}
		of[i], known[string(key)] = t, t
		common.Mul(common, new(big.Int).Quo(t.odds.Total, new(big.Int).GCD(nil, nil, common, t.odds.Total)))
	}
	for _, t := range known {
		t.factor = new(big.Int).Quo(common, t.odds.Total)
	}
	f.all.Mul(f.all, common)
	ways, work := new(big.Int), 0
	for i, w := range f.worlds {
		t := of[i]
		w.TakenBy[m.me] = t.taken && m.holds
		w.ways.Mul(w.ways, t.factor)
		for j, dice := range t.odds.Readings {
			if t.taken && m.valued {
				t.settle(m.step, dice, m.me, w.Values)
			}
			next.add(w, ways.Mul(w.ways, t.odds.Ways[j]))
		}
		if work += len(t.odds.Readings); len(next.list) > maxWorlds || work > 50*maxWorlds {
			return false
		}
	}
	f.worlds = next.list
	return true
}

func (f *forecaster) throwing(m move, s *scene) (t *throwing, ok bool) {
	t = &throwing{taken: !s.Ended && s.takes(m.step, m.me)}
	if t.taken && m.refuse != nil {
		s.object(f.action, m.step)
	}
	if t.taken && m.valued {
		t.prospect = s.prospect(m.step)
	}
	if t.pool.Dice > 0 {
		// A face that nothing reads would only multiply the ways.
		for tally, slot := range m.throw.tallies {
			for i := range t.pool.Sides {
				if (m.live[0]|m.live[1])&(1<<slot) == 0 {
					t.pool.Sides[i].Tallies[tally] = 0
				}
			}
		}
	}
	t.odds, ok = f.counter.Odds(t.pool)
	return t, ok
}

// stateOf is the same for two states in which the entry's units, and their commands and sides, stand alike.
func (f *forecaster) stateOf(s *engine.State) string {
	key := []byte(s.First)
	for _, in := range f.scenes {
		holders := []forces.Holder{in.OwnCommand(), forces.OfSide(in.SideOfParty(0)), forces.OfSide(in.SideOfParty(1))}
		for _, id := range slices.Concat(in.Fighters(0), in.Fighters(1), in.Parties[0].Supporters, in.Parties[1].Supporters) {
			u := s.Unit(id)
			key = fmt.Append(key, u.Hits, u.Formation, u.Morale, u.Disordered, u.Removed, u.Hidden, u.Markers, s.InCharge(id))
			holders = append(holders, forces.OfUnit(id))
		}
		for _, h := range holders {
			for _, t := range f.set.Tracks {
				if s.HasTrack(t.Track, h) {
					key = binary.AppendVarint(key, int64(s.Track(t.ID, h)))
				}
			}
		}
	}
	return string(key)
}
