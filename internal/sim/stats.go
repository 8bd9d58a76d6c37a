package sim

import (
	"math"
	"slices"
)

// z95 is how many standard errors hold 95% of a normal distribution.
const z95 = 1.959964

// tenths rounds by way of an integer, which has no negative zero.
func tenths(x float64) float64 { return float64(int(math.Round(10*x))) / 10 }

// Rate is a share of the games in percent, with its 95% interval.
type Rate struct {
	Percent float64 `json:"percent"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
}

// RateOf gives Wilson's score interval, which holds for few games and for rates near 0 or 100.
func RateOf(count, games int) Rate {
	if games == 0 {
		return Rate{High: 100}
	}
	n, zz := float64(games), z95*z95
	p := float64(count) / n
	middle, half := (p+zz/(2*n))/(1+zz/n), z95*math.Sqrt(p*(1-p)/n+zz/(4*n*n))/(1+zz/n)
	return Rate{tenths(100 * p), tenths(100 * max(0, middle-half)), tenths(100 * min(1, middle+half))}
}

// Spread is how a figure varied from game to game.
type Spread struct {
	Median float64 `json:"median"`
	P10    float64 `json:"p10"`
	P90    float64 `json:"p90"`
	Min    float64 `json:"min"`
	Max    float64 `json:"max"`
}

// SpreadOf interpolates between neighbouring values, as a spreadsheet's PERCENTILE does. With no values it is all 0.
func SpreadOf(values []float64) Spread {
	if len(values) == 0 {
		return Spread{}
	}
	sorted := slices.Sorted(slices.Values(values))
	at := func(share float64) float64 {
		whole, part := math.Modf(share * float64(len(sorted)-1))
		below, above := sorted[int(whole)], sorted[min(int(whole)+1, len(sorted)-1)]
		return tenths(below + part*(above-below))
	}
	return Spread{at(0.5), at(0.1), at(0.9), at(0), at(1)}
}

// Change is how a figure's mean differs between two series of the same seeds, with the 95% interval of the difference.
type Change struct {
	From float64 `json:"from"`
	To   float64 `json:"to"`
	By   float64 `json:"by"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	Real bool    `json:"real"` // the interval leaves out 0, and there are games enough to trust it
}

// FewestToCompare is how many games it takes for a mean to be near enough to normal.
const FewestToCompare = 30

// ChangeOf pairs the values seed by seed, so that what a seed's two battles share does not widen the interval.
func ChangeOf(from, to []float64) Change {
	if len(from) == 0 {
		return Change{}
	}
	n := float64(len(from))
	var before, after, squares float64
	for i := range from {
		before, after = before+from[i], after+to[i]
	}
	by := (after - before) / n
	for i := range from {
		squares += (to[i] - from[i] - by) * (to[i] - from[i] - by)
	}
	half := z95 * math.Sqrt(squares/max(n-1, 1)/n)
	return Change{tenths(before / n), tenths(after / n), tenths(by), tenths(by - half), tenths(by + half), math.Abs(by) > half && len(from) >= FewestToCompare}
}

// RateChangeOf is ChangeOf for values that are each 0 or 100. Its interval is Agresti and Min's, which adds half a game to
// each way that a pair can go, and so claims no certainty when the pairs all agree.
func RateChangeOf(from, to []float64) Change {
	c, gained, lost := ChangeOf(from, to), 0.5, 0.5
	for i := range from {
		gained, lost = gained+max(to[i]-from[i], 0)/100, lost+max(from[i]-to[i], 0)/100
	}
	n := float64(len(from) + 2)
	by, half := (gained-lost)/n, z95*math.Sqrt(gained+lost-(gained-lost)*(gained-lost)/n)/n
	c.Low, c.High = tenths(100*max(by-half, -1)), tenths(100*min(by+half, 1))
	c.Real = math.Abs(by) > half && len(from) >= FewestToCompare
	return c
}
