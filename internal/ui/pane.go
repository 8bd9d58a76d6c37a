package ui

// pane is one of the boxes that are always there. Its parent owns layout and keys.
type pane interface {
	// Draw returns exactly s.h lines of s.w cells.
	Draw(s size, focused bool) []string
	// Move takes the cursor, or the text, down by some rows.
	Move(by int)
	// Help says what the pane is, to someone who asks while it has the focus.
	Help() string
}

// clickable is a pane that is a list. A click or the wheel gives it the focus.
type clickable interface {
	// Click is given a row inside the border.
	Click(row int) event
}
