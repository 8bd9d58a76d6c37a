package ui

import (
	"slices"

	"s7tui/internal/reference"
)

// news is the latest thing that the program has to say.
type news struct {
	entry     int // the entry that it reports, or noEntry
	narration string
	text      string
	warnings  []string
	refusal   error // set if text is the reason for one
}

// logPane shows the latest news whole, under as many earlier entries as fit. With the focus, it scrolls.
type logPane struct {
	*session
	news     news
	told     int    // counts changes of news, and of what is listed
	remark   string // a refusal, shown under the list until the cursor moves
	unit     string // whose history is listed, or ""
	only     []int  // that unit's entries
	at       int    // the cursor's place in the list
	bottom   int    // the last place showing
	shown    []int  // the entry on each line drawn, or noEntry
	bordered bool
	latest   memo[[2]int, []string]
	drawn    memo[look, []string]
}

// newLog makes the pane, showing the last entry.
func newLog(s *session) *logPane {
	l := &logPane{session: s}
	l.Tell(news{entry: s.lastEntry(), text: s.game.Entry(s.seat, s.lastEntry()).Text})
	return l
}

// Told is the latest message.
func (l *logPane) Told() news { return l.news }

// Tell replaces the news and goes back to the end of the log.
func (l *logPane) Tell(n news) {
	l.news = n
	l.Narrow("", nil)
}

// Narrow lists only a unit's entries or, given none, the whole log. It goes to the end.
func (l *logPane) Narrow(unit string, entries []int) {
	l.unit, l.only, l.remark = unit, entries, ""
	l.at, l.bottom = l.last(), l.last()
	l.told++
}

// last is the last place in the list.
func (l *logPane) last() int {
	if l.only != nil {
		return len(l.only) - 1
	}
	return l.logged() - 1
}

// listed is the entry at a place in the list.
func (l *logPane) listed(place int) int {
	if l.only != nil {
		return l.only[place]
	}
	return l.entryAt(place)
}

// Selected is the entry under the cursor.
func (l *logPane) Selected() int { return l.listed(l.at) }

// moveTo puts the cursor on an entry of the list.
func (l *logPane) moveTo(n int) {
	switch {
	case l.only != nil:
		n = slices.Index(l.only, n)
	case l.seat.Player:
		n = slices.Index(l.visible(), n)
	}
	l.at = max(n, 0)
}

// entryClicked asks for an entry's workings.
type entryClicked struct {
	reported
	entry int
}

// Click goes to the entry drawn on a row, which is counted as if there were a border.
func (l *logPane) Click(row int) event {
	if !l.bordered {
		row++
	}
	if row < 0 || row >= len(l.shown) || l.shown[row] == noEntry {
		return nil
	}
	l.moveTo(l.shown[row])
	return entryClicked{entry: l.shown[row]}
}

// Subject is the entry under the cursor.
func (l *logPane) Subject() reference.Subject {
	e := l.game.Entry(l.seat, l.Selected())
	return reference.Subject{Line: e.Line, Workings: e.Workings}
}

func (l *logPane) Move(by int) {
	l.at = max(min(l.at+by, l.last()), 0)
	l.Remark("")
}

// Remark shows a refusal under the list.
func (l *logPane) Remark(words string) {
	l.remark = words
	l.told++
}

func (l *logPane) Help() string {
	return "You are in the log: every entry so far. Enter shows the dice and modifiers of the one chosen."
}
