// Package pool reads a handful of like dice, and gives the exact chance of each reading. It works a die at a time,
// so a pool costs its size and not the number of ways that its faces can fall.
package pool

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"
)

// The limits of a pool.
const (
	MaxTallies = 4
	maxWork    = 400_000 // additions, past which the odds would keep a typist waiting
)

// Combine is how the dice make one figure.
type Combine int

// The ways to combine them. A count of successes is a sum of ones.
const (
	Sum Combine = iota
	Best
	Worst
)

// Reading is what a rule takes from a throw, or from one die.
type Reading struct {
	Score   int
	Tallies [MaxTallies]int // dice that show the faces which the rule looks out for
}

// Side is one face of the die.
type Side struct {
	Reading
	Again bool // it is thrown again, if a reroll is left
}

// Pool is a throw before it is made.
type Pool struct {
	Dice    int
	Sides   []Side
	Combine Combine
	Rerolls int // the most dice that are thrown again, the first that call for it
}

func (p Pool) add(so Reading, die Reading, first bool) Reading {
	switch {
	case first || p.Combine == Sum:
		so.Score += die.Score
	case p.Combine == Best:
		so.Score = max(so.Score, die.Score)
	default:
		so.Score = min(so.Score, die.Score)
	}
	for i, n := range die.Tallies {
		so.Tallies[i] += n
	}
	return so
}

// Again lists which dice are thrown again, given the side that each shows.
func (p Pool) Again(shown []int) (dice []int) {
	for i, side := range shown {
		if p.Sides[side].Again && len(dice) < p.Rerolls {
			dice = append(dice, i)
		}
	}
	return dice
}

// Read reads the dice as they finally lie.
func (p Pool) Read(shown []int) (r Reading) {
	for i, side := range shown {
		r = p.add(r, p.Sides[side].Reading, i == 0)
	}
	return r
}

// Odds is every reading of a throw, each in so many of the Total ways.
type Odds struct {
	Readings []Reading
	Ways     []*big.Int
	Total    *big.Int
}

// partial is a throw of the first few dice.
type partial struct {
	Reading
	rerolled int
}

// Counter works out odds, and keeps what it has found for the next pool of the same dice. The zero value is ready.
type Counter struct {
	known []*series
	work  int
}

// share is one partial throw, and the number of ways in which it comes about.
type share struct {
	partial
	ways big.Int
}

// series is one kind of die, thrown in ever larger numbers.
type series struct {
	Pool
	limited bool
	die     [2][]share // each way that one more die can end: with no reroll to hand, and with one
	sides   *big.Int   // the ways in all, the same for both
	rows    [][]share  // by the number of dice
	index   map[partial]int
	odds    map[int]Odds
}

// Odds counts the ways, or reports that there are too many.
func (c *Counter) Odds(p Pool) (Odds, bool) {
	limited := p.Rerolls < p.Dice && p.Rerolls > 0
	i := slices.IndexFunc(c.known, func(s *series) bool {
		return s.Combine == p.Combine && s.limited == limited && (s.Rerolls == p.Rerolls || !limited && s.Rerolls*p.Rerolls > 0) && slices.Equal(s.Sides, p.Sides)
	})
	if i < 0 {
		i, c.known = len(c.known), append(c.known, newSeries(p, limited))
	}
	s := c.known[i]
	for len(s.rows) <= p.Dice {
		if c.work += len(s.rows[len(s.rows)-1]) * len(s.die[1]); c.work > maxWork {
			return Odds{}, false
		}
		s.grow()
	}
	if _, ok := s.odds[p.Dice]; !ok {
		s.odds[p.Dice] = s.collect(p.Dice)
	}
	return s.odds[p.Dice], true
}

func newSeries(p Pool, limited bool) *series {
	s := &series{Pool: p, limited: limited, rows: [][]share{{{ways: *big.NewInt(1)}}}, index: map[partial]int{}, odds: map[int]Odds{}}
	spare := 1 // the ways of a second throw, which a die that stands is counted in too
	if p.Rerolls > 0 && slices.ContainsFunc(p.Sides, func(side Side) bool { return side.Again }) {
		spare = len(p.Sides)
	}
	s.sides = big.NewInt(int64(spare * len(p.Sides)))
	for withReroll := range s.die {
		ways, again := map[partial]int{}, 0
		for _, side := range p.Sides {
			if side.Again && withReroll == 1 && p.Rerolls > 0 {
				again++
			} else {
				ways[partial{Reading: side.Reading}] += spare
			}
		}
		for _, second := range p.Sides {
			if end := (partial{second.Reading, map[bool]int{true: 1}[limited]}); again > 0 {
				ways[end] += again
			}
		}
		for end, n := range ways {
			s.die[withReroll] = append(s.die[withReroll], share{end, *big.NewInt(int64(n))})
		}
	}
	return s
}

// grow adds one die.
func (s *series) grow() {
	last, product := s.rows[len(s.rows)-1], new(big.Int)
	next := make([]share, 0, len(last)+len(s.die[1]))
	// One block of memory holds the whole row, since making its numbers one by one would take longer than the sums.
	width := len(s.rows)*s.sides.BitLen()/bits.UintSize + 2
	var block []big.Word
	clear(s.index)
	for i := range last {
		so, die := &last[i], s.die[1]
		if s.limited && so.rerolled == s.Rerolls {
			die = s.die[0]
		}
		for j := range die {
			key := partial{s.add(so.Reading, die[j].Reading, len(s.rows) == 1), so.rerolled + die[j].rerolled}
			at, met := s.index[key]
			if !met {
				if len(block) == 0 {
					block = make([]big.Word, width*cap(next))
				}
				at, next = len(next), append(next, share{partial: key})
				next[at].ways.SetBits(block[:0:width])
				s.index[key], block = at, block[width:]
			}
			next[at].ways.Add(&next[at].ways, product.Mul(&so.ways, &die[j].ways))
		}
	}
	slices.SortFunc(next, func(a, b share) int {
		return cmp.Or(cmp.Compare(a.Score, b.Score), slices.Compare(a.Tallies[:], b.Tallies[:]))
	})
	s.rows = append(s.rows, next)
}

func (s *series) collect(dice int) Odds {
	row := s.rows[dice]
	odds := Odds{make([]Reading, 0, len(row)), make([]*big.Int, 0, len(row)), new(big.Int).Exp(s.sides, big.NewInt(int64(dice)), nil)}
	for i := range row {
		if last := len(odds.Readings) - 1; last >= 0 && odds.Readings[last] == row[i].Reading {
			odds.Ways[last] = new(big.Int).Add(odds.Ways[last], &row[i].ways)
		} else {
			odds.Readings, odds.Ways = append(odds.Readings, row[i].Reading), append(odds.Ways, &row[i].ways)
		}
	}
	return odds
}
