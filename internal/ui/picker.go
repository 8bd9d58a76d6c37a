package ui

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/text"
)

// answer is one row of a picker.
type answer struct {
	label, note string
	take        func() error
}

// picker is a dialog that asks one thing: typed, picked from a list, or either. It stays open on a refusal.
type picker struct {
	*theme
	cursor
	title, words string
	query        *input
	offered      bool                        // the text is a suggestion, which typing replaces
	list         func(typed string) []answer // nil if the answer is only typed
	answers      []answer
	accept       func(typed string) error // for Enter with nothing listed
	back         func()                   // where Esc leads, if it does more than close
	problem      string
	listTop      int
}

func newQuestion(t *theme, title, words, suggestion string, accept func(string) error) *picker {
	return &picker{theme: t, title: title, words: words, query: newInput(suggestion), offered: suggestion != "", accept: accept}
}

func newPicker(t *theme, title, words string, list func(typed string) []answer) *picker {
	return &picker{theme: t, title: title, words: words, query: newInput(""), list: list, answers: list("")}
}

// narrowing lists the answers that hold what is typed, those that begin with it first.
func narrowing(all []answer) func(string) []answer {
	return func(typed string) []answer {
		var begin, hold []answer
		typed = text.Fold(strings.TrimSpace(typed))
		for _, a := range all {
			switch at := strings.Index(text.Fold(a.label), typed); {
			case at == 0:
				begin = append(begin, a)
			case at > 0:
				hold = append(hold, a)
			}
		}
		return slices.Concat(begin, hold)
	}
}

func (p *picker) Move(by int) { p.move(by, len(p.answers)) }

func (p *picker) Key(k tea.KeyMsg) event {
	p.problem = ""
	switch by, moves := listMovement(k); {
	case moves:
		p.Move(by)
	case k.Type == tea.KeyEsc:
		if p.back != nil {
			p.back()
		}
		return closed{}
	case k.Type == tea.KeyEnter:
		return p.take()
	default:
		if p.offered && k.Type == tea.KeyRunes {
			p.query.Set("")
		}
		p.offered = false
		if p.query.Key(k) && p.list != nil {
			p.answers, p.cursor = p.list(p.query.Value()), cursor{}
		}
	}
	return nil
}

func (p *picker) take() event {
	var err error
	switch {
	case len(p.answers) > 0:
		err = p.answers[p.at].take()
	case p.accept != nil:
		err = p.accept(p.query.Value())
	default:
		return nil
	}
	if err != nil {
		p.problem, p.offered = text.Capital(err.Error()), p.list == nil
		return nil
	}
	return closed{}
}

func (p *picker) Click(row int) event {
	if !p.click(row - p.listTop) {
		return nil
	}
	return p.take()
}

func (p *picker) Draw(room size) []string {
	const widest, listRows = 76, 12
	s := size{min(room.w, widest), room.h}
	in := s.inner()
	typed := p.query.Draw(p.theme, in.w-2)
	if p.offered && width(p.query.Value()) < in.w-2 {
		typed = p.selected(p.query.Value())
	}
	lines := []string{p.accent("> ") + typed + p.faint(onlyIf(p.list != nil && p.query.Value() == "", "type to narrow the list"))}
	if p.problem != "" {
		lines = append(lines, hang(p.bad("✗ "), p.problem, in.w, p.bad)...)
	}
	if words := wrap(p.words, in.w, p.plain); p.words != "" && len(words)+len(lines) < in.h {
		lines = append(words, lines...)
	}
	p.listTop = len(lines)
	from, to := p.window(len(p.answers), max(min(in.h-len(lines), listRows), 1))
	for i, a := range p.answers[from:to] {
		lines = append(lines, p.row(spread(p.strong(a.label), p.plain(a.note), in.w-3), in.w, from+i == p.at))
	}
	if p.list != nil && len(p.answers) == 0 {
		lines = append(lines, p.faint("  Nothing matches."))
	}
	s.h = min(s.h, len(lines)+2)
	return p.box(frame{p.title, more(from, len(p.answers)-to), true}, lines, s)
}

func (p *picker) Hints() []hint {
	hints := []hint{{"↑↓", "choose"}, {"enter", "go on"}, {"esc", "back"}}
	if p.list == nil {
		return hints[1:]
	}
	return hints
}

func (p *picker) Capturing() bool { return true }

func (p *picker) Explain() explanation {
	how := "Pick an answer; typing narrows the list."
	if p.list == nil {
		how = "Type the answer."
	}
	e := explanation{title: p.title, words: joined("\n\n", p.words, how+" One that will not do is refused with the reason, and you can try again.")}
	if p.query.Value() != "" && !p.offered {
		e.ownKeys = questionMark
	}
	return e
}
