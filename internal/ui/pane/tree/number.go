package tree

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine/forces"
	"s7tui/internal/ui/kit"
)

// Number is the digits of a unit's number that have been typed so far, outside the entry line.
type Number struct {
	tree   *Pane
	digits string
}

// NewNumber begins with no digits.
func NewNumber(t *Pane) *Number { return &Number{tree: t} }

// Key takes a digit or a backspace, and reports whether it did. A digit that no number continues with begins a new one.
func (n *Number) Key(k tea.KeyMsg) bool {
	switch key := k.String(); {
	case k.Type == tea.KeyBackspace && n.digits != "":
		n.digits = n.digits[:len(n.digits)-1]
	case len(key) != 1 || key < "0" || key > "9":
		return false
	case n.digits != "" && !n.tree.continues(n.digits+key) && (n.Unit() != 0 || len(n.digits) >= n.tree.longestNumber()):
		n.digits = key
	default:
		n.digits += key
	}
	return true
}

// Digits is what has been typed.
func (n *Number) Digits() string { return n.digits }

// Clear forgets the digits.
func (n *Number) Clear() { n.digits = "" }

// Unit is the one that the digits name, or 0.
func (n *Number) Unit() forces.UnitID {
	id, _ := strconv.Atoi(n.digits)
	u, _ := n.tree.View.Unit(forces.UnitID(id))
	return u.ID
}

// Unknown reports whether there are digits, and they name no unit yet.
func (n *Number) Unknown() bool { return n.digits != "" && n.Unit() == 0 }

// Impossible reports whether the digits name no unit, and would not with any more.
func (n *Number) Impossible() bool { return n.Unknown() && !n.tree.continues(n.digits) }

// Mark adds the number to the units for the next entry, or else marks or unmarks the selected row. It reports false
// if there is neither. A number that names no unit is kept too, so that the line is refused and not made without it.
func (n *Number) Mark() bool {
	id := n.tree.Selected().Unit
	if n.digits == "" && id == 0 {
		return false
	}
	marked, number := slices.Clone(n.tree.marked), cmp.Or(n.digits, strconv.Itoa(int(id)))
	if i := slices.Index(marked, number); i < 0 {
		marked = append(marked, number)
	} else if n.digits == "" {
		marked = slices.Delete(marked, i, i+1)
	}
	n.tree.mark(marked)
	return true
}

// WithMarked is the marked units and this number, as an entry names them, or "" if there are neither.
func (n *Number) WithMarked() string {
	marked := strings.Join(n.tree.marked, "+")
	if slices.Contains(n.tree.marked, n.digits) {
		return marked
	}
	return kit.Joined("+", marked, n.digits)
}

// numbers lists the units' numbers as typed, in the order of a dictionary.
func (t *Pane) numbers() []string {
	all := t.all()
	return t.typed.Get(t.roster, func() (numbers []string) {
		for _, n := range all {
			if n.Unit != 0 {
				numbers = append(numbers, strconv.Itoa(int(n.Unit)))
			}
		}
		slices.Sort(numbers)
		return numbers
	})
}

// continues reports whether any unit's number begins with some digits.
func (t *Pane) continues(digits string) bool {
	numbers := t.numbers()
	i, _ := slices.BinarySearch(numbers, digits)
	return i < len(numbers) && strings.HasPrefix(numbers[i], digits)
}

// longestNumber is the length of the longest number.
func (t *Pane) longestNumber() (most int) {
	for _, number := range t.numbers() {
		most = max(most, len(number))
	}
	return most
}
