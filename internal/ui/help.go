package ui

import (
	"slices"

	"s7tui/internal/library"
)

const introduction = "The figures stay on the table; this keeps the books. Follow the checklist: space does whatever " +
	"comes next. For anything else, select a unit and press enter, then pick from the lists. With practice, type " +
	"it straight off: 107f205 4 and enter has unit 107 fire on 205 at a distance of 4. " +
	"W prints cards and labels, A writes the report, and P puts the cards on phones."

var rulings = []hint{
	{"force", "At the end of a line, overrules a refusal as your ruling"},
	{"fix N LINE", "Replace old entry N; strike N cancels it. Later results stand, and u undoes either"},
	{"set U F V", "Overrule field F of unit U with value V, as a ruling"},
	{"adopt RULES", "Play on under a corrected rule set"},
}

// help lists the keys that are bound, and the entries from the game.
func helpDialog(s *session, focused pane, bindings []binding) dialog {
	r := newReader(s.theme, "Help", func(w int) []string {
		key := func(key, help string) []string { return s.keyTable([]hint{{key, help}}, w) }
		sections := [][]string{wrap(focused.Help(), w, s.strong), wrap(introduction, w, s.plain)}
		for _, g := range groups {
			lines := []string{s.strong(string(g))}
			if g == looking {
				lines = append(lines, s.keyTable(movingKeys, w)...)
			}
			for _, a := range bindings {
				if a.group == g && (!a.referee || !s.seat.Player) && (a.verb == "" || s.knows(a.verb)) {
					lines = append(lines, key(keyName(a.keys[0]), a.help)...)
				}
			}
			sections = append(sections, lines)
		}
		table := func(heading string, rows []hint) []string {
			return append([]string{s.strong(heading)}, s.keyTable(rows, w)...)
		}
		words := language
		if !s.seat.Player {
			words = slices.Concat(language, rulings)
		}
		sections = append(sections, table("While typing a line", lineKeys), table("The entry language", words),
			slices.Concat([]string{s.strong("Signs")},
				key("!", "The unit owes something: see its card"),
				key("[L3] [5]", "A counter and its strength; L is the light company and G the grenadiers"),
				key("published", "A number from the rules' authors, with its rule; house marks one of ours")))
		lines := []string{s.strong("Every entry")}
		for _, a := range s.verbs {
			lines = slices.Concat(lines, hang("  ", a.Usage, w, s.accent), hang("      ", a.Summary, w, s.plain))
		}
		return spaced(append(sections, lines))
	})
	r.help.ownKeys = helpKeys
	return helpReader{r}
}

type helpReader struct{ *reader }

func (helpReader) LessonWindow() library.Window { return library.HelpWindow }
