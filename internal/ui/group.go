package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// gather adds the number just typed to the units for the next entry, or else marks or unmarks the selected row.
// A number that names no unit is kept too, so that the line is refused and not made without it.
func (b *battle) gather() {
	id := b.tree.Selected().Unit
	if b.number == "" && id == 0 {
		b.decline("Select a unit to mark. An entry begun on a command is already for all of it.")
		return
	}
	marked, number := slices.Clone(b.tree.marked), cmp.Or(b.number, strconv.Itoa(int(id)))
	if i := slices.Index(marked, number); i < 0 {
		marked = append(marked, number)
	} else if b.number == "" {
		marked = slices.Delete(marked, i, i+1)
	}
	b.tree.Mark(marked)
}

// gathered is the marked units and the number just typed, as an entry names them, or "" if there are neither.
func (b *battle) gathered() string {
	if slices.Contains(b.tree.marked, b.number) {
		return strings.Join(b.tree.marked, "+")
	}
	return joined("+", strings.Join(b.tree.marked, "+"), b.number)
}

// repeat opens the line for last turn's bombardment: every battery's, unless some were named.
func (b *battle) repeat() { b.openLine(joined(" ", string(repeatFire), b.gathered()), nil) }
