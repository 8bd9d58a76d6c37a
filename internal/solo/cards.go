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

// markPicked says that a unit has been named for activation. The player need not enter its move, so nothing else would.
const markPicked forces.Mark = "picked"

// hand is the side's own cards, lowest first. With the players' own pack there are none.
func (g *general) hand() []luck.Card {
	cards := g.d.Pack.At(g.d.HandOf(g.side))
	slices.SortStableFunc(cards, func(a, b luck.Card) int { return cmp.Compare(a.Rank, b.Rank) })
	return cards
}

// engaged reports whether any command is at close quarters, where going first matters.
func (g *general) engaged() bool {
	s := g.known()
	seen := enemiesOf(s, g.side)
	return slices.ContainsFunc(commands(s, g.side), func(c command) bool { return c.guess(seen).Gap == closeBy })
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
	s := g.known().Clone()
	for _, t := range wanted[:min(len(wanted), g.cards.Left(d.State))] {
		d.Mark(t.Unit, markPicked, 1)
		switch {
		case d.Unit(t.Unit).Morale != rulebook.Steady:
			g.attempt(s, engine.Command{Verb: generic.VerbRally, Units: []forces.UnitID{t.Unit}})
		case reshapes(d.State, t):
			g.reshape(s, t)
		default:
			t.Fire = ""
			moving.Tasks = append(moving.Tasks, t)
		}
	}
	slices.SortFunc(moving.Tasks, func(a, b Task) int { return cmp.Compare(a.Unit, b.Unit) })
	for _, line := range moving.briefs(func(forces.UnitID) bool { return true }) {
		d.Say("Activate %s.", line)
	}
	if len(wanted) == 0 {
		d.Say("No unit needs it.")
	}
}

// urgent lists the tasks that need an activation, the most pressing first. Assaults, squares and rallies cannot
// wait. For the rest the commands take turns, and so do the units of each.
func (g *general) urgent(s *engine.State) []Task {
	const canWait, idle = 2, 5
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
	last := func(u *forces.Unit) int { return max(u.Stamp(markPicked).Turn, u.Stamp(generic.MarkMoved).Turn) }
	served := map[forces.BrigadeID]int{}
	for u := range s.Units() {
		if u.Side == g.side {
			served[u.Brigade] = max(served[u.Brigade], last(u))
		}
	}
	slices.SortStableFunc(tasks, func(a, b Task) int {
		first, second := s.Unit(a.Unit), s.Unit(b.Unit)
		return cmp.Or(cmp.Compare(min(rank(a), canWait), min(rank(b), canWait)), cmp.Compare(served[first.Brigade], served[second.Brigade]),
			cmp.Compare(last(first), last(second)), cmp.Compare(rank(a), rank(b)))
	})
	return tasks
}
