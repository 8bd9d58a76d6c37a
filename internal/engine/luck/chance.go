package luck

import (
	"slices"

	"s7tui/internal/rulebook"
)

// Throw is a request for dice.
type Throw struct {
	rulebook.Dice
	Read   rulebook.Read
	Rating int
}

// Added reports whether nothing is read of the dice but their total.
func (t Throw) Added() bool { return t.Read == "" || t.Read == rulebook.Sum }

// Making gives faces that come to a total, or nil if none can.
func (t Throw) Making(total int) (faces []int) {
	if total < t.Count || total > t.Count*t.Sides {
		return nil
	}
	for i := range t.Count {
		faces = append(faces, (total+i)/t.Count)
	}
	return faces
}

// Value reads the faces.
func (t Throw) Value(faces []int) (value int) {
	switch t.Read {
	case rulebook.Higher:
		return slices.Max(faces)
	case rulebook.Lower:
		return slices.Min(faces)
	}
	for _, face := range faces {
		if t.Read != rulebook.Passes {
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

// Below gives a number from 0 to n-1. It is SplitMix64, evaluated at the next position.
func (g *Generator) Below(n int) int {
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
		faces[i] = g.Below(t.Sides) + 1
	}
	return faces
}

// Pick implements Chance.
func (g *Generator) Pick(from []Card) Card { return from[g.Below(len(from))] }
