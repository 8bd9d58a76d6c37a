package terms

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/events"
	"s7tui/internal/engine/forces"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
)

// Scene is what the names in an expression stand for.
type Scene struct {
	*engine.State
	set   *Set
	Draft *engine.Draft // takes the effects; nil where nothing is being decided
	Judge *engine.Draft // takes the refusals: the entry's own draft, even while d is one way that it might go

	Parties [2]party
	Me      int // which party is "unit"
	Side    forces.Side
	Command forces.Holder // of an action that no unit takes; blank if there is none
	Line    engine.Command
	Band    rulebook.Band
	Share   events.Share // what came of the entry that the action follows
	odds    float64

	Progress
	Secret bool // only the side that takes the action hears of it

	stats   []formula.Value // while they are being worked out
	assumed *assumption
}

// party is one of the two units in an action, with any that fight beside it.
type party struct {
	ID                forces.UnitID
	Fixed             *forces.Unit // as a procedure in Go would have it read
	Facts             []rulebook.Fact
	Units, Supporters []forces.UnitID
}

// Progress is how far an action has got.
type Progress struct {
	Values   []formula.Value // two to a slot: the unit's, and the target's
	TakenBy  [2]bool         // by whom the step in hand is
	Outcome  rulebook.Outcome
	Distance rulebook.Distance
	Measured bool
	Ended    bool
	Ending   rulebook.Word // the phase or the turn, if the action ends one
}

// assumption has one track read as if it stood elsewhere.
type assumption struct {
	track rulebook.TrackID
	at    int
}

func (w *Set) looking(s *engine.State, h forces.Holder) *Scene {
	sc := &Scene{State: s, set: w, Side: h.Side, Command: h}
	sc.Parties[0].ID = h.Unit
	if h == forces.WholeGame {
		sc.Side = s.Armies[0].Side
	}
	return sc
}

// Scene is the scene of one holder, with no target.
func (w *Set) Scene(d *engine.Draft, h forces.Holder) *Scene {
	s := w.looking(d.State, h)
	s.Draft, s.Judge = d, d
	return s
}

// SceneOf is the scene in which a procedure in Go has put a unit.
func (w *Set) SceneOf(d *engine.Draft, in forces.Situation) *Scene {
	s := w.Scene(d, forces.WholeGame)
	s.Band, s.odds = in.Range, in.Odds
	for i, p := range []forces.Party{in.Unit, in.Target} {
		if s.Parties[i].Facts = p.Facts; p.Unit != nil {
			s.Parties[i].ID, s.Parties[i].Fixed = p.ID, p.Unit
		}
	}
	return s
}

// Party is the unit, for 0, or its target, as the step in hand sees them.
func (s *Scene) Party(i int) *party { return &s.Parties[s.Me^i] }

// UnitOf is a party's unit, or nil.
func (s *Scene) UnitOf(i int) *forces.Unit {
	if p := s.Party(i); p.Fixed != nil {
		return p.Fixed
	}
	return s.Unit(s.Party(i).ID)
}

// SideOfParty is a party's side, whether or not it has a unit.
func (s *Scene) SideOfParty(i int) forces.Side {
	own := s.Side
	if u := s.Unit(s.Parties[0].ID); u != nil {
		own = u.Side
	}
	if s.Me^i == 0 {
		return own
	}
	return s.Enemy(own)
}

// OwnCommand is the command that acts, or that of the unit.
func (s *Scene) OwnCommand() forces.Holder {
	if u := s.UnitOf(0); u != nil {
		return forces.OfCommand(u.Side, u.Brigade)
	}
	return s.Command
}

// Fighters is the units that act together: in a melee, all on one side; otherwise the unit, command or side.
func (s *Scene) Fighters(i int) (ids []forces.UnitID) {
	switch p := s.Party(i); {
	case p.Units != nil:
		return p.Units
	case p.ID != 0:
		return []forces.UnitID{p.ID}
	case s.Parties[0].ID != 0:
		return nil
	}
	side, whole := s.SideOfParty(i), s.Me^i != 0 || s.Command == forces.WholeGame
	for u := range s.Units() {
		if u.Side == side && u.OnTable() && (whole || u.Brigade == s.Command.Brigade) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

// Situation is the scene as a table of conditions reads it.
func (s *Scene) Situation() forces.Situation {
	odds := s.odds
	if s.Me == 1 && odds != 0 {
		odds = 1 / odds
	}
	return forces.Situation{
		Unit: s.Draft.Party(s.UnitOf(0), s.Party(0).Facts...), Target: s.Draft.Party(s.UnitOf(1), s.Party(1).Facts...),
		Range: s.Band, Weather: s.Weather, Odds: odds,
	}
}

func (s *Scene) track(id rulebook.TrackID, h forces.Holder) formula.Value {
	switch t := s.Book.Track(id); {
	case s.assumed != nil && s.assumed.track == id && h.Unit == s.Parties[0].ID:
		return formula.Of(s.assumed.at)
	case t == nil || !s.HasTrack(t, h):
		return formula.Value{}
	}
	return formula.Of(s.Track(id, h))
}

// Actor is who the step in hand is taken by.
func (s *Scene) Actor(party int) forces.Holder {
	switch {
	case s.Party(party).ID != 0:
		return forces.OfUnit(s.Party(party).ID)
	case s.Me^party == 0 && s.Command != forces.WholeGame:
		return s.Command
	}
	return forces.OfSide(s.SideOfParty(party))
}

// Tell says something to all who may know what it depends on.
func (s *Scene) Tell(on Reads, format string, args ...any) {
	own, theirs := s.Secret && s.Me == 0 || on.Any(OwnSecret), s.Secret && s.Me == 1 || on.Any(TheirSecret)
	for party, named := range []Subject{OfUnit, OfTarget} {
		if u := s.UnitOf(party); u != nil && s.Unit(u.ID).Concealed() && (party == 0 || on.Any(named)) {
			own, theirs = own || u.Side == s.SideOfParty(0), theirs || u.Side != s.SideOfParty(0)
		}
	}
	if u := s.UnitOf(1); u != nil && u.Side == s.SideOfParty(0) && on.Any(TheirSecret) {
		own, theirs = true, false
	}
	var only forces.Side
	switch {
	case own && theirs:
		only = forces.RefereeOnly
	case own:
		only = s.SideOfParty(0)
	case theirs:
		only = s.SideOfParty(1)
	}
	s.Draft.Confide(only, "", format, args...)
}
