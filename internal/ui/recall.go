package ui

import (
	"slices"
	"strings"

	"s7tui/internal/engine"
)

// recall is the lines that can be brought back.
type recall struct {
	lines []string // typed before, oldest first and each only once
	aside []string // half typed, the latest last
}

const mostRecalled = 200

// newRecall begins with the end of the log, so that a restart forgets nothing.
func newRecall(s *session) *recall {
	r := &recall{}
	for _, n := range s.lately(mostRecalled) {
		r.add(s.game.Entry(s.seat, n).Line)
	}
	return r
}

func (r *recall) add(line string) {
	line = strings.TrimSpace(line)
	if line != "" && line != string(engine.EndPhase) {
		r.lines = append(slices.DeleteFunc(r.lines, func(old string) bool { return old == line }), line)
		r.lines = r.lines[max(len(r.lines)-mostRecalled, 0):]
	}
}

// goBack puts an earlier or later line in the prompt. Coming forward past the newest restores what was being typed.
func (p *prompt) goBack(by int) {
	lines := p.earlier.lines
	back := min(max(p.back+by, 0), len(lines))
	if p.back == 0 {
		p.draft = p.input.Value()
	}
	if back == 0 {
		p.set(p.draft)
	} else {
		p.set(lines[len(lines)-back])
	}
	p.back = back
}

// recalls reports whether an arrow key goes through the earlier lines, and not the pick list.
func (p *prompt) recalls(by int) bool {
	return p.back > 0 || by < 0 && p.at == 0 && p.input.Value() == ""
}

// SetAside keeps a half-typed line, while the user looks about or makes another entry first.
func (r *recall) SetAside(line string) {
	if strings.TrimSpace(line) != "" {
		r.aside = append(r.aside, line)
	}
}

// Aside is the line last set aside, or "".
func (r *recall) Aside() string {
	if len(r.aside) == 0 {
		return ""
	}
	return r.aside[len(r.aside)-1]
}

// TakeAside gives up the line last set aside. There must be one.
func (r *recall) TakeAside() string {
	line := r.Aside()
	r.aside = r.aside[:len(r.aside)-1]
	return line
}
