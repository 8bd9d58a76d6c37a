package steps

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
)

// scene is what the names in an expression stand for.
type scene struct {
	*engine.State
	set   *set
	d     *engine.Draft // takes the effects; nil where nothing is being decided
	judge *engine.Draft // takes the refusals: the entry's own draft, even while d is one way that it might go

	parties [2]party
	me      int // which party is "unit"
	side    forces.Side
	command engine.Holder // of an action that no unit takes; blank if there is none
	line    engine.Command
	band    rulebook.Band
	share   engine.Share // what came of the entry that the action follows
	odds    float64

	progress
	secret bool // only the side that takes the action hears of it
	spoke  bool
	owed   []debt

	stats   []formula.Value // while they are being worked out
	assumed *assumption
}

// party is one of the two units in an action, with any that fight beside it.
type party struct {
	id                forces.UnitID
	fixed             *forces.Unit // as a procedure in Go would have it read
	facts             []rulebook.Fact
	units, supporters []forces.UnitID
}

// progress is how far an action has got.
type progress struct {
	values   []formula.Value // two to a slot: the unit's, and the target's
	taken    [2]bool         // by whom the step in hand is
	outcome  rulebook.Outcome
	distance rulebook.Distance
	measured bool
	ended    bool
	ending   rulebook.Word // the phase or the turn, if the action ends one
}

// assumption has one track read as if it stood elsewhere.
type assumption struct {
	track rulebook.TrackID
	at    int
}

func (w *set) looking(s *engine.State, h engine.Holder) *scene {
	sc := &scene{State: s, set: w, side: h.Side, command: h}
	sc.parties[0].id = h.Unit
	if h == engine.WholeGame {
		sc.side = s.Armies[0].Side
	}
	return sc
}

func (w *set) scene(d *engine.Draft, h engine.Holder) *scene {
	s := w.looking(d.State, h)
	s.d, s.judge = d, d
	return s
}

// sceneOf is the scene in which a procedure in Go has put a unit.
func (w *set) sceneOf(d *engine.Draft, in forces.Situation) *scene {
	s := w.scene(d, engine.WholeGame)
	s.band, s.odds = in.Range, in.Odds
	for i, p := range []forces.Party{in.Unit, in.Target} {
		if s.parties[i].facts = p.Facts; p.Unit != nil {
			s.parties[i].id, s.parties[i].fixed = p.ID, p.Unit
		}
	}
	return s
}

// party is the unit, for 0, or its target, as the step in hand sees them.
func (s *scene) party(i int) *party { return &s.parties[s.me^i] }

func (s *scene) unit(i int) *forces.Unit {
	if p := s.party(i); p.fixed != nil {
		return p.fixed
	}
	return s.Unit(s.party(i).id)
}

func (s *scene) sideOf(i int) forces.Side {
	own := s.side
	if u := s.Unit(s.parties[0].id); u != nil {
		own = u.Side
	}
	if s.me^i == 0 {
		return own
	}
	return s.Enemy(own)
}

func (s *scene) ownCommand() engine.Holder {
	if u := s.unit(0); u != nil {
		return engine.OfCommand(u.Side, u.Brigade)
	}
	return s.command
}

// fighters is the units that act together: in a melee, all on one side; otherwise the unit, command or side.
func (s *scene) fighters(i int) (ids []forces.UnitID) {
	switch p := s.party(i); {
	case p.units != nil:
		return p.units
	case p.id != 0:
		return []forces.UnitID{p.id}
	case s.parties[0].id != 0:
		return nil
	}
	side, whole := s.sideOf(i), s.me^i != 0 || s.command == engine.WholeGame
	for u := range s.Units() {
		if u.Side == side && u.OnTable() && (whole || u.Brigade == s.command.Brigade) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

// situation is the scene as a table of conditions reads it.
func (s *scene) situation() forces.Situation {
	odds := s.odds
	if s.me == 1 && odds != 0 {
		odds = 1 / odds
	}
	return forces.Situation{
		Unit: s.d.Party(s.unit(0), s.party(0).facts...), Target: s.d.Party(s.unit(1), s.party(1).facts...),
		Range: s.band, Weather: s.Weather, Odds: odds,
	}
}

func (s *scene) track(id rulebook.TrackID, h engine.Holder) formula.Value {
	switch t := s.Book.Track(id); {
	case s.assumed != nil && s.assumed.track == id && h.Unit == s.parties[0].id:
		return formula.Of(s.assumed.at)
	case t == nil || !s.HasTrack(t, h):
		return formula.Value{}
	}
	return formula.Of(s.Track(id, h))
}

// nameOf is a unit, command or side as it is read out.
func nameOf(s *engine.State, h engine.Holder) speech.Mention {
	switch {
	case h.Unit != 0:
		return speech.Mention{Words: s.Unit(h.Unit).String(), Units: []forces.UnitID{h.Unit}}
	case h.Brigade != 0:
		return speech.Mention{Words: s.Brigade(h.Brigade).Name}
	}
	return speech.Mention{Words: string(h.Side)}
}

func sideOf(s *engine.State, h engine.Holder) forces.Side {
	if u := s.Unit(h.Unit); u != nil {
		return u.Side
	}
	return h.Side
}

// actor is who the step in hand is taken by.
func (s *scene) actor(party int) engine.Holder {
	switch {
	case s.party(party).id != 0:
		return engine.OfUnit(s.party(party).id)
	case s.me^party == 0 && s.command != engine.WholeGame:
		return s.command
	}
	return engine.OfSide(s.sideOf(party))
}

// tell says something to all who may know what it depends on.
func (s *scene) tell(on reads, format string, args ...any) {
	own, theirs := s.secret && s.me == 0 || on.any(ownSecret), s.secret && s.me == 1 || on.any(theirSecret)
	for party, named := range []subject{ofUnit, ofTarget} {
		if u := s.unit(party); u != nil && s.Unit(u.ID).Concealed() && (party == 0 || on.any(named)) {
			own, theirs = own || u.Side == s.sideOf(0), theirs || u.Side != s.sideOf(0)
		}
	}
	if u := s.unit(1); u != nil && u.Side == s.sideOf(0) && on.any(theirSecret) {
		own, theirs = true, false
	}
	var only forces.Side
	switch {
	case own && theirs:
		only = forces.RefereeOnly
	case own:
		only = s.sideOf(0)
	case theirs:
		only = s.sideOf(1)
	}
	s.d.Confide(only, "", format, args...)
}
