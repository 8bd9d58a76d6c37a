// Package solo is the solo opponent. It commands as a general would, from what its own side knows and from the
// player's answers about the table. All that it decides is made as ordinary entries, and all that it remembers is state.
package solo

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
	"s7tui/internal/solo/tactics"
	"s7tui/internal/view"
	"s7tui/internal/wording"
)

// Verb is the entry that has the opponent make its move.
const Verb rulebook.Verb = "solo"

const (
	verbAnswer rulebook.Verb = "answer"

	noPlan engine.Word = "off"
)

// Cards is how a game is played from a hand.
type Cards = tactics.Cards

// Weights are the opponent's tables, or why they could not be read, which stops only the opponent's own moves.
// Whoever holds the game may change them between entries.
type Weights struct {
	*Tables
	Fault error
}

// Book is the opponent as a part of a game.
func Book(weights *Weights, game *tactics.Game) *engine.Book {
	cards := game.Cards
	game.Lean, game.Hand = leanOf, func(side forces.Side) engine.Effect { return Planned.Effect(forces.OfSide(side), OwnPlan) }
	o := opponent{weights, cards, game}
	endings := []rulebook.Verb{engine.EndPhase}
	if cards != nil {
		endings = append(endings, cards.Done)
	}
	return &engine.Book{
		Procedures: []*engine.Procedure{{Verb: Verb, Summary: "Have the solo opponent make its move", Do: o.play}, answer(), handOver()},
		Additions: []engine.Addition{
			{Verbs: endings, Before: o.remind},
			{Verbs: []rulebook.Verb{generic.VerbMove, generic.VerbCharge}, After: engine.Each(noteSent)},
		},
		Memories: append([]engine.AnyMemory{Planned, Noted}, tactics.Memories...), Conceal: concealTasks, Opponent: o,
	}
}

// remind warns a player who ends a phase before the opponent has had its say.
func (o opponent) remind(d *engine.Draft, _ engine.Command) {
	if m, ok := o.pending(d.State); ok {
		d.Warn("The %s side had yet to decide: %s. Undo, and enter solo.", m.side, m.about)
	}
}

// plays reports whether the opponent commands either side.
func plays(s *engine.State) bool {
	return slices.ContainsFunc(s.Armies, func(a forces.Army) bool { return planOf(s, a.Side) != "" })
}

// opponent implements engine.Opponent.
type opponent struct {
	weights *Weights
	cards   *Cards
	game    *tactics.Game
}

// move is the next thing for the opponent to do.
type move struct {
	side   forces.Side
	about  string
	orders bool // it begins by deciding the turn's intentions
	waits  bool // it is not offered until the player has moved
	make   func(*general)
}

// general is the opponent while it makes one move for one side.
type general struct {
	*Tables
	d     *engine.Draft
	side  forces.Side
	cards *Cards
}

// known is the game as the side knows it. Whatever is weighed is read from here.
func (g *general) known() *engine.State {
	return g.d.AsKnownTo(forces.Seat{Side: g.side, Player: true})
}

func (g *general) plan() Plan { return planOf(g.d.State, g.side) }

func (o opponent) play(d *engine.Draft, _ engine.Command) {
	if d.Field != nil {
		o.playField(d)
		return
	}
	m, ok := o.pending(d.State)
	switch {
	case !plays(d.State):
		d.Reject("the solo opponent has no side: hand it one with opponent SIDE PLAN")
		return
	case !ok:
		d.Reject("the solo opponent has nothing to decide just now; what comes next is: %s", view.New(d.State, d.By).Next().Text)
		return
	case o.weights.Fault != nil:
		d.Reject("%v", o.weights.Fault)
		return
	case o.weights.Tables == nil:
		d.Reject("the solo opponent has not been given its tables")
		return
	}
	g := &general{o.weights.Tables, d, m.side, o.cards}
	if m.orders {
		g.giveOrders()
	}
	if m.make != nil {
		m.make(g)
	}
}

func (o opponent) Next(s *engine.State) (engine.Step, bool) {
	if s.Field != nil {
		return o.nextOnField(s)
	}
	m, ok := o.pending(s)
	if !ok || m.waits {
		return engine.Step{}, false
	}
	if m.orders {
		seen := enemiesOf(s, m.side)
		for _, c := range commands(s, m.side) {
			if c.inSight() && c.needsAnswer(seen) {
				return c.question(seen), true
			}
		}
	}
	return engine.StepTo(fmt.Sprintf("The %s side decides: %s", m.side, m.about), Verb), true
}

func (o opponent) pending(s *engine.State) (move, bool) {
	if !plays(s) || s.Field != nil {
		return move{}, false
	}
	for _, owed := range s.DueNow() {
		if u := s.Unit(owed.Unit); u != nil && s.Automated(u.Side) && !s.Book.Duty(owed.Duty).ByTape {
			about := s.Describe(owed).Words
			if u.Concealed() {
				about = "something out of sight"
			}
			return move{side: u.Side, about: about, make: func(g *general) { g.settle(owed) }}, true
		}
	}
	for _, army := range s.Armies {
		if !s.Automated(army.Side) {
			continue
		}
		if m := o.turnOf(s, army.Side); m.orders || m.make != nil {
			return m, true
		}
	}
	return move{}, false
}

// turnOf is what the phase asks of one side, which may be nothing.
func (o opponent) turnOf(s *engine.State, side forces.Side) move {
	asked := func(side forces.Side, verb rulebook.Verb) bool {
		return slices.ContainsFunc(s.Steps(), func(step engine.Step) bool { return step.Side == side && step.Verb == verb })
	}
	enemy, active, cards := s.Enemy(side), s.Active(), o.cards != nil
	inTurns := slices.ContainsFunc(s.Rules.Phases, func(p *rulebook.Phase) bool { return p.Active != "" })
	m := move{side: side}
	// With cards its units fire in the enemy's go, so they need their orders by then.
	if !inTurns || active == side || cards && active != "" {
		m.orders = slices.ContainsFunc(commands(s, side), func(c command) bool { return c.Turn != s.Turn })
	}
	switch {
	case cards && asked(side, o.cards.Bid):
		// The player may see its card, as referee or in turning it up, so he is asked for his own first.
		m.about, m.make, m.waits = "their bid", (*general).bid, !s.Automated(enemy) && asked(enemy, o.cards.Bid)
	case cards && asked(side, o.cards.First):
		m.about, m.make = "who is first", (*general).chooseFirst
	case cards && asked(side, o.cards.Activate):
		m.about, m.make = "what to activate", (*general).activate
	case memoOf(s, side, 0).Offered != s.Step+1 && len(offered(s, side)) > 0:
		m.about, m.make = "what this phase offers them", (*general).takeOffers
	case !cards && (!inTurns || active == side) && slices.Contains(s.Rules.Phase(s.Phase).Verbs, generic.VerbForm) &&
		(m.orders || memoOf(s, side, 0).Acted != s.Step && mustForm(s, side)):
		m.about, m.make = "their formations", (*general).formUp
	}
	if m.orders {
		m.about = "this turn's orders"
	}
	return m
}

func handOver() *engine.Procedure {
	plans := func(s *engine.State, u *forces.Unit) []engine.Choice {
		words := wording.Strings(Plans)
		if s.Field != nil {
			words = append(words, string(OwnPlan))
		}
		return engine.Fixed(append(words, string(noPlan))...)(s, u)
	}
	return &engine.Procedure{
		Verb: "opponent", Summary: "Hand a side to the solo opponent, or take it back", Ruling: true,
		Args: []engine.Arg{generic.ArgSide, {Name: "plan", Kind: engine.KindWord, Help: "its battle plan, or off", Choices: plans}},
		Do: func(d *engine.Draft, c engine.Command) {
			plan := Plan(c.Word)
			if c.Word == noPlan {
				plan = ""
			}
			Planned.Set(d, forces.OfSide(c.Side), plan)
			d.Say("%s.", describePlan(d.State, forces.OfSide(c.Side), plan))
		},
	}
}
