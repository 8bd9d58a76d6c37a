package ui

import (
	"cmp"
	"slices"
	"strings"

	"s7tui/internal/game"
	"s7tui/internal/reference"
)

const lineHelp = "Type the rest of the line, or pick each word from the list. The preview says what it would do; " +
	"nothing happens until enter, and esc drops the line."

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

func (p *prompt) Explain() explanation {
	line := p.input.Value()
	e := explanation{title: "The entry line", words: lineHelp, keys: slices.Concat(lineKeys, language)}
	a, ok := p.verb()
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

// verb is the entry that the line begins.
func (p *prompt) verb() (game.Action, bool) {
	verb := p.game.Begun(p.seat, p.input.Value()).Verb
	if i := slices.IndexFunc(p.verbs, func(a game.Action) bool { return a.Verb == verb }); i >= 0 {
		return p.verbs[i], true
	}
	return game.Action{}, false
}

// Subject is the line, with its modifiers or the reason that it would be refused.
func (p *prompt) Subject() reference.Subject {
	t := p.shown()
	s := reference.Subject{Line: p.input.Value(), Modifiers: t.Modifiers, Refusal: cmp.Or(p.refusal, t.err)}
	if t.incomplete() {
		s.Refusal = p.unable
	}
	return s
}
