package solo

import (
	"cmp"
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

// hand is the side's own cards, lowest first. With the players' own pack there are none.
func (g *general) hand() []luck.Card {
	cards := g.d.Pack.At(g.d.HandOf(g.side))
	slices.SortStableFunc(cards, func(a, b luck.Card) int { return cmp.Compare(a.Rank, b.Rank) })
	return cards
}

// engaged reports whether any command is at close quarters, where going first matters.
func (g *general) engaged() bool {
	s := g.known()
	return slices.ContainsFunc(commands(s, g.side), func(c command) bool { return c.guess(s).Gap == closeBy })
}

// bid throws away its lowest card until it is engaged, and then spends its second best: the best is for activating.
func (g *general) bid() {
	c := engine.Command{Verb: g.cards.Bid, Side: g.side}
	switch hand := g.hand(); {
	case g.d.Dice == forces.TableDice:
		c.Card, _ = g.d.Draw(nil, fmt.Sprintf("the %s bid", g.side))
		if c.Card.Rank == 0 {
			g.d.Reject("a bid needs the card itself, as in card=7h")
		}
	case g.engaged():
		c.Card = hand[max(0, len(hand)-2)]
	default:
		c.Card = hand[0]
	}
	g.d.Run(c)
}

// chooseFirst strikes first at close quarters, and otherwise waits to see what the enemy does.
func (g *general) chooseFirst() {
	side := g.side
	if !g.engaged() {
		side = g.d.Enemy(side)
	}
	g.d.Run(engine.Command{Verb: g.cards.First, Side: side})
}

// activate shows the lowest card that covers the units with something to do, or else its best, and names them.
func (g *general) activate() {
	d := g.d
	wanted := g.urgent(g.known())
	c := engine.Command{Verb: g.cards.Activate}
	for _, card := range g.hand() {
		if c.Card.Rank == 0 || d.Book.CardNumber(d.Rules, c.Card) < min(len(wanted), d.Book.CardNumber(d.Rules, card)) {
			c.Card = card
		}
	}
	d.Run(c)
	if d.Refused() {
		return
	}
	var moving Memo
	for _, t := range wanted[:min(len(wanted), g.cards.Left(d.State))] {
		switch {
		case d.Unit(t.Unit).Morale != rulebook.Steady:
			g.attempt(engine.Command{Verb: generic.VerbRally, Units: []forces.UnitID{t.Unit}})
		case reshapes(d.State, t):
			g.reshape(t)
		default:
			t.Fire = ""
			moving.Tasks = append(moving.Tasks, t)
		}
	}
	for _, line := range moving.briefs(func(forces.UnitID) bool { return true }) {
		d.Say("Activate %s.", line)
	}
	if len(wanted) == 0 {
		d.Say("No unit needs it.")
	}
}

// urgent lists the tasks that need an activation, the most pressing first. Those that moved last wait their turn.
func (g *general) urgent(s *engine.State) []Task {
	const idle = 5
	rank := func(t Task) int {
		switch u := s.Unit(t.Unit); {
		case u.Concealed():
		case t.Charge && u.Morale == rulebook.Steady, t.Form == rulebook.Square:
			return 0
		case u.Morale != rulebook.Steady:
			return 1
		case reshapes(s, t):
			return 2
		case t.Moves && s.Arm(u) != rulebook.Cavalry:
			return 3
		case t.Moves:
			return 4
		}
		return idle
	}
	tasks := slices.DeleteFunc(tasksOf(s, g.side), func(t Task) bool { return rank(t) == idle })
	moved := func(t Task) int { return s.Unit(t.Unit).Stamp(generic.MarkMoved).Turn }
	slices.SortStableFunc(tasks, func(a, b Task) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(moved(a), moved(b)))
	})
	return tasks
}
