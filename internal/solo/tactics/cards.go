package tactics

import (
	"cmp"
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/onfield"
)

// Drawer is a Table at which the players hold the pack, and turn up the opponent's cards for it.
type Drawer interface {
	Draw(purpose string) luck.Card
}

// playCards is phase for a game that is played from a hand.
func (p *player) playCards() bool {
	switch active := p.s.Active(); {
	case active == "" && p.asked(p.s, p.side, p.Cards.Bid):
		p.bid()
		return false
	case active == "":
		p.chooseFirst()
		return false
	case active != p.side:
		return p.fire()
	}
	if p.plan(); p.conceded {
		return true
	}
	p.postGenerals()
	p.setGoals()
	if p.s.Automated(p.side) && p.asked(p.s, p.side, p.Cards.Activate) {
		p.showCard()
	}
	m := mover{player: p}
	for p.Cards.Left(p.s) > 0 {
		t, gain := m.mostUrgent()
		if t == nil || gain <= 0 || !m.activate(t) {
			break
		}
		if p.interrupted() {
			return false
		}
	}
	return true
}

// hand is the side's own cards, lowest first. With the players' own pack there are none.
func (p *player) hand() []luck.Card {
	cards := p.s.Pack.At(p.s.HandOf(p.side))
	slices.SortStableFunc(cards, func(a, b luck.Card) int { return cmp.Compare(a.Rank, b.Rank) })
	return cards
}

// bid gives up its lowest card, since the rest are wanted for activating.
func (p *player) bid() {
	c := engine.Command{Verb: p.Cards.Bid, Side: p.side}
	if table, draws := p.table.(Drawer); draws && p.s.Dice == forces.TableDice {
		c.Card = table.Draw(fmt.Sprintf("the %s bid", p.side))
	} else {
		c.Card = p.hand()[0]
	}
	p.enter(c)
}

// chooseFirst strikes first at close quarters, and otherwise waits to see what the enemy does.
func (p *player) chooseFirst() {
	p.look()
	side := p.s.Enemy(p.side)
	if p.turnsLeft() > 1 && slices.ContainsFunc(p.own, func(t *troop) bool { return len(p.nearest(t.At, p.stride+p.standOff(), p.enemy(), 1, nil)) > 0 }) {
		side = p.side
	}
	p.enter(engine.Command{Verb: p.Cards.First, Side: side})
}

func (p *player) showCard() {
	c := engine.Command{Verb: p.Cards.Activate}
	if hand := p.hand(); len(hand) > 0 {
		c.Card = hand[len(hand)-1]
	}
	p.enter(c)
}

// mostUrgent is the unit that an activation would do most for.
func (m *mover) mostUrgent() (best *troop, most float64) {
	for _, t := range m.own {
		u, gain := m.s.Unit(t.id), 0.0
		switch {
		case !t.led || u.Piece == nil || m.Cards.Used(m.s, u) || m.lapses(t.id):
		case t.routed():
			gain = 0.6 * u.MenLeft() * min(1, float64(u.Strength())/13)
		case m.able(generic.VerbMove, u):
			_, gain = m.choose(t)
		}
		if gain > most {
			best, most = t, gain
		}
	}
	return best, most
}

func (m *mover) activate(t *troop) bool {
	left := m.Cards.Left(m.s)
	if t.routed() {
		m.enter(order(generic.VerbRally, t.id))
	} else {
		best, _ := m.choose(t)
		m.make(best)
	}
	return m.Cards.Left(m.s) < left
}

// callStop fires on a mover, unless it is coming closer and the shot is better kept.
func (p *player) callStop(o engine.Owed) {
	p.look()
	t, e := p.byID[o.Unit], p.byID[o.Other]
	if t != nil && e != nil && t.Short > 0 && e.worth > 0 {
		far := float64(e.Range(t.At))
		near := far <= t.short && far <= float64(t.CloseRange) || far <= t.short && t.CloseRange == 0 || far <= p.standOff()+p.stride/4
		if near && p.bestTarget(t) == e {
			if p.shoot(t, e); p.s.ThisPhase(p.s.Unit(t.id), generic.MarkFired) != 0 {
				return
			}
		}
	}
	p.enter(order(onfield.VerbPass, o.Unit))
}
