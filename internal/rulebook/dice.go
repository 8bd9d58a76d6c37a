package rulebook

import (
	"fmt"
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
