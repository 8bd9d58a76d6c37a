package luck

import (
	"fmt"
	"strconv"
	"strings"
)

// Ranks is the number of ranks in an ordinary pack.
const Ranks = 13

const suits = "shdc"

// Card is a playing card. Suit is 1 to 4, or 0 where only the rank was given. The zero Card is no card.
type Card struct{ Rank, Suit int8 }

var faces = map[int8]string{1: "A", 11: "J", 12: "Q", 13: "K"}

// ParseCard reads "7h", "Q", "10♠" or "12".
func ParseCard(text string) (Card, error) {
	var c Card
	rank := strings.NewReplacer("♠", "s", "♥", "h", "♦", "d", "♣", "c").Replace(strings.ToLower(text))
	if n := len(rank); n > 1 && strings.Contains(suits, rank[n-1:]) {
		c.Suit, rank = int8(strings.Index(suits, rank[n-1:])+1), rank[:n-1]
	}
	for r := int8(1); r <= Ranks; r++ {
		if rank == strconv.Itoa(int(r)) || rank != "" && rank == strings.ToLower(faces[r]) {
			c.Rank = r
			return c, nil
		}
	}
	return Card{}, fmt.Errorf("%q is not a card: give a rank (A, 2 to 10, J, Q, K) and, if you like, a suit (s, h, d, c)", text)
}

// Face is the rank as printed on the card.
func (c Card) Face() string {
	if face, ok := faces[c.Rank]; ok {
		return face
	}
	return strconv.Itoa(int(c.Rank))
}

// Code is the card as it is typed.
func (c Card) Code() string {
	if c.Suit == 0 {
		return c.Face()
	}
	return c.Face() + suits[c.Suit-1:c.Suit]
}

func (c Card) String() string { return c.Face() + [...]string{"", "♠", "♥", "♦", "♣"}[c.Suit] }

// Red reports whether the card is a heart or a diamond.
func (c Card) Red() bool { return c.Suit == 2 || c.Suit == 3 }

// Fits reports whether other is the card that c names, a bare rank naming any suit.
func (c Card) Fits(other Card) bool {
	return c.Rank == other.Rank && (c.Suit == 0 || c.Suit == other.Suit)
}

// MarshalText implements encoding.TextMarshaler.
func (c Card) MarshalText() ([]byte, error) {
	if c.Rank == 0 {
		return nil, nil
	}
	return []byte(c.Code()), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Card) UnmarshalText(text []byte) (err error) {
	if len(text) > 0 {
		*c, err = ParseCard(string(text))
	}
	return err
}

// Place is where a card is.
type Place int8

// The shared places. Hands follow them, one for each army.
const (
	InDeck Place = iota
	Discarded
	Committed // face down, as a bid
	firstHand
)

// Pack gives each card's place. The deck has no order: a draw picks from it by chance.
type Pack [Ranks * len(suits)]Place

// At lists the cards in a place, lowest first.
func (p *Pack) At(place Place) (cards []Card) {
	for i, at := range p {
		if at == place {
			cards = append(cards, Card{int8(i/len(suits) + 1), int8(i%len(suits) + 1)})
		}
	}
	return cards
}

// Place is where a card is.
func (p *Pack) Place(c Card) Place { return p[c.index()] }

func (c Card) index() int { return int(c.Rank-1)*len(suits) + int(c.Suit-1) }

// Move puts cards in a place, and reports whether each of them had a suit.
func (p *Pack) Move(cards []Card, to Place) bool {
	for _, c := range cards {
		if c.Suit == 0 {
			return false
		}
		p[c.index()] = to
	}
	return true
}

// Hand is the place of an army's cards, by its place among the armies.
func Hand(army int) Place { return firstHand + Place(army) }
