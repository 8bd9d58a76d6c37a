package ui

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"
)

// pane is one of the boxes that are always there. Its parent owns layout and keys.
type pane interface {
	// Draw returns exactly s.h lines of s.w cells.
	Draw(s size, focused bool) []string
	// Move takes the cursor, or the text, down by some rows.
	Move(by int)
}

// dialog takes every key while it is open.
type dialog interface {
	// Draw returns a box that fits the room.
	Draw(room size) []string
	Key(k tea.KeyMsg) event
	Move(by int)
	// Click is given a row inside the border.
	Click(row int) event
	Hints() []hint
	// Capturing reports whether it is taking text, and so may be given a paste.
	Capturing() bool
}

// event is what a child reports to its parent, or nil. It is handled before the next key, never queued as a
// command, so keys that arrive in a burst act in order.
type event interface{ isEvent() }

type reported struct{}

func (reported) isEvent() {}

// closed ends a dialog with nothing chosen.
type closed struct{ reported }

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

// memo keeps a value until what it was made from changes.
type memo[K comparable, V any] struct {
	key   K
	value V
	made  bool
}

func (m *memo[K, V]) get(key K, build func() V) V {
	if !m.made || m.key != key {
		m.key, m.value, m.made = key, build(), true
	}
	return m.value
}

// look is everything that a pane's drawing depends on.
type look struct {
	edition int
	size    size
	focused bool
	at      int
}
