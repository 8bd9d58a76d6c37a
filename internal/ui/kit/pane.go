package kit

// Pane is one of the boxes that are always there. Its parent owns layout and keys.
type Pane interface {
	// Draw returns exactly s.H lines of s.W cells.
	Draw(s Size, focused bool) []string
	// Move takes the cursor, or the text, down by some rows.
	Move(by int)
	// Help says what the pane is, to someone who asks while it has the focus.
	Help() string
}

// Clickable is a pane that is a list. A click or the wheel gives it the focus.
type Clickable interface {
	// Click is given a row inside the border.
	Click(row int) Event
}
