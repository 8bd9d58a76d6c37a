package ui

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"
)

// far is more rows than any list has.
const far = 1 << 30

// cursor is a place in a list, and the part of the list that is showing.
type cursor struct{ at, top, end int }

// click moves to a row of those showing, and reports whether there is one.
func (c *cursor) click(row int) bool {
	if row < 0 || c.top+row >= c.end {
		return false
	}
	c.at = c.top + row
	return true
}

func (c *cursor) move(by, rows int) { c.at = max(min(c.at+by, rows-1), 0) }

// window scrolls no more than it must to show the cursor, and returns the rows to draw.
func (c *cursor) window(rows, h int) (from, to int) {
	c.move(0, rows)
	c.top = max(min(max(c.top, c.at-h+1), c.at, rows-h), 0)
	c.end = min(c.top+max(h, 0), rows)
	return c.top, c.end
}

// scroll is how far a text is scrolled.
type scroll struct {
	top       int
	overflows bool // it did not all fit when last shown
}

func (s *scroll) Move(by int) { s.top = max(s.top+by, 0) }

// show returns the lines in view, and what a border should say of the rest.
func (s *scroll) show(lines []string, h int) (visible []string, foot string) {
	s.top = max(min(s.top, len(lines)-h), 0)
	s.overflows = len(lines) > h
	to := min(s.top+h, len(lines))
	return lines[s.top:to], more(s.top, len(lines)-to)
}

// more says how many rows are out of sight.
func more(above, below int) string {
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
	"up": -1, "k": -1, "down": 1, "j": 1, "pgup": -pageRows, "pgdown": pageRows, "home": -far, "g": -far, "end": far, "G": far,
}

func movement(k tea.KeyMsg) (by int, ok bool) {
	by, ok = movements[k.String()]
	return by, ok
}

// listMovement is movement for a list beside a text field, which needs the letters, Home and End for itself.
func listMovement(k tea.KeyMsg) (by int, ok bool) {
	by, ok = movement(k)
	return by, ok && k.Type != tea.KeyRunes && k.Type != tea.KeyHome && k.Type != tea.KeyEnd
}

// sideways is -1 for the left arrow, 1 for the right, and 0 for any other key.
func sideways(k tea.KeyMsg) int {
	switch k.Type {
	case tea.KeyLeft:
		return -1
	case tea.KeyRight:
		return 1
	}
	return 0
}

// rewind goes back to the top.
func (s *scroll) rewind() { s.top = 0 }
