package bertonian

import (
	"cmp"
	"fmt"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/engine/speech"
	"s7tui/internal/rulebook"
)

// factFaceDown marks an owed initiative whose bids have yet to be shown.
const factFaceDown rulebook.Fact = "face-down"

const oweInitiative rulebook.Duty = "initiative"

var initiativeDuty = &engine.DutyKind{ID: oweInitiative, Verb: "initiative", Text: "the initiative must be settled"}

var argCard = engine.Arg{Name: "card", Kind: engine.KindCard, Help: "a card from the hand"}

func bid() *engine.Procedure {
	return &engine.Procedure{
		Verb: VerbBid, Summary: "Commit a card, unseen, for the initiative", Args: []engine.Arg{generic.ArgSide, argCard},
		Secrecy: engine.InHand,
		Do: func(d *engine.Draft, c engine.Command) {
			i, army := initiative(d.State), d.ArmyIndex(c.Side)
			if bothBid(i) {
				d.Forbid(generic.Published("Initiative a"), "this turn's bids have been shown already")
				d.Settle(oweInitiative, 0)
				i.Bids, i.Chooser = [2]luck.Card{}, ""
			}
			if earlier := i.Bids[army]; earlier.Rank != 0 {
				d.Warn("This replaces the earlier %s bid.", c.Side)
				for _, card := range d.Pack.At(luck.Committed) {
					d.MoveCards(d.HandOf(c.Side), card)
				}
			}
			i.Bids[army] = play(d, c.Side, c.Card, luck.Committed)
			setInitiative(d, i)
			d.Seal(c.Side, fmt.Sprintf("The %s side commits a card, face down.", c.Side),
				"The %s side commits %s, face down.", c.Side, i.Bids[army])
			switch {
			case !bothBid(i):
			case tracked(d.State):
				// A preview stops at a follow-up, so the second bidder cannot peek at the first card.
				d.FollowUp(engine.Owed{Duty: oweInitiative, Facts: []rulebook.Fact{factFaceDown}})
			default:
				showBids(d)
			}
		},
	}
}

// showBids gives the choice to the higher card. Initiative a and b.
func showBids(d *engine.Draft) {
	bids := initiative(d.State).Bids
	d.MoveCards(luck.Discarded, d.Pack.At(luck.Committed)...)
	d.Say("The bids are shown: %s %s, %s %s.", d.Armies[0].Side, bids[0], d.Armies[1].Side, bids[1])
	switch last := initiative(d.State).Last; {
	case bids[0].Rank != bids[1].Rank:
		award(d, higher(d, int(bids[0].Rank), int(bids[1].Rank)))
	case last != "":
		d.Say("It is a tie, and the %s side had the initiative last time.", last)
		award(d, d.Enemy(last))
	default:
		d.Say("It is a tie, so each side draws a card.")
		d.FollowUp(engine.Owed{Duty: oweInitiative})
	}
}

// higher is the side with the higher of two numbers, given in army order.
func higher(d *engine.Draft, a, b int) forces.Side {
	if a > b {
		return d.Armies[0].Side
	}
	return d.Armies[1].Side
}

func award(d *engine.Draft, side forces.Side) {
	i := initiative(d.State)
	i.Chooser = side
	setInitiative(d, i)
	d.Say("The %s side chooses who goes first.", side)
}

// tieBreak draws for a tie that no earlier turn can settle. Initiative b.
func tieBreak() *engine.Procedure {
	return &engine.Procedure{
		Verb: initiativeDuty.Verb, Summary: "Draw a card each to break a first tie for the initiative",
		Do: func(d *engine.Draft, _ engine.Command) {
			o, owed := d.Settle(oweInitiative, 0)
			if !owed {
				d.Reject("there is no tie to break: each side bids a card for the initiative")
				return
			}
			if slices.Contains(o.Facts, factFaceDown) {
				showBids(d)
				return
			}
			var ranks [2]int
			var drawn [2]string
			for i := range ranks {
				card, rank := draw(d, nil, fmt.Sprintf("the %s side", d.Armies[i].Side))
				ranks[i], drawn[i] = rank, fmt.Sprintf("%s %s", d.Armies[i].Side, face(card, rank))
			}
			d.Say("They draw: %s, %s.", drawn[0], drawn[1])
			if ranks[0] == ranks[1] {
				d.FollowUp(engine.Owed{Duty: oweInitiative})
				return
			}
			award(d, higher(d, ranks[0], ranks[1]))
		},
	}
}

func first() *engine.Procedure {
	return &engine.Procedure{
		Verb: VerbFirst, Summary: "Choose which side goes first", Args: []engine.Arg{generic.ArgSide},
		Owner: func(s *engine.State) forces.Side { return initiative(s).Chooser },
		Do: func(d *engine.Draft, c engine.Command) {
			withdrawBids(d)
			i := initiative(d.State)
			if i.Chooser == "" {
				d.Foul("No side had won the initiative, so it counts as the %s side's.", c.Side)
				d.Settle(oweInitiative, 0)
				i.Chooser = c.Side
			}
			setInitiative(d, i)
			d.SetFirst(c.Side)
			d.Say("The %s side goes first.", c.Side)
			if d.Active() == "" {
				generic.Advance(d, false)
			}
		},
	}
}

// withdrawBids discards a bid that was never answered.
func withdrawBids(d *engine.Draft) {
	if i := initiative(d.State); !bothBid(i) && i.Bids != [2]luck.Card{} {
		d.MoveCards(luck.Discarded, d.Pack.At(luck.Committed)...)
		i.Bids = [2]luck.Card{}
		setInitiative(d, i)
	}
}

// assumeOrder settles who goes first when play moves on without a choice.
func assumeOrder(d *engine.Draft) {
	if d.First == "" {
		d.SetFirst(cmp.Or(initiative(d.State).Chooser, d.Armies[0].Side))
		d.Warn("Nobody chose the order of play, so the %s side goes first.", d.First)
	}
}

func initiativeSteps(s *engine.State) (steps []engine.Step) {
	i := initiative(s)
	if i.Chooser != "" {
		return []engine.Step{{Text: fmt.Sprintf("%s: choose who is first", i.Chooser), Verb: VerbFirst, Line: string(VerbFirst), Side: i.Chooser}}
	}
	if bothBid(i) {
		return nil
	}
	for n, army := range s.Armies[:min(len(s.Armies), len(i.Bids))] {
		step := engine.Step{Side: army.Side}
		switch {
		case i.Bids[n].Rank != 0:
			step.Text = fmt.Sprintf("%s: card face down", army.Side)
		case canPlay(s, army.Side):
			step.Text, step.Verb = fmt.Sprintf("%s: bid a card", army.Side), VerbBid
			step.Line = string(VerbBid) + " " + speech.Typed(army.Side)
		default:
			step.Text = fmt.Sprintf("%s: no card to bid", army.Side)
		}
		steps = append(steps, step)
	}
	return steps
}
