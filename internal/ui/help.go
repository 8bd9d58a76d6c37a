package ui

import (
	"cmp"
	"slices"
	"strings"

	"s7tui/internal/game"
	"s7tui/internal/library"
	"s7tui/internal/reference"
)

const introduction = "The figures stay on the table; this keeps the books. Follow the checklist: space does whatever " +
	"comes next. For anything else, select a unit and press enter, then pick from the lists. With practice, type " +
	"it straight off: 107f205 4 and enter has unit 107 fire on 205 at a distance of 4. " +
	"W prints cards and labels, A writes the report, and P puts the cards on phones."

var groups = []group{playing, entries, mending, sharing, looking}

var movingKeys = []hint{
	{"0–9", "Select a unit by typing its number"},
	{"↑↓ j k", "Move or scroll; also page up, page down, home and end"},
	{"mouse", "Click a row, pane, choice or log entry; the wheel scrolls"},
}

var lineKeys = []hint{
	{"tab ↑↓", "Complete a word, or choose from the list"},
	{"ctrl+p ctrl+n", "Earlier and later lines; so do ↑↓ on an empty line"},
	{"shift+↑↓", "Look at other cards, keeping the line; so does the mouse"},
	{"ctrl+t ctrl+g", "The same, up and down; macOS Terminal sends no shift+↑↓"},
	{"pgup pgdn", "The same, or scroll a preview that is too long to show"},
	{"ctrl+v", "Paste from the clipboard, here or wherever text is typed"},
	{rulesKey, "Look up the preview's modifiers, or a refusal, in the rules"},
	{"? f1", "Explain this entry; in a note or a name, only f1 does"},
}

var language = []hint{
	{"fire 107 205", "A verb, then who does it, then the rest. Case and accents do not matter"},
	{"104+105", "Several units. A piece of a name does for a number, and a command's name for all its units"},
	{"4.5 short", "A distance, or a range band"},
	{"flank cover", "Circumstances go after the rest"},
	{"roll=3,5", "The players' own dice; card=7h for a card"},
	{"note TEXT", "A reminder, shown when the game is resumed"},
}

var rulings = []hint{
	{"force", "At the end of a line, overrules a refusal as your ruling"},
	{"fix N LINE", "Replace old entry N; strike N cancels it. Later results stand, and u undoes either"},
	{"set U F V", "Overrule field F of unit U with value V, as a ruling"},
	{"adopt RULES", "Play on under a corrected rule set"},
}

// help lists the keys from the action table and the entries from the game.
func (b *battle) help() *reader {
	return &reader{theme: b.theme, title: "Help", help: explanation{window: library.HelpWindow, ownKeys: helpKeys}, text: func(w int) []string {
		key := func(key, help string) []string { return b.keyTable([]hint{{key, help}}, w) }
		sections := [][]string{wrap(paneHelp[b.focus], w, b.strong), wrap(introduction, w, b.plain)}
		for _, g := range groups {
			lines := []string{b.strong(string(g))}
			if g == looking {
				lines = append(lines, b.keyTable(movingKeys, w)...)
			}
			for _, a := range b.actions {
				if a.group == g && (!a.referee || !b.seat.Player) && (a.verb == "" || b.knows(a.verb)) {
					lines = append(lines, key(a.hint().key, a.help)...)
				}
			}
			sections = append(sections, lines)
		}
		table := func(heading string, rows []hint) []string {
			return append([]string{b.strong(heading)}, b.keyTable(rows, w)...)
		}
		words := language
		if !b.seat.Player {
			words = slices.Concat(language, rulings)
		}
		sections = append(sections, table("While typing a line", lineKeys), table("The entry language", words),
			slices.Concat([]string{b.strong("Signs")},
				key("!", "The unit owes something: see its card"),
				key("[L3] [5]", "A counter and its strength; L is the light company and G the grenadiers"),
				key("published", "A number from the rules' authors, with its rule; house marks one of ours")))
		lines := []string{b.strong("Every entry")}
		for _, a := range b.verbs {
			lines = slices.Concat(lines, hang("  ", a.Usage, w, b.accent), hang("      ", a.Summary, w, b.plain))
		}
		return spaced(append(sections, lines))
	}}
}

func (b *battle) Explain() explanation {
	switch {
	case b.dialog != nil:
		return of(b.dialog)
	case b.prompt != nil:
		return b.prompt.explanation(b.verbs)
	}
	e := explanation{ownKeys: helpKeys}
	switch b.focus {
	case onLog:
		entry := b.game.Entry(b.seat, b.log.Selected())
		e.subject = reference.Subject{Line: entry.Line, Workings: entry.Workings}
	case onChecklist:
		e.subject.Line = b.next().Line
	case onTree:
		e.subject.Refusal = b.log.news.refusal
	}
	return e
}

func (p *prompt) explanation(verbs []game.Action) explanation {
	line, t := p.input.Value(), p.shown()
	e := explanation{
		title: "The entry line", words: lineHelp, keys: slices.Concat(lineKeys, language),
		subject: reference.Subject{Line: line, Modifiers: t.Modifiers, Refusal: cmp.Or(p.refusal, t.err)},
	}
	if t.incomplete() {
		e.subject.Refusal = p.unable
	}
	a, ok := p.verb(verbs)
	if a.Prose || strings.Count(line, `"`)%2 == 1 {
		e.ownKeys = questionMark
	}
	if !ok {
		return e
	}
	e.title, e.words = string(a.Verb), a.Usage+"\n"+a.Summary+"\n\n"+lineHelp
	var words []hint
	for _, c := range p.offered().Choices {
		if c.Unit == 0 {
			words = append(words, hint{c.Text, c.Note})
		}
	}
	for _, c := range a.Words {
		if !slices.ContainsFunc(words, func(h hint) bool { return h.key == string(c.Word) }) {
			words = append(words, hint{string(c.Word), c.Note})
		}
	}
	e.keys = slices.Concat(words, []hint{{}}, e.keys)
	return e
}

// verb is the entry that the line begins, of those given.
func (p *prompt) verb(verbs []game.Action) (game.Action, bool) {
	word, _, _ := strings.Cut(tidy(p.input.Value()), " ")
	if i := slices.IndexFunc(verbs, func(a game.Action) bool { return string(a.Verb) == word }); i >= 0 {
		return verbs[i], true
	}
	return game.Action{}, false
}
