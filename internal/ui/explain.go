package ui

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/game"
)

const rulesKey = "ctrl+r"

var (
	helpHint  = hint{"?", "help"}
	rulesHint = hint{"^r", "rules"}
)

// explanation is what ? says of a screen or dialog.
type explanation struct {
	title, words string
	keys         []hint
}

func (e explanation) reader(t *theme) *reader {
	return &reader{theme: t, title: "Help · " + e.title, text: func(w int) []string {
		return spaced([][]string{wrap(e.words, w, t.plain), t.keyTable(e.keys, w)})
	}}
}

func (t *theme) keyTable(keys []hint, w int) (lines []string) {
	const keyWidth = 16
	for _, h := range keys {
		lead := "  " + t.accent(h.key) + " "
		lines = append(lines, hang(lead+spaces(keyWidth-width(lead)), capital(h.label), w, t.plain)...)
	}
	return lines
}

// battle is the battle on the screen, or nil.
func (m *model) battle() *battle {
	if m.desk == nil {
		return nil
	}
	b, _ := m.desk.screen.(*battle)
	return b
}

// bare reports whether nothing is open over the panes, so that keys go to the table of actions.
func (b *battle) bare() bool { return b.dialog == nil && b.prompt == nil }

// consult opens help or the rules over whatever is showing, which is left as it is. It reports whether the key was for that.
func (m *model) consult(k tea.KeyMsg) bool {
	b, key := m.battle(), k.String()
	if b != nil && b.bare() {
		return false
	}
	switch {
	case key == rulesKey && b != nil:
		if _, open := b.dialog.(*reference); open {
			return false
		}
		m.over.dialog = b.reference()
	case key == "f1" || key == "?" && !m.takesQuestionMark():
		m.over.dialog = m.explanation().reader(m.theme)
	default:
		return false
	}
	return true
}

// takesQuestionMark reports whether ? is text just now, or a key that the screen has its own use for.
func (m *model) takesQuestionMark() bool {
	switch d := m.openDialog().(type) {
	case *reader:
		return d.window == game.HelpWindow
	case *picker:
		return d.query.Value() != "" && !d.offered
	case nil:
		if s, ok := m.screen.(*start); ok {
			return s.page().editor != nil
		}
		b := m.battle()
		return b != nil && b.prompt.inText()
	}
	return false
}

func (m *model) openDialog() dialog {
	if b := m.battle(); b != nil {
		return b.dialog
	}
	s, ok := m.screen.(*start)
	switch {
	case !ok:
		return nil
	case s.page().editor != nil:
		return s.page().editor.dialog
	}
	return s.dialog
}

func (m *model) explanation() explanation {
	if d := m.openDialog(); d != nil {
		e := explainDialog(d)
		e.keys = d.Hints()
		return e
	}
	if s, ok := m.screen.(*start); ok {
		return s.explanation()
	}
	switch s := m.desk.screen.(type) {
	case *battle:
		return s.prompt.explanation(s.verbs)
	case *curtain:
		return curtainHelp
	case *phoneLinks:
		return phonesHelp
	}
	return cardsHelp
}

func (s *start) explanation() explanation {
	p := s.page()
	if p.editor != nil {
		return editorHelp
	}
	return explanation{p.title, p.help, append(s.hints(p, p.choices()[p.at]), hint{"q", "quit"})}
}

// verb is the entry that the line begins, of those given.
func (p *prompt) verb(verbs []game.Action) (game.Action, bool) {
	word, _, _ := strings.Cut(tidy(p.input.Value()), " ")
	i := slices.IndexFunc(verbs, func(a game.Action) bool { return string(a.Verb) == word })
	if i < 0 {
		return game.Action{}, false
	}
	return verbs[i], true
}

// inText reports whether the line has come to free text: a note, or something in quotes.
func (p *prompt) inText() bool {
	a, _ := p.verb(p.game.Actions(p.seat, 0))
	return strings.Contains(a.Usage, "TEXT") || strings.Count(p.input.Value(), `"`)%2 == 1
}

func (p *prompt) explanation(verbs []game.Action) explanation {
	e := explanation{title: "The entry line", words: lineHelp, keys: slices.Concat(lineKeys, language)}
	a, ok := p.verb(slices.Concat(verbs, p.game.Actions(p.seat, 0)))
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
	for _, c := range game.Circumstances(p.view.Rules, a.Verb) {
		if !slices.ContainsFunc(words, func(h hint) bool { return h.key == c.Name }) {
			words = append(words, hint{c.Name, strings.Join(c.Facts, " · ")})
		}
	}
	e.keys = slices.Concat(words, []hint{{}}, e.keys)
	return e
}
