package seated

import (
	"fmt"
	"strings"

	"s7tui/internal/game"
	"s7tui/internal/ui/kit"
)

// NoEntry stands where there is no entry's number.
const NoEntry = -1

// DrawWarnings wraps each warning beside its sign.
func (s *Session) DrawWarnings(warnings []string, w int) (lines []string) {
	for _, warning := range warnings {
		lines = append(lines, kit.Hang(s.Warn("! "), warning, w, s.Warn)...)
	}
	return lines
}

// EntryNumber goes before an entry's text. A player's log has none, since the gaps would tell.
func (s *Session) EntryNumber(e game.LogEntry) string {
	if s.Seat.Player {
		return s.Faint("· ")
	}
	return kit.OnlyIf(e.N != 0, s.Faint(fmt.Sprintf("#%d ", e.N)))
}

// DrawEntry wraps an entry as the log shows it.
func (s *Session) DrawEntry(n, w int, in kit.Style) []string {
	e := s.Game.Entry(s.Seat, n)
	return kit.Hang(s.EntryNumber(e), EntryMarks(e)+e.Text, w, in)
}

// EntryMarks says what has become of an entry, and whether it was a ruling, ready to go before its text.
func EntryMarks(e game.LogEntry) string {
	var words []string
	switch {
	case e.Struck:
		words = append(words, "struck")
	case e.FixedBy != 0:
		words = append(words, fmt.Sprintf("fixed by #%d", e.FixedBy))
	}
	if e.Ruling {
		words = append(words, "ruling")
	}
	return kit.OnlyIf(len(words) != 0, "["+strings.Join(words, ", ")+"] ")
}
