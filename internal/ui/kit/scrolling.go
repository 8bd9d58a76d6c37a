package kit

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"
)

// AllRows is more rows than any list has.
const AllRows = 1 << 30

// Cursor is a place in a list, and the part of the list that is showing.
type Cursor struct{ At, top, end int }

// ClickRow moves to a row of those showing, and reports whether there is one.
func (c *Cursor) ClickRow(row int) bool {
	if row < 0 || c.top+row >= c.end {
		return false
	}
	c.At = c.top + row
	return true
}

// MoveWithin goes down by some rows, without leaving a list of so many.
func (c *Cursor) MoveWithin(by, rows int) { c.At = max(min(c.At+by, rows-1), 0) }

// Window scrolls no more than it must to show the cursor, and returns the rows to draw.
func (c *Cursor) Window(rows, h int) (from, to int) {
	c.MoveWithin(0, rows)
	c.top = max(min(max(c.top, c.At-h+1), c.At, rows-h), 0)
	c.end = min(c.top+max(h, 0), rows)
	return c.top, c.end
}

// Scroll is how far a text is scrolled.
type Scroll struct {
	Top       int
	Overflows bool // it did not all fit when last shown
}

// Move scrolls down by some rows.
func (s *Scroll) Move(by int) { s.Top = max(s.Top+by, 0) }

// InView returns the lines in view, and what a border should say of the rest.
func (s *Scroll) InView(lines []string, h int) (visible []string, foot string) {
	s.Top = max(min(s.Top, len(lines)-h), 0)
	s.Overflows = len(lines) > h
	to := min(s.Top+h, len(lines))
	return lines[s.Top:to], MoreRows(s.Top, len(lines)-to)
}

// MoreRows says how many rows are out of sight.
func MoreRows(above, below int) string {
	switch {
	case above > 0 && below > 0:
		return fmt.Sprintf("↑ %d  ↓ %d more", above, below)
	case above > 0:
		return fmt.Sprintf("↑ %d more", above)
	case below > 0:
		return fmt.Sprintf("↓ %d more", below)
	}
	return ""
}

const pageRows = 10

// movements are the keys that move in any list or text.
var movements = map[string]int{
	"up": -1, "k": -1, "down": 1, "j": 1, "pgup": -pageRows, "pgdown": pageRows, "home": -AllRows, "g": -AllRows, "end": AllRows, "G": AllRows,
}

// Movement is how many rows down a key moves, if it is one that does.
func Movement(k tea.KeyMsg) (by int, ok bool) {
	by, ok = movements[k.String()]
	return by, ok
}

// ListMovement is movement for a list beside a text field, which needs the letters, Home and End for itself.
func ListMovement(k tea.KeyMsg) (by int, ok bool) {
	by, ok = Movement(k)
	return by, ok && k.Type != tea.KeyRunes && k.Type != tea.KeyHome && k.Type != tea.KeyEnd
}

// Sideways is -1 for the left arrow, 1 for the right, and 0 for any other key.
func Sideways(k tea.KeyMsg) int {
	switch k.Type {
	case tea.KeyLeft:
		return -1
	case tea.KeyRight:
		return 1
	}
	return 0
}

// Rewind goes back to the top.
func (s *Scroll) Rewind() { s.Top = 0 }
