package luck

import (
	"maps"
	"math/big"
	"slices"
	"sync"
)

// MaxBranches is the most ways that an entry may go and still have its odds worked out.
const MaxBranches = 10_000

// way is a set of throws, or of cards, that a rule cannot tell apart, with one of them to stand for the rest.
type way struct {
	faces  []int
	card   Card
	own    any // of whatever type was given to Choose
	weight *big.Rat
}

// Enumerator is a Chance that takes every path in turn, like an odometer.
type Enumerator struct {
	forks     [][]way
	taken     []int
	at        int
	paths     int // taken before this one
	hugeThrow bool
}

func (e *Enumerator) take(ways func() []way) way {
	if e.at == len(e.forks) {
		e.forks, e.taken = append(e.forks, ways()), append(e.taken, 0)
	}
	e.at++
	return e.forks[e.at-1][e.taken[e.at-1]]
}

// Choose takes each of a procedure's own ways in turn. It asks for them once, and no ways means too many.
func Choose[T any](e *Enumerator, ways func() ([]T, []*big.Rat)) (chosen T) {
	chosen, _ = e.take(func() []way {
		all, weights := ways()
		if all == nil {
			e.hugeThrow = true
			return []way{{weight: new(big.Rat)}}
		}
		own := make([]way, len(all))
		for i := range all {
			own[i] = way{own: all[i], weight: weights[i]}
		}
		return own
	}).own.(T)
	return chosen
}

// Weight is the chance of the path just taken.
func (e *Enumerator) Weight() *big.Rat {
	p := big.NewRat(1, 1)
	for i, fork := range e.forks {
		p.Mul(p, fork[e.taken[i]].weight)
	}
	return p
}

// TooWide reports whether there are too many paths to take.
func (e *Enumerator) TooWide() bool {
	return e.hugeThrow || e.paths >= MaxBranches || e.paths == 0 && e.width() > MaxBranches
}

// width is how many branches there would be if every path forked as this one did, so a hopeless count is never begun.
func (e *Enumerator) width() int {
	width := 1
	for _, fork := range e.forks {
		width = min(width*len(fork), MaxBranches+1)
	}
	return width
}

// Advance turns to the next path, and reports whether there is one.
func (e *Enumerator) Advance() bool {
	for last := len(e.forks) - 1; last >= 0; last-- {
		e.taken[last]++
		if e.taken[last] < len(e.forks[last]) {
			e.paths++
			e.forks, e.taken, e.at = e.forks[:last+1], e.taken[:last+1], 0
			return true
		}
	}
	return false
}

// Roll implements Chance.
func (e *Enumerator) Roll(t Throw) []int {
	// Past this, merely counting the ways would take more than a second.
	if t.Count*t.Count*t.Sides*t.Sides > 400_000 {
		e.hugeThrow = true
		return slices.Repeat([]int{1}, t.Count)
	}
	return e.take(func() []way { return waysToThrow(t) }).faces
}

// Pick implements Chance. No rule reads a suit, so cards branch by rank.
func (e *Enumerator) Pick(from []Card) Card {
	return e.take(func() (ways []way) {
		var counts [Ranks + 1]int64
		for _, c := range from {
			counts[c.Rank]++
		}
		for _, c := range from {
			if n := counts[c.Rank]; n > 0 {
				ways, counts[c.Rank] = append(ways, way{card: c, weight: big.NewRat(n, int64(len(from)))}), 0
			}
		}
		return ways
	}).card
}

var throws sync.Map // Throw → []way

// waysToThrow groups a throw's faces by the value read, a die at a time.
func waysToThrow(t Throw) []way {
	if known, ok := throws.Load(t); ok {
		return known.([]way)
	}
	type group struct {
		faces []int
		count *big.Int
	}
	groups := map[int]group{0: {count: big.NewInt(1)}}
	for range t.Count {
		next := map[int]group{}
		for _, value := range slices.Sorted(maps.Keys(groups)) {
			for face := 1; face <= t.Sides; face++ {
				faces := append(slices.Clone(groups[value].faces), face)
				g, ok := next[t.Value(faces)]
				if !ok {
					g = group{faces, new(big.Int)}
					next[t.Value(faces)] = g
				}
				g.count.Add(g.count, groups[value].count)
			}
		}
		groups = next
	}
	all := new(big.Int).Exp(big.NewInt(int64(t.Sides)), big.NewInt(int64(t.Count)), nil)
	var ways []way
	for _, value := range slices.Sorted(maps.Keys(groups)) {
		ways = append(ways, way{faces: groups[value].faces, weight: new(big.Rat).SetFrac(groups[value].count, all)})
	}
	throws.Store(t, ways)
	return ways
}
