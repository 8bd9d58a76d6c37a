package ui

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/game"
	"s7tui/internal/text"
)

// reference is the rule set, to read or search. It begins with the rules behind what was on the screen.
type reference struct {
	reader
	query     *input
	all, here []game.Rule
}

// reference opens the rules at whatever has the keys, and then at the card that is showing.
func (b *battle) reference() *reference {
	subject := b.Explain().subject
	subject.Unit = b.card.subject.Unit
	r := &reference{query: newInput(""), all: game.Reference(b.view.Rules), here: b.game.RulesBehind(b.seat, subject)}
	r.reader = reader{theme: b.theme, title: "Rules · " + b.view.Rules.Name, text: r.page}
	return r
}

func (b *battle) Rules() dialog { return b.reference() }

func (r *reference) page(w int) []string {
	wanted := strings.Fields(text.Fold(r.query.Value()))
	if len(wanted) == 0 && len(r.here) > 0 {
		return slices.Concat([]string{r.faint("For what you were looking at")}, r.list(r.here, w), []string{"", r.faint("All the rules")}, r.list(r.all, w))
	}
	found := slices.DeleteFunc(slices.Clone(r.all), func(rule game.Rule) bool {
		whole := text.Fold(joined(" ", rule.Section, rule.Name, strings.Join(rule.Facts, " "), rule.Source))
		return slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(whole, word) })
	})
	if len(found) == 0 {
		return []string{r.faint("Nothing matches.")}
	}
	return r.list(found, w)
}

func (r *reference) list(rules []game.Rule, w int) (lines []string) {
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

func (r *reference) Draw(room size) []string {
	s := size{min(room.w, dialogWidth), room.h}
	in := s.inner()
	lines, foot := r.show(r.lines.get(s.w, func() []string { return r.text(in.w) }), max(in.h-1, 0))
	search := r.accent("> ") + r.query.Draw(r.theme, in.w-2) + r.faint(unless(r.query.Value() != "", "type to search the rules"))
	return r.box(frame{r.title, foot, true}, append([]string{search}, lines...), s)
}

func (r *reference) Key(k tea.KeyMsg) event {
	switch by, moves := listMovement(k); {
	case moves:
		r.Move(by)
	case k.Type == tea.KeyEsc || k.String() == rulesKey:
		return closed{}
	case r.query.Key(k):
		r.top, r.lines.made = 0, false
	}
	return nil
}

func (r *reference) Capturing() bool { return true }

func (r *reference) Explain() explanation {
	return explanation{title: "Rules", words: "How each thing is played, and every number in the rule set with when it applies. " +
		"Published ones are the authors', with their rule; house ones are ours. Type any words to search."}
}
