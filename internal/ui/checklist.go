package ui

import (
	"fmt"
	"slices"

	"s7tui/internal/reference"
	"s7tui/internal/text"
	"s7tui/internal/view"
)

// checklist is the turn's phases, with what to do and what is owed.
type checklist struct {
	*session
	scroll
	phases memo[int, []view.Phase]
	forms  memo[[2]int, [][]string]
	drawn  memo[look, []string]
}

// Rows is the height of the box that shows the current phase alone, and of the one that names the others too.
func (c *checklist) Rows(w int) (least, wanted int) {
	forms := c.formsAt(size{w: w}.inner().w)
	return len(forms[len(forms)-1]) + 2, len(forms[len(forms)-2]) + 2
}

func (c *checklist) Draw(s size, focused bool) []string {
	return c.drawn.get(look{c.edition, s, focused, c.top}, func() []string {
		room := s.inner()
		forms := c.formsAt(room.w)
		best := slices.IndexFunc(forms, func(form []string) bool { return len(form) <= room.h })
		switch {
		case best < 0:
			best = len(forms) - 1
		case focused && best > 1:
			best = 0
		}
		lines, foot := c.show(forms[best], room.h)
		return c.box(frame{"Turn " + c.view.TurnOf(), foot, focused}, lines, s)
	})
}

// formsAt draws the checklist in ever fewer lines: a phase to a line, the other phases sharing lines, one line
// for those done and one for those to come, and last the current phase alone.
func (c *checklist) formsAt(w int) [][]string {
	return c.forms.get([2]int{c.edition, w}, func() [][]string {
		phases := c.phases.get(c.edition, c.view.Checklist)
		now := max(slices.IndexFunc(phases, func(p view.Phase) bool { return p.Progress == view.Current }), 0)
		done, ahead := phases[:now], phases[now+1:]
		current := c.phase(phases[now], w)
		var before, after, waiting []string
		for _, p := range done {
			before = append(before, c.phase(p, w)...)
		}
		for _, p := range ahead {
			after = append(after, c.phase(p, w)...)
			for _, item := range p.Items {
				waiting = append(waiting, hang("  ", p.Label+": "+item.Text, w, c.warn)...)
			}
		}
		ticked, then := c.good("✓ "), c.faint("  then ")
		slices.Reverse(done)
		latest := c.brief(ticked, done, w, true)
		slices.Reverse(done)
		return [][]string{
			slices.Concat(before, current, after),
			slices.Concat(c.shared(ticked, done, w), current, c.shared(then, ahead, w), waiting),
			slices.Concat(latest, current, c.brief(then, ahead, w, false), waiting),
			slices.Concat(current, waiting),
		}
	})
}

func (c *checklist) phase(p view.Phase, w int) (lines []string) {
	switch p.Progress {
	case view.Done:
		lines = hang(c.good("✓ "), p.Label, w, c.faint)
	case view.Current:
		lines = hang(c.accent("▸ "), p.Label, w, c.strong)
	case view.Ahead:
		lines = hang("  ", p.Label, w, c.plain)
	}
	for _, item := range p.Items {
		lines = append(lines, hang(c.warn("  • "), text.Capital(item.Text), w, c.warn)...)
	}
	if p.Progress == view.Current && p.Text != "" {
		lines = append(lines, hang("  ", p.Text, w, c.plain)...)
	}
	return lines
}

func (c *checklist) shared(lead string, phases []view.Phase, w int) []string {
	var labels []string
	for _, p := range phases {
		labels = append(labels, c.faint(p.Label))
	}
	return led(lead, flow(labels, c.faint(" · "), w-width(lead)))
}

// brief names as many phases as fit on one line, nearest first, and counts the rest.
func (c *checklist) brief(lead string, nearest []view.Phase, w int, past bool) []string {
	rest := "more"
	if past {
		rest = "earlier"
	}
	for n := len(nearest); n > 0; n-- {
		var labels []string
		for _, p := range nearest[:n] {
			labels = append(labels, p.Label)
		}
		if n < len(nearest) {
			labels = append(labels, fmt.Sprintf("%d %s", len(nearest)-n, rest))
		}
		if past {
			slices.Reverse(labels)
		}
		if line := lead + c.faint(joined(" · ", labels...)); width(line) <= w || n == 1 {
			return []string{line}
		}
	}
	return nil
}

func (c *checklist) Help() string {
	return "You are in the checklist: the phases of this turn, and what is owed in the present one. Space does the first thing on it."
}

// newChecklist makes the pane.
func newChecklist(s *session) *checklist { return &checklist{session: s} }

// Subject is the entry that space would begin.
func (c *checklist) Subject() reference.Subject { return reference.Subject{Line: c.next().Line} }
