package ui

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"s7tui/internal/game"
	"s7tui/internal/text"
)

// reference is the rule set, to read or search. It begins with the rules behind what was on the screen.
type reference struct {
	reader
	query     *input
	all, here []game.Rule
}

// reference takes its place only from what this seat has been shown, and so gives nothing away.
func (b *battle) reference() *reference {
	r := &reference{query: newInput(""), all: game.Reference(b.view.Rules)}
	r.reader = reader{theme: b.theme, title: "Rules · " + b.view.Rules.Name, text: r.page}
	modifiers, words := b.inView()
	r.here = slices.Concat(behind(r.all, modifiers), namedIn(r.all, words, len(modifiers) == 0))
	return r
}

// inView is the labels of the modifiers that the user is looking at, or else the words: any refusal, and the
// card, which names the weapon or formation that a refusal turns on.
func (b *battle) inView() (labels []string, words string) {
	card := strings.Join(b.card.Draw(size{dialogWidth, dialogWidth}, false), " ")
	switch r, reading := b.dialog.(*reader); {
	case reading && r.window == game.WorkingsWindow:
		return r.modifiers, r.subject
	case b.prompt != nil:
		t := b.prompt.asTyped()
		if choice, picking := b.prompt.pick(); picking {
			t = b.prompt.try(&b.prompt.tried, b.prompt.with(choice))
		}
		for _, m := range t.Modifiers {
			labels = append(labels, m.Label)
		}
		if labels != nil {
			return labels, ""
		}
		if err := cmp.Or(b.prompt.refusal, t.err); err != nil {
			return nil, err.Error() + " " + card
		}
	case b.log.news.refused && b.focus == onTree:
		return nil, b.log.news.text + " " + card
	}
	return nil, card
}

// behind finds each modifier's rule. Where tables share a label, it takes the table that has most of the others.
func behind(all []game.Rule, labels []string) (found []game.Rule) {
	shared := map[string]int{}
	rulesOf := make([][]game.Rule, len(labels))
	for i, label := range labels {
		for _, r := range all {
			if r.InTable && r.Name == label {
				rulesOf[i] = append(rulesOf[i], r)
				shared[r.Section]++
			}
		}
	}
	for i, candidates := range rulesOf {
		most := 0
		for _, r := range candidates {
			most = max(most, shared[r.Section])
		}
		if slices.Index(labels, labels[i]) == i {
			found = append(found, slices.DeleteFunc(candidates, func(r game.Rule) bool { return shared[r.Section] < most })...)
		}
	}
	return found
}

// phrase reduces text to its words, with a space at each end so that only whole words match.
func phrase(s string) string {
	words := strings.FieldsFunc(text.Fold(ansi.Strip(s)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return " " + strings.Join(words, " ") + " "
}

// namedIn finds the rules that some words cite by number, then those that they name, then modifiers if wanted.
func namedIn(all []game.Rule, words string, modifiers bool) []game.Rule {
	var cited, named, inTables []game.Rule
	words = phrase(words)
	for _, r := range all {
		_, number, numbered := strings.Cut(r.Source, " ")
		switch {
		case numbered && (strings.Contains(words, phrase("rule "+number)) || strings.Contains(words, phrase(r.Source))):
			cited = append(cited, r)
		case !strings.ContainsFunc(r.Name, unicode.IsLetter) || !strings.Contains(words, phrase(r.Name)):
		case !r.InTable:
			named = append(named, r)
		case modifiers:
			inTables = append(inTables, r)
		}
	}
	return slices.Concat(cited, named, inTables)
}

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
