package ui

import (
	"fmt"
	"strings"

	"s7tui/internal/game"
)

const noEntry = -1

func (s *session) warnings(warnings []string, w int) (lines []string) {
	for _, warning := range warnings {
		lines = append(lines, hang(s.warn("! "), warning, w, s.warn)...)
	}
	return lines
}

// number goes before an entry's text. A player's log has none, since the gaps would tell.
func (s *session) number(e game.LogEntry) string {
	if s.seat.Player {
		return s.faint("· ")
	}
	return onlyIf(e.N != 0, s.faint(fmt.Sprintf("#%d ", e.N)))
}

func (s *session) entry(n, w int, in ink) []string {
	e := s.game.Entry(s.seat, n)
	return hang(s.number(e), marks(e)+e.Text, w, in)
}

// marks says what has become of an entry, and whether it was a ruling, ready to go before its text.
func marks(e game.LogEntry) string {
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
	return onlyIf(len(words) != 0, "["+strings.Join(words, ", ")+"] ")
}
