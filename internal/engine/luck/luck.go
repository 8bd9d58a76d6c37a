// Package luck is dice and cards: the players' own, the program's generator, and every way that they could fall.
package luck

import (
	"errors"
	"fmt"
	"strings"

	"s7tui/internal/rulebook"
)

// Luck is the dice, cards and numbers off home-made cards that an entry used or that the players supplied.
type Luck struct {
	Dice   []int  `json:"dice,omitempty"`
	Cards  []Card `json:"cards,omitempty"`
	Values []int  `json:"values,omitempty"`
}

// Empty reports whether there is none.
func (l Luck) Empty() bool { return len(l.Dice)+len(l.Cards)+len(l.Values) == 0 }

// MissingLuck is the refusal of an entry that needs dice or a card from the table.
type MissingLuck struct {
	Dice rulebook.Dice // zero for a card
	For  string
}

func (m *MissingLuck) Error() string {
	if m.Dice.Count == 0 {
		return fmt.Sprintf("draw a card for %s and add it, as in card=7h", m.For)
	}
	example := strings.TrimSuffix(strings.Repeat("2,", min(m.Dice.Count, 4)), ",")
	return fmt.Sprintf("roll %s for %s and add the result, as in roll=%s", m.Dice, m.For, example)
}

// IsMissingLuck returns what an entry was refused for want of, if that was the reason.
func IsMissingLuck(err error) (*MissingLuck, bool) { return errors.AsType[*MissingLuck](err) }
