// Package solo is the solo opponent. It commands as a general would, from what its own side knows and from the
// player's answers about the table. All that it decides is made as ordinary entries, and all that it remembers is state.
package solo

import (
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
	"s7tui/internal/wording"
)

// Verb is the entry that has the opponent make its move.
const Verb rulebook.Verb = "solo"

const (
	verbAnswer rulebook.Verb = "answer"

	noPlan engine.Word = "off"
)

// Join adds the opponent to a game's procedures. tables is called for each of its moves.
func Join(b *engine.Book, tables func() (*Tables, error)) *engine.Book {
	steps, card := b.Steps, b.Card
	if steps == nil {
		steps = func(*engine.State) []engine.Step { return nil }
	}
	o := opponent{b, steps}
	b.Add(&engine.Procedure{
		Verb: Verb, Summary: "Have the solo opponent make its move",
		Do: func(d *engine.Draft, _ engine.Command) { o.play(d, tables) },
	}, answer(), handOver())
	for _, verb := range []rulebook.Verb{"next", "done"} {
		if p := b.Procedure(verb); p != nil {
			p.Do = o.reminding(p.Do)
		}
	}
	for _, verb := range []rulebook.Verb{generic.VerbMove, generic.VerbCharge} {
		if p := b.Procedure(verb); p != nil {
			p.Do = noting(p.Do)
		}
	}
	b.Solo, b.Steps, b.Errands = o.next, o.checklist, o.errands
	b.Card = func(d *engine.Draft, u *engine.Unit) []engine.Field {
		return append(taskField(d.State, u), card(d, u)...)
	}
	return b
}

// reminding warns a player who ends a phase before the opponent has had its say.
func (o opponent) reminding(end func(*engine.Draft, engine.Command)) func(*engine.Draft, engine.Command) {
	return func(d *engine.Draft, c engine.Command) {
		if m, ok := o.pending(d.State); ok {
			d.Warn("The %s side had yet to decide: %s. Undo, and enter solo.", m.side, m.about)
		}
		end(d, c)
	}
}

// plays reports whether the opponent commands either side.
func plays(s *engine.State) bool {
	return slices.ContainsFunc(s.Armies, func(a engine.Army) bool { return a.Plan != "" })
}

type opponent struct {
	book  *engine.Book
	steps func(*engine.State) []engine.Step // the game's own
}

// move is the next thing for the opponent to do.
type move struct {
	side   engine.Side
	about  string
	orders bool // it begins by deciding the turn's intentions
	waits  bool // it is not offered until the player has moved
	make   func(*general)
}

// general is the opponent while it makes one move for one side.
type general struct {
	*Tables
	d    *engine.Draft
	side engine.Side
}

// known is the game as the side knows it. Whatever is weighed is read from here.
func (g *general) known() *engine.State {
	return g.d.AsKnownTo(engine.Seat{Side: g.side, Player: true})
}

func (g *general) plan() engine.Plan { return g.d.Armies[g.d.ArmyIndex(g.side)].Plan }

func (o opponent) play(d *engine.Draft, tables func() (*Tables, error)) {
	m, ok := o.pending(d.State)
	switch {
	case !plays(d.State):
		d.Reject("the solo opponent has no side: hand it one with opponent SIDE PLAN")
		return
	case !ok:
		d.Reject("the solo opponent has nothing to decide just now; what comes next is: %s", view.New(d.State, d.By).Next().Text)
		return
	}
	t, err := tables()
	if err != nil {
		d.Reject("%v", err)
		return
	}
	g := &general{t, d, m.side}
	if m.orders {
		g.giveOrders()
	}
	if m.make != nil {
		m.make(g)
	}
}

func (o opponent) next(s *engine.State) (engine.Step, bool) {
	m, ok := o.pending(s)
	if !ok || m.waits {
		return engine.Step{}, false
	}
	if m.orders {
		for _, c := range commands(s, m.side) {
			if c.inSight() && c.needsAnswer(s) {
				return c.question(s), true
			}
		}
	}
	return engine.StepTo(fmt.Sprintf("The %s side decides: %s", m.side, m.about), Verb), true
}

func (o opponent) pending(s *engine.State) (move, bool) {
	if !plays(s) {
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
		if army.Plan == "" {
			continue
		}
		if m := o.turnOf(s, army.Side); m.orders || m.make != nil {
			return m, true
		}
	}
	return move{}, false
}

// turnOf is what the phase asks of one side, which may be nothing.
func (o opponent) turnOf(s *engine.State, side engine.Side) move {
	asked := func(side engine.Side, verb rulebook.Verb) bool {
		return slices.ContainsFunc(o.steps(s), func(step engine.Step) bool { return step.Side == side && step.Verb == verb })
	}
	enemy, active, cards := s.Enemy(side), s.Active(), o.book.Hand != nil
	inTurns := slices.ContainsFunc(s.Rules.Phases, func(p *rulebook.Phase) bool { return p.Active != "" })
	m := move{side: side}
	// With cards its units fire in the enemy's go, so they need their orders by then.
	if !inTurns || active == side || cards && active != "" {
		m.orders = slices.ContainsFunc(commands(s, side), func(c command) bool { return c.Turn != s.Turn })
	}
	switch {
	case cards && asked(side, o.book.Hand.Bid):
		// The player may see its card, as referee or in turning it up, so he is asked for his own first.
		m.about, m.make, m.waits = "their bid", (*general).bid, !s.Automated(enemy) && asked(enemy, o.book.Hand.Bid)
	case cards && asked(side, o.book.Hand.First):
		m.about, m.make = "who is first", (*general).chooseFirst
	case cards && asked(side, o.book.Hand.Activate):
		m.about, m.make = "what to activate", (*general).activate
	case !cards && (!inTurns || active == side) && slices.Contains(s.Rules.Phase(s.Phase).Verbs, generic.VerbForm) &&
		(m.orders || s.Memo(side, 0).Acted != s.Step && mustForm(s, side)):
		m.about, m.make = "their formations", (*general).formUp
	}
	if m.orders {
		m.about = "this turn's orders"
	}
	return m
}

// checklist is the game's own steps less those that the opponent takes, and then its intentions.
func (o opponent) checklist(s *engine.State) []engine.Step {
	steps := o.steps(s)
	for i, step := range steps {
		if !s.Automated(step.Side) {
			continue
		}
		steps[i].Side = ""
		if h := o.book.Hand; h != nil && slices.Contains([]rulebook.Verb{h.Bid, h.First, h.Activate}, step.Verb) {
			steps[i].Verb, steps[i].Line = "", ""
		}
	}
	for _, army := range s.Armies {
		if army.Plan == "" {
			continue
		}
		for _, c := range commands(s, army.Side) {
			if c.Turn == s.Turn && c.inSight() {
				steps = append(steps, engine.Step{Text: fmt.Sprintf("%s: %s", c.name, c.Intent)})
			}
		}
	}
	return steps
}

func taskField(s *engine.State, u *engine.Unit) []engine.Field {
	if t, ok := s.TaskOf(u); ok {
		return []engine.Field{{Label: "Task", Text: t.String(), Public: true}}
	}
	return nil
}

func handOver() *engine.Procedure {
	plans := append(wording.Strings(engine.Plans), string(noPlan))
	return &engine.Procedure{
		Verb: "opponent", Summary: "Hand a side to the solo opponent, or take it back", Ruling: true,
		Args: []engine.Arg{generic.ArgSide, {Name: "plan", Kind: engine.KindWord, Help: "its battle plan, or off", Choices: engine.Fixed(plans...)}},
		Do: func(d *engine.Draft, c engine.Command) {
			army := d.Armies[d.ArmyIndex(c.Side)]
			if army.Plan = engine.Plan(c.Word); c.Word == noPlan {
				army.Plan = ""
				d.Say("A player commands the %s side.", c.Side)
			} else {
				d.Say("The solo opponent commands the %s side, with a plan to %s.", c.Side, army.Plan)
			}
			d.SetArmy(army)
		},
	}
}
