package ui

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/reference"
	"s7tui/internal/text"
)

// ruleReader is the rule set, to read or search. It begins with the rules behind what was on the screen.
type ruleReader struct {
	*theme
	scroll
	title     string
	lines     memo[int, []string]
	query     *input
	all, here []reference.Rule
}

// rulesDialog opens the rule set at the rules behind a subject.
func rulesDialog(s *session, subject reference.Subject) dialog {
	return &ruleReader{
		theme: s.theme, title: "Rules · " + s.view.Rules.Name, query: newInput(""),
		all: reference.All(s.view.Rules), here: reference.Behind(s.game, s.seat, subject),
	}
}

func (r *ruleReader) page(w int) []string {
	wanted := strings.Fields(text.Fold(r.query.Value()))
	if len(wanted) == 0 && len(r.here) > 0 {
		return slices.Concat([]string{r.faint("For what you were looking at")}, r.list(r.here, w), []string{"", r.faint("All the rules")}, r.list(r.all, w))
	}
	found := slices.DeleteFunc(slices.Clone(r.all), func(rule reference.Rule) bool {
		whole := text.Fold(joined(" ", rule.Section, rule.Name, strings.Join(rule.Facts, " "), rule.Source))
		return slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(whole, word) })
	})
	if len(found) == 0 {
		return []string{r.faint("Nothing matches.")}
	}
	return r.list(found, w)
}

func (r *ruleReader) list(rules []reference.Rule, w int) (lines []string) {
	for i, rule := range rules {
		if i == 0 || rules[i-1].Section != rule.Section {
			lines = append(lines, r.accent(rule.Section))
		}
		lines = append(lines, spread("  "+r.strong(rule.Name), r.faint(rule.Source), w))
		if len(rule.Facts) > 0 {
			lines = append(lines, hang("    ", strings.Join(rule.Facts, " · "), w, r.plain)...)
		}
	}
	return lines
}

func (r *ruleReader) Draw(room size) []string {
	s := size{min(room.w, dialogWidth), room.h}
	in := s.inner()
	lines, foot := r.show(r.lines.get(s.w, func() []string { return r.page(in.w) }), max(in.h-1, 0))
	search := r.accent("> ") + r.query.Draw(r.theme, in.w-2) + r.faint(onlyIf(r.query.Value() == "", "type to search the rules"))
	return r.box(frame{r.title, foot, true}, append([]string{search}, lines...), s)
}

func (r *ruleReader) Key(k tea.KeyMsg) event {
	switch by, moves := listMovement(k); {
	case moves:
		r.Move(by)
	case k.Type == tea.KeyEsc || k.String() == rulesKey:
		return closed{}
	case r.query.Key(k):
		r.rewind()
		r.lines.forget()
	}
	return nil
}

func (r *ruleReader) Click(int) event { return nil }

func (r *ruleReader) Hints() []hint { return []hint{{"↑↓", "scroll"}, {"esc", "close"}} }

func (r *ruleReader) Capturing() bool { return true }

func (r *ruleReader) Explain() explanation {
	return explanation{title: "Rules", words: "How each thing is played, and every number in the rule set with when it applies. " +
		"Published ones are the authors', with their rule; house ones are ours. Type any words to search."}
}
