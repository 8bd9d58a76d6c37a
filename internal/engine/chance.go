package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// MaxDice is the most dice in one roll.
const MaxDice = 100

// Dice is a handful of like dice, written "2d6".
type Dice struct{ Count, Sides int }

func (d Dice) String() string { return fmt.Sprintf("%dd%d", d.Count, d.Sides) }

// MarshalText implements encoding.TextMarshaler.
func (d Dice) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Dice) UnmarshalText(text []byte) error {
	count, sides, _ := strings.Cut(strings.ToLower(string(text)), "d")
	if count == "" {
		count = "1"
	}
	n, errCount := strconv.Atoi(count)
	faces, errSides := strconv.Atoi(sides)
	switch {
	case errCount != nil || errSides != nil || n < 1 || faces < 2 || faces > 100:
		return fmt.Errorf("%q is not dice such as \"2d6\", with 2 to 100 sides", text)
	case n > MaxDice:
		return fmt.Errorf("%q is past the limit of %d dice in one roll", text, MaxDice)
	}
	*d = Dice{n, faces}
	return nil
}

// Read is the value that a rule takes from a throw.
type Read string

// The ways to read dice.
const (
	Sum    Read = "sum"
	Higher Read = "higher"
	Lower  Read = "lower"
	Passes Read = "passes" // how many are at or under a rating
)

// Throw is a request for dice.
type Throw struct {
	Dice
	Read   Read
	Rating int
}

// Value reads the faces.
func (t Throw) Value(faces []int) (value int) {
	switch t.Read {
	case Higher:
		return slices.Max(faces)
	case Lower:
		return slices.Min(faces)
	}
	for _, face := range faces {
		if t.Read != Passes {
			value += face
		} else if face <= t.Rating {
			value++
		}
	}
	return value
}

// Chance gives a procedure the dice and cards that the players did not type.
type Chance interface {
	// Roll returns the faces of a throw.
	Roll(Throw) []int
	// Pick returns one of the cards.
	Pick(from []Card) Card
}

// Generator is the program's own dice. Its whole state is a position, so the game file can record it.
type Generator struct {
	Seed     uint64
	Position int
}

// below is SplitMix64 evaluated at the next position.
func (g *Generator) below(n int) int {
	mix := func(z uint64) uint64 {
		z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
		z = (z ^ z>>27) * 0x94d049bb133111eb
		return z ^ z>>31
	}
	g.Position++
	return int(mix(mix(g.Seed)+uint64(g.Position)*0x9e3779b97f4a7c15) % uint64(n))
}

// Roll implements Chance.
func (g *Generator) Roll(t Throw) []int {
	faces := make([]int, t.Count)
	for i := range faces {
		faces[i] = g.below(t.Sides) + 1
	}
	return faces
}

// Pick implements Chance.
func (g *Generator) Pick(from []Card) Card { return from[g.below(len(from))] }
