package engine

import (
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/lists"
	"s7tui/internal/engine/luck"
	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// Roll throws dice for a purpose, using the players' own first. It returns the faces and their value.
func (d *Draft) Roll(t luck.Throw, purpose string) ([]int, int) {
	faces := slices.Repeat([]int{1}, t.Count)
	total, totalled := d.typed.TakeTotal()
	switch typed := d.typed.Dice; {
	case totalled && !t.Added():
		d.Reject("the dice for %s are not added up: give each one, as in roll=3,5", purpose)
	case totalled && t.Making(total) == nil:
		d.Reject("%s cannot total %d, only %d to %d", t.Dice, total, t.Count, t.Count*t.Sides)
	case totalled:
		faces = t.Making(total)
		d.totalled = append(d.totalled, faces)
	case len(typed) >= t.Count:
		faces = d.typed.TakeDice(t.Count)
		for i, face := range faces {
			if face == 0 && t.Sides == 10 { // as it is marked on most of them
				faces[i] = 10
			} else if face < 1 || face > t.Sides {
				d.Reject("a d%d cannot roll %d", t.Sides, face)
			}
		}
	case len(typed) > 0 && !d.replaying:
		d.Reject("too few dice: %s takes %s", purpose, t.Dice)
	case d.chance == nil:
		d.fail(&luck.MissingLuck{Dice: t.Dice, For: purpose, Added: t.Added()})
	case d.err == nil:
		faces = d.chance.Roll(t)
	}
	d.result.Luck.Dice = append(d.result.Luck.Dice, faces...)
	return faces, t.Value(faces)
}

// TurnUp throws dice that have faces of their own, or draws one of some cards.
// The players' own come first, and may be any of wanted.Faces. The program's come from among.
func (d *Draft) TurnUp(wanted luck.MissingLuck, among []rulebook.Face) []rulebook.Face {
	count := max(wanted.Dice.Count, 1)
	shown := slices.Repeat(among[:1], count)
	_, numbered := among[0].Number()
	numbered = numbered && wanted.Dice.Count > 0
	switch typed := d.typed.Take(count, numbered); {
	case len(typed) == count:
		for i, face := range typed {
			if !slices.Contains(wanted.Faces, face) {
				d.Reject("%q will not do for %s: it must be %s", face, wanted.For, wording.Or(wanted.Faces))
				break
			}
			shown[i] = face
		}
	case len(typed) > 0 && !d.replaying:
		d.Reject("too few dice: %s takes %d", wanted.For, count)
	case d.chance == nil:
		d.fail(&wanted)
	case d.err == nil:
		for i := range shown {
			shown[i] = among[d.chance.Roll(luck.Throw{Dice: rulebook.Dice{Count: 1, Sides: len(among)}})[0]-1]
		}
	}
	d.result.Luck.Add(shown, numbered)
	return shown
}

// Rolled reports whether the entry has used any dice or cards.
func (d *Draft) Rolled() bool { return !d.result.Luck.Empty() }

// DiceTyped reports whether the players have given dice that the entry has yet to use.
func (d *Draft) DiceTyped() bool { return len(d.typed.Dice)+len(d.typed.Totals) > 0 }

// Draw turns a card for a purpose and returns it with the number that the rule reads from it. A number typed
// with value= stands for both. With no table of numbers, the rank is read.
func (d *Draft) Draw(numbers []int, purpose string) (luck.Card, int) {
	card := luck.Card{Rank: 1}
	switch {
	case len(d.typed.Values) > 0:
		value := d.typed.Values[0]
		d.typed.Values = d.typed.Values[1:]
		d.result.Luck.Values = append(d.result.Luck.Values, value)
		return luck.Card{}, value
	case len(d.typed.Cards) > 0:
		card, d.typed.Cards = d.typed.Cards[0], d.typed.Cards[1:]
		card = d.takeFromDeck(card)
	case d.chance == nil:
		d.fail(&luck.MissingLuck{For: purpose})
	case d.err == nil:
		card = d.Deal(luck.Discarded)
	}
	d.result.Luck.Cards = append(d.result.Luck.Cards, card)
	if numbers == nil {
		return card, int(card.Rank)
	}
	return card, numbers[card.Rank-1]
}

// takeFromDeck follows a typed card in the program's own pack, where it keeps one and the card is there.
func (d *Draft) takeFromDeck(typed luck.Card) luck.Card {
	if typed.Suit != 0 && slices.Contains(d.result.Luck.Cards, typed) && !d.replaying {
		d.Reject("a pack has only one %s", typed)
	}
	if d.Dice == forces.TableDice || d.replaying {
		return typed
	}
	if card, ok := lists.First(d.Pack.At(luck.InDeck), typed.Fits); ok {
		d.MoveCards(luck.Discarded, card)
	} else if typed.Suit != 0 && slices.Contains(d.Pack.At(luck.Discarded), typed) {
		d.Warn("%s is already in the program's discard pile.", typed)
	}
	return typed
}

// Deal moves a card from the program's deck to a place, shuffling the discards in if the deck has run out.
func (d *Draft) Deal(to luck.Place) luck.Card {
	deck := d.Pack.At(luck.InDeck)
	if len(deck) == 0 {
		deck = d.Pack.At(luck.Discarded)
		d.MoveCards(luck.InDeck, deck...)
	}
	if len(deck) == 0 || d.chance == nil {
		d.Reject("there is no card to draw")
		return luck.Card{Rank: 1}
	}
	card := d.chance.Pick(deck)
	d.MoveCards(to, card)
	return card
}

// Waive excuses dice that the players threw together but that the rule, as it turned out, does not read.
func (d *Draft) Waive(dice rulebook.Dice) {
	if left := d.typed; len(left.Dice) == dice.Count && len(left.Totals) == 0 || len(left.Dice) == 0 && len(left.Totals) == 1 && left.Totals[0].Sum <= dice.Count*dice.Sides {
		d.Roll(luck.Throw{Dice: dice}, "nothing")
	}
}
