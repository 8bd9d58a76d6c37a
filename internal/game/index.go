package game

import (
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/journal"
	"s7tui/internal/text"
)

// logIndex finds corrections and notes without a walk through the log. It catches up when it is asked.
type logIndex struct {
	read        []*journal.Record // the live entries as they were when last looked at
	corrections map[int][]int
	notes       []int
}

func (g *Game) indexed() *logIndex {
	x, live := &g.index, g.ledger.live
	if x.corrections == nil {
		x.corrections = map[int][]int{}
	}
	// Undo changes only the end of the log.
	for n := len(x.read) - 1; n >= 0 && (n >= len(live) || live[n].Record != x.read[n]); n-- {
		if of := x.read[n].Of; of != 0 {
			x.corrections[of] = x.corrections[of][:len(x.corrections[of])-1]
		}
		if last := len(x.notes) - 1; last >= 0 && x.notes[last] == n {
			x.notes = x.notes[:last]
		}
		x.read = x.read[:n]
	}
	for n := len(x.read); n < len(live); n++ {
		r := live[n].Record
		if r.Of != 0 {
			x.corrections[r.Of] = append(x.corrections[r.Of], n)
		} else if verb, _ := cutWord(r.Line); strings.EqualFold(verb, "note") {
			x.notes = append(x.notes, n)
		}
		x.read = append(x.read, r)
	}
	return x
}

// latestFix is the last correction of entry n, or 0.
func (g *Game) latestFix(n int) int {
	if by := g.indexed().corrections[n]; len(by) > 0 {
		return by[len(by)-1]
	}
	return 0
}

func (g *Game) struck(n int) bool {
	word, _ := cutWord(g.ledger.live[g.latestFix(n)].Line)
	return logVerb(word) == verbStrike
}

// Notes lists the notes that stand, oldest first, each with its text as last corrected.
func (g *Game) Notes(seat forces.Seat) (notes []LogEntry) {
	for _, n := range g.indexed().notes {
		e, line := g.Entry(seat, n), g.ledger.live[n].Line
		if fix := g.latestFix(n); fix != 0 {
			line = g.ledger.live[fix].replacement()
		}
		if verb, words := cutWord(line); e.Text != "" && strings.EqualFold(verb, "note") {
			e.Text = text.Clean(words)
			notes = append(notes, e)
		}
	}
	return notes
}
