// Package bertonian holds the procedures of Bertonian Battles, in which cards decide everything.
// Its rules are not numbered, so comments and citations use their headings.
package bertonian

import (
	"s7tui/internal/engine"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
)

const optionEqualPasses rulebook.OptionID = "equal_passes"

const (
	numberHand         rulebook.NumberID = "hand"
	numberHandTurns    rulebook.NumberID = "hand-turns"
	numberFreeTurn     rulebook.NumberID = "free-turn"
	numberArc          rulebook.NumberID = "arc"
	numberAssaultRange rulebook.NumberID = "assault-range"
	numberRecoil       rulebook.NumberID = "recoil"
)

const tableCohesion rulebook.TableID = "cohesion"

// What is true of a unit that tests after an assault.
const (
	factAgainstHorse  rulebook.Fact = "against-horse"
	factAgainstSquare rulebook.Fact = "against-square"
)

// What the procedures remember about a unit, each for one go.
const (
	markActivated engine.Mark = "activated" // it has used up one of the card's activations
	markActed     engine.Mark = "acted"     // and has moved, changed formation or tried to rally with it
)

var fromHand = engine.HandPlay{Bid: "bid", First: "first", Activate: "activate"}

// Book is the game that a rule set gets with procedures = "bertonian".
func Book() *engine.Book {
	b := generic.Base(move(), fire(), assault(), cross(), morale(), rally())
	b.Add(formations()...)
	b.Add(generic.Reform(act), bid(), tieBreak(), first(), activate(), done())

	b.CardNumber = func(r *rulebook.Rules, c luck.Card) int { return r.Deck.Activation[c.Rank-1] }
	b.Deck, b.Hand = true, &fromHand
	b.Duties = append(b.Duties, initiativeDuty)
	b.Facts = append(b.Facts, factAgainstHorse, factAgainstSquare)
	b.Numbers = append(b.Numbers, numberHand, numberHandTurns, numberFreeTurn, numberArc, numberAssaultRange, numberRecoil)
	generic.AddRepeat(b)
	b.BeginTurn, b.LeavePhase, b.EndTurn, b.Steps = beginTurn, leavePhase, generic.EndTurn, steps
	b.Card = func(d *engine.Draft, u *engine.Unit) []engine.Field {
		return generic.Fields(d, u, moraleField, cohesionField, moveField, generic.RangeField)
	}
	return b
}

func beginTurn(d *engine.Draft) {
	last := d.Initiative.Chooser
	if last == "" {
		last = d.Initiative.Last
	}
	d.SetInitiative(engine.Initiative{Last: last})
	dealHands(d)
}

func leavePhase(d *engine.Draft, p *rulebook.Phase) {
	withdrawBids(d)
	switch {
	case p.Active == "":
		assumeOrder(d)
	case !cardShown(d.State):
		d.Warn("The %s go ended with no activation card shown.", d.Active())
	}
}

func steps(s *engine.State) []engine.Step {
	if side := s.Active(); side != "" {
		return activationSteps(s, side)
	}
	return initiativeSteps(s)
}
