package bertonian

import (
	"slices"
	"strconv"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/luck"
	"s7tui/internal/wording"
)

// The numbers on each card, as the rule set's [deck] names them.
const (
	deckActivation = "activation"
	deckPlain      = "plain"
	deckCircled    = "circled"
)

// tracked reports whether the program keeps the pack and the hands.
func tracked(s *engine.State) bool { return s.Dice != forces.TableDice }

func hand(s *engine.State, side forces.Side) []luck.Card { return s.Pack.At(s.HandOf(side)) }

// canPlay reports whether a side has a card to bid or show.
func canPlay(s *engine.State, side forces.Side) bool { return !tracked(s) || len(hand(s, side)) > 0 }

// dealHands replaces both hands when their time is up. Draw.
func dealHands(d *engine.Draft) {
	if (d.Turn-1)%max(1, d.Rules.Number(numberHandTurns).Int()) != 0 {
		return
	}
	size := d.Rules.Number(numberHand).Int()
	if !tracked(d.State) {
		d.Say("Deal each side a new hand of %s.", wording.Plural(size, "card"))
		return
	}
	for _, army := range d.Armies {
		d.MoveCards(luck.Discarded, hand(d.State, army.Side)...)
	}
	for _, army := range d.Armies {
		for i := 0; i < size && !d.Refused(); i++ {
			d.Deal(d.HandOf(army.Side))
		}
	}
	d.Say("Each side is dealt a new hand of %s.", wording.Plural(size, "card"))
}

// play moves the card named from a side's hand to a place. The refusal lists no cards, since anyone may read it.
func play(d *engine.Draft, side forces.Side, named luck.Card, to luck.Place) luck.Card {
	if !tracked(d.State) {
		return named
	}
	held := hand(d.State, side)
	i := slices.IndexFunc(held, named.Fits)
	if i < 0 {
		d.Forbid(generic.Published("Draw"), "that card is not in the %s hand", side)
		return named
	}
	d.MoveCards(to, held[i])
	return held[i]
}

// draw turns a card off the deck and reads one of its numbers, or with none its rank.
func draw(d *engine.Draft, numbers []int, purpose string) (luck.Card, int) {
	exhausted := func() bool { return !slices.Contains(d.Pack[:], luck.InDeck) }
	was := exhausted()
	card, number := d.Draw(numbers, purpose)
	if was && !exhausted() {
		d.Say("The discards are shuffled into a new deck.")
	}
	return card, number
}

// face words a drawn card, or the number read off a home-made one.
func face(card luck.Card, number int) string {
	if card.Rank == 0 {
		return strconv.Itoa(number)
	}
	return card.String()
}
