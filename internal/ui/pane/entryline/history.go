package entryline

import (
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/ui/seated"
)

// History is the lines that can be brought back.
type History struct {
	lines []string // typed before, oldest first and each only once
	aside []string // half typed, the latest last
}

const mostRecalled = 200

// NewHistory begins with the end of the log, so that a restart forgets nothing.
func NewHistory(s *seated.Session) *History {
	r := &History{}
	for _, n := range s.RecentEntries(mostRecalled) {
		r.Add(s.Game.Heading(s.Seat, n).Line)
	}
	return r
}

// Add remembers a line that was entered or refused.
func (r *History) Add(line string) {
	line = strings.TrimSpace(line)
	if line != "" {
		r.lines = append(slices.DeleteFunc(r.lines, func(old string) bool { return old == line }), line)
		r.lines = r.lines[max(len(r.lines)-mostRecalled, 0):]
	}
}

// onlyEndsPhase reports whether a line does no more than a key does, and so is not worth bringing back.
func (p *Line) onlyEndsPhase(line string) bool {
	c := p.Game.Begun(p.Seat, line)
	return c.Verb == engine.EndPhase && c.Word == "" && !c.Force
}

// dropPhaseEnds forgets such lines as far back as the user is going. Parsing all of them at once would slow the
// opening of a seat.
func (p *Line) dropPhaseEnds(back int) {
	r := p.earlier
	for n := p.linesBack + 1; n <= min(back, len(r.lines)); {
		if i := len(r.lines) - n; p.onlyEndsPhase(r.lines[i]) {
			r.lines = slices.Delete(r.lines, i, i+1)
		} else {
			n++
		}
	}
}

// GoBack puts an earlier or later line on the line. Coming forward past the newest restores what was being typed.
func (p *Line) GoBack(by int) {
	p.dropPhaseEnds(p.linesBack + by)
	lines := p.earlier.lines
	back := min(max(p.linesBack+by, 0), len(lines))
	if p.linesBack == 0 {
		p.draft = p.input.Value()
	}
	if back == 0 {
		p.set(p.draft)
	} else {
		p.set(lines[len(lines)-back])
	}
	p.linesBack = back
}

// recalls reports whether an arrow key goes through the earlier lines, and not the pick list.
func (p *Line) recalls(by int) bool {
	return p.linesBack > 0 || by < 0 && p.At == 0 && p.input.Value() == ""
}

// SetAside keeps a half-typed line, while the user looks about or makes another entry first.
func (r *History) SetAside(line string) {
	if strings.TrimSpace(line) != "" {
		r.aside = append(r.aside, line)
	}
}

// Aside is the line last set aside, or "".
func (r *History) Aside() string {
	if len(r.aside) == 0 {
		return ""
	}
	return r.aside[len(r.aside)-1]
}

// TakeAside gives up the line last set aside. There must be one.
func (r *History) TakeAside() string {
	line := r.Aside()
	r.aside = r.aside[:len(r.aside)-1]
	return line
}
