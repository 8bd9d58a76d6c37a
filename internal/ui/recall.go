package ui

import (
	"slices"
	"strings"
)

// recall is the lines typed before, oldest first and each only once.
type recall struct{ lines []string }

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
	if line = strings.TrimSpace(line); line != "" && line != string(endPhase) {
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

// setAside closes the line but keeps it, to look about or make another entry first.
func (b *battle) setAside() {
	if line := b.prompt.input.Value(); strings.TrimSpace(line) != "" {
		b.aside = append(b.aside, line)
	}
	b.prompt = nil
}

func (b *battle) takeUp() {
	last := len(b.aside) - 1
	b.openLine(b.aside[last], nil)
	b.aside = b.aside[:last]
}
