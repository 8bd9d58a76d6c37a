// Package bertonian holds the procedures of Bertonian Battles, in which cards decide everything.
// Its rules are not numbered, so comments and citations use their headings.
package bertonian

import (
	"cmp"

	"s7tui/internal/engine"
	"s7tui/internal/engine/base"
	"s7tui/internal/engine/called"
	"s7tui/internal/engine/cardlines"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/fuller"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/parts"
	"s7tui/internal/engine/repeat"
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
	markActivated forces.Mark = "activated" // it has used up one of the card's activations
	markActed     forces.Mark = "acted"     // and has moved, changed formation or tried to rally with it
)

// The entries that play a hand.
const (
	VerbBid      rulebook.Verb = "bid"
	VerbFirst    rulebook.Verb = "first"
	VerbActivate rulebook.Verb = "activate"
	VerbDone     rulebook.Verb = "done"
)

// Book is the game that a rule set gets with procedures = "bertonian".
func Book() *engine.Book {
	fighting := &engine.Book{
		Procedures:   []*engine.Procedure{move(), fire(), assault(), cross(), morale(), rally()},
		Replacements: append(formations(), generic.Reform(act)),
		Needs: engine.Needs{
			Deck: []string{deckPlain, deckCircled}, Facts: []rulebook.Fact{factAgainstHorse, factAgainstSquare},
			OptionalTables: map[rulebook.TableID][]rulebook.Outcome{
				generic.TableFire: nil, generic.TableArtillery: nil, generic.TableMelee: nil, generic.TableMorale: nil,
				generic.TableRally: nil, generic.TableMove: nil, tableCohesion: nil,
			},
		},
	}
	hands := &engine.Book{
		Procedures: []*engine.Procedure{bid(), tieBreak(), first(), activate(), done()},
		Duties:     []*engine.DutyKind{initiativeDuty},
		Memories:   []engine.AnyMemory{Bidding, Activating},
		Needs: engine.Needs{
			Deck:    []string{deckActivation},
			Numbers: []rulebook.NumberID{numberHand, numberHandTurns, numberFreeTurn, numberArc, numberAssaultRange, numberRecoil},
		},
		Additions: []engine.Addition{{Verbs: []rulebook.Verb{generic.VerbMelee, generic.VerbRally}, Before: engine.Each(engageIfCalled)}},
		Activities: []engine.Activity{{
			Verb: VerbActivate, Words: "be activated", Alone: true,
			Done: func(s *engine.State, u *forces.Unit) bool { return s.ThisPhase(u, markActivated) != 0 },
			Able: func(*engine.State, *forces.Unit) bool { return true },
		}},
		BeginTurn: beginTurn, LeavePhase: leavePhase, Steps: steps, Conceal: concealBid, Invent: inventBid,
		CardNumber: func(r *rulebook.Rules, c luck.Card) int { return r.Deck.Numbers.Get(deckActivation)[c.Rank-1] },
	}
	return parts.Compose(
		fighting, base.Book(), hands, repeat.Bombardment(), generic.Recovery(),
		cardlines.Of(moraleField, cohesionField, moveField, cardlines.Range), called.Results(nil), fuller.Trophies(),
	)
}

func beginTurn(d *engine.Draft) {
	last := initiative(d.State)
	setInitiative(d, Initiative{Last: cmp.Or(last.Chooser, last.Last)})
	d.SetFirst("")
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
