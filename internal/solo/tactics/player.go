package tactics

import (
	"maps"
	"math"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/onfield"
	"s7tui/internal/rulebook"
)

// Game is what the opponent must be told of a game, since it cannot find it out by trying entries.
type Game struct {
	Drill   onfield.Drill
	Cards   *Cards // nil in a game with no hands
	Reforms bool   // reform is a unit's action, with a cost, and not a mere record
	Lean    func(*engine.State, forces.Side) Lean
	Hand    func(forces.Side) engine.Effect // hands a side to the opponent
}

// Cards is how a game is played from a hand.
type Cards struct {
	Bid, First, Activate, Done rulebook.Verb
	Left                       func(*engine.State) int                // how many more units the moving side may activate
	Used                       func(*engine.State, *forces.Unit) bool // the unit has had its activation in this go
}

// Table is where the opponent plays. Each entry and effect changes the state that it was given.
type Table interface {
	// Enter makes an entry, and reports whether it was taken.
	Enter(c engine.Command) bool
	Keep(e engine.Effect)
}

// Acted remembers the last phase that each side has finished, by its step.
var Acted = &engine.Memory[int]{ID: "acted", Public: true}

// Memories lists all that the package keeps.
var Memories = []engine.AnyMemory{Skilled, Acted, Schemed, Delegated}

// Turn is something that the opponent has to do for a side.
type Turn struct {
	Side forces.Side
	Owed *engine.Owed // nil for its part in the phase
	// Waits says that a player should have his go first. It is then played when he asks for it, or ends the phase.
	Waits bool
}

// Leads reports whether the opponent commands a unit.
func Leads(s *engine.State, u *forces.Unit) bool {
	return s.Automated(u.Side) || delegation(s, u.Side, u.Brigade).Task != ""
}

// Plays reports whether the opponent commands any of a side.
func Plays(s *engine.State, side forces.Side) bool {
	if s.Automated(side) {
		return true
	}
	for h, charge := range Delegated.All(s) {
		if h.Side == side && charge.Task != "" {
			return true
		}
	}
	return false
}

// Pending is the next thing for the opponent to do, if there is any.
func (g *Game) Pending(s *engine.State) (Turn, bool) {
	waits := false
	if len(s.Owed) > 0 {
		for _, o := range s.InOrder(func(o *engine.Owed) bool { return s.Due(*o) }) {
			switch u := s.Unit(o.Unit); {
			case u != nil && Leads(s, u):
				return Turn{Side: u.Side, Owed: o, Waits: waits}, true
			case u == nil && s.Automated(s.Armies[0].Side) && s.Automated(s.Enemy(s.Armies[0].Side)):
				return Turn{Side: s.Armies[0].Side, Owed: o}, true
			case !o.Optional:
				return Turn{}, false
			}
			waits = true
		}
	}
	first := s.Active()
	if first == "" {
		first = s.Armies[(s.Turn+1)%len(s.Armies)].Side
	}
	for _, side := range []forces.Side{first, s.Enemy(first)} {
		if Plays(s, side) && g.hasPart(s, side) {
			second := side != first && (g.Cards == nil || s.Active() != "") || g.Cards != nil && g.asked(s, s.Enemy(side), g.Cards.Bid)
			return Turn{Side: side, Waits: waits || second && !s.Automated(s.Enemy(side))}, true
		}
	}
	return Turn{}, false
}

func (g *Game) asked(s *engine.State, side forces.Side, verb rulebook.Verb) bool {
	return slices.ContainsFunc(s.Steps(), func(step engine.Step) bool { return step.Side == side && step.Verb == verb })
}

// hasPart reports whether a side has yet to play its part in this phase.
func (g *Game) hasPart(s *engine.State, side forces.Side) bool {
	active := s.Active()
	switch {
	case g.Cards != nil && active == "":
		return s.Automated(side) && (g.asked(s, side, g.Cards.Bid) || g.asked(s, side, g.Cards.First))
	case Acted.Of(s, forces.OfSide(side)) == s.Step:
		return false
	case g.Cards != nil:
		return s.Automated(side) || active != side || g.Cards.Left(s) > 0
	}
	return (active == "" || active == side) && s.Rules.Phase(s.Phase).Stop != rulebook.StopIfOwed
}

// Play takes a turn, as far as the next thing that anyone owes.
func (g *Game) Play(s *engine.State, table Table, turn Turn) {
	p := g.newPlayer(s, table, turn.Side)
	if turn.Owed != nil {
		p.settle(*turn.Owed)
		return
	}
	if p.phase() {
		table.Keep(Acted.Effect(forces.OfSide(p.side), p.step))
	}
}

// phase plays the side's part, and reports whether it has finished that.
func (p *player) phase() bool {
	verbs := p.s.Rules.Phase(p.s.Phase).Verbs
	has := func(verb rulebook.Verb) bool { return slices.Contains(verbs, verb) }
	if p.Cards != nil {
		return p.playCards()
	}
	if p.plan(); p.conceded {
		return true
	}
	p.takeOffers()
	if has(generic.VerbOrder) {
		p.giveOrders()
	}
	// Each stage stops for whatever it leaves owed, and does nothing twice when it is taken up again.
	mixed := has(generic.VerbFire) && has(generic.VerbMove)
	return (!mixed || p.fire()) && (!has(generic.VerbCharge) || p.charge()) && (!has(generic.VerbMove) || p.move()) && (!has(generic.VerbFire) || p.fire())
}

// interrupted reports whether something must be settled before the side goes on.
func (p *player) interrupted() bool {
	return p.s.Step != p.step || slices.ContainsFunc(p.s.Owed, func(o engine.Owed) bool {
		return p.s.Due(o) && (!o.Optional || p.Cards != nil || o.Duty == generic.OwePursuit)
	})
}

// enter makes an entry for the side, and brings the picture up to date for the units that it changes.
func (p *player) enter(c engine.Command) bool {
	c.By = forces.Seat{Side: p.side, Player: true}
	_, before, _ := p.s.Edits.Since(math.MaxInt)
	taken := p.table.Enter(c)
	changed, _, whole := p.s.Edits.Since(before)
	if !whole {
		changed = slices.Collect(maps.Keys(p.byID))
	}
	slices.Sort(changed)
	for _, id := range slices.Compact(changed) {
		p.refresh(id)
	}
	return taken
}

// foresee tries an entry on the game as the side knows it, with dice that are not the game's, and reports whether it
// would be taken without a warning.
func (p *player) foresee(c engine.Command) (engine.Result, bool) {
	c.By = forces.Seat{Side: p.side, Player: true}
	r, err := engine.Quietly(p.s.AsKnownTo(c.By), c, &luck.Generator{})
	return r, err == nil && !r.Doubted
}

// attempt makes an entry if foresee allows it.
func (p *player) attempt(c engine.Command) bool {
	_, ok := p.foresee(c)
	return ok && p.enter(c)
}

func (p *player) able(verb rulebook.Verb, u *forces.Unit) bool {
	procedure := p.s.Book.Procedure(verb)
	return procedure != nil && engine.Unable(p.s, procedure, u, forces.Seat{Side: p.side, Player: true}) == nil
}

func order(verb rulebook.Verb, ids ...forces.UnitID) engine.Command {
	return engine.Command{Verb: verb, Units: ids}
}
