// Package luck is dice and cards: the players' own, the program's generator, and every way that they could fall.
package luck

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/rulebook"
	"s7tui/internal/wording"
)

// Luck is the dice, cards and numbers off home-made cards that an entry used or that the players supplied.
type Luck struct {
	Dice   []int           `json:"dice,omitempty"`
	Cards  []Card          `json:"cards,omitempty"`
	Values []int           `json:"values,omitempty"`
	Faces  []rulebook.Face `json:"faces,omitempty"` // of dice that have words on them, and cards from a bag
	Totals []Total         `json:"-"`               // only as typed: an entry records the faces that it made up for them

	diceTaken int
}

// Total is what a throw was called out as, and how many single dice were typed before it.
type Total struct{ Sum, After int }

// TakeTotal removes a total, if that is what was typed next.
func (l *Luck) TakeTotal() (sum int, ok bool) {
	if len(l.Totals) == 0 || l.Totals[0].After > l.diceTaken {
		return 0, false
	}
	sum, l.Totals = l.Totals[0].Sum, l.Totals[1:]
	return sum, true
}

// TakeDice removes so many dice, which must be there.
func (l *Luck) TakeDice(count int) (faces []int) {
	faces, l.Dice, l.diceTaken = slices.Clone(l.Dice[:count]), l.Dice[count:], l.diceTaken+count
	return faces
}

// Take removes up to so many faces from the front: from the dice if they are numbered.
func (l *Luck) Take(count int, numbered bool) (faces []rulebook.Face) {
	if !numbered {
		count = min(count, len(l.Faces))
		faces, l.Faces = l.Faces[:count], l.Faces[count:]
		return faces
	}
	for ; count > 0 && len(l.Dice) > 0; count-- {
		faces = append(faces, rulebook.Face(strconv.Itoa(l.TakeDice(1)[0])))
	}
	return faces
}

// Add puts faces where Take would find them.
func (l *Luck) Add(faces []rulebook.Face, numbered bool) {
	for _, face := range faces {
		if n, _ := face.Number(); numbered {
			l.Dice = append(l.Dice, n)
		} else {
			l.Faces = append(l.Faces, face)
		}
	}
}

// Empty reports whether there is none.
func (l Luck) Empty() bool {
	return len(l.Dice)+len(l.Cards)+len(l.Values)+len(l.Faces)+len(l.Totals) == 0
}

// MissingLuck is the refusal of an entry that needs dice or a card from the table.
type MissingLuck struct {
	Dice  rulebook.Dice // zero for a card
	For   string
	Added bool            // a total will do
	Faces []rulebook.Face // all that may be typed, for dice or cards that are not the ordinary ones
}

func (m *MissingLuck) Error() string {
	switch {
	case m.Faces != nil && m.Dice.Count == 0:
		return fmt.Sprintf("draw for %s and add the card, as in card=%s", m.For, m.Faces[0])
	case m.Faces != nil:
		return fmt.Sprintf("roll %d for %s and add what each shows (%s), as in roll=%s", m.Dice.Count, m.For, wording.Or(m.Faces),
			strings.TrimSuffix(strings.Repeat(string(m.Faces[0])+",", min(m.Dice.Count, 4)), ","))
	case m.Dice.Count == 0:
		return fmt.Sprintf("draw a card for %s and add it, as in card=7h", m.For)
	}
	example := strings.TrimSuffix(strings.Repeat("2,", min(m.Dice.Count, 4)), ",")
	return fmt.Sprintf("roll %s for %s and add the result, as in roll=%s", m.Dice, m.For, example)
}

// IsMissingLuck returns what an entry was refused for want of, if that was the reason.
func IsMissingLuck(err error) (*MissingLuck, bool) { return errors.AsType[*MissingLuck](err) }
