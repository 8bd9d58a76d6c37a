package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine"
	"s7tui/internal/text"
)

// found reports the unit that was chosen.
type found struct {
	reported
	unit engine.UnitID
}

// finder is the dialog that narrows the units down by name or command.
type finder struct {
	*session
	cursor
	query   *input
	units   []findable
	matches []engine.UnitID
}

type findable struct {
	id    engine.UnitID
	words string
}

func newFinder(s *session) *finder {
	f := &finder{session: s, query: newInput("")}
	for u := range s.view.Units() {
		f.units = append(f.units, findable{u.ID, text.Fold(s.unitName(u.ID) + " " + u.Command)})
	}
	f.match()
	return f
}

func (f *finder) match() {
	f.matches, f.at = nil, 0
	query := strings.Fields(text.Fold(f.query.Value()))
	var near []engine.UnitID
	for _, u := range f.units {
		lacks := func(word string) bool { return !strings.Contains(u.words, word) }
		if !slices.ContainsFunc(query, lacks) {
			f.matches = append(f.matches, u.id)
		} else if !slices.ContainsFunc(query, func(word string) bool { return lacks(word) && !overruns(word, u.words) }) {
			near = append(near, u.id)
		}
	}
	f.matches = append(f.matches, near...)
}

// overruns reports whether a word is one of a name's with a letter more, as "legere" is of "Léger".
func overruns(word, name string) bool {
	const leastStem = 3
	last, n := utf8.DecodeLastRuneInString(word)
	stem := word[:len(word)-n]
	return unicode.IsLetter(last) && len(stem) >= leastStem && strings.Contains(name, stem) &&
		slices.Contains(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }), stem)
}

func (f *finder) Move(by int) { f.move(by, len(f.matches)) }

func (f *finder) Click(row int) event {
	if !f.click(row - 1) {
		return nil
	}
	return found{unit: f.matches[f.at]}
}

func (f *finder) Key(k tea.KeyMsg) event {
	switch by, moves := listMovement(k); {
	case moves:
		f.Move(by)
	case k.Type == tea.KeyEsc:
		return closed{}
	case k.Type == tea.KeyEnter && len(f.matches) > 0:
		return found{unit: f.matches[f.at]}
	case f.query.Key(k):
		f.match()
	}
	return nil
}

func (f *finder) Draw(room size) []string {
	s := size{min(room.w, 64), min(room.h, 16)}
	in := s.inner()
	lines := []string{f.accent("/ ") + f.query.Draw(f.theme, in.w-2)}
	from, to := f.window(len(f.matches), in.h-1)
	for i := from; i < to; i++ {
		u, _ := f.view.Unit(f.matches[i])
		where := fit(f.faint(u.Command), min(width(u.Command), in.w/3))
		lines = append(lines, f.row(spread(f.plain(f.unitName(u.ID)), where, in.w-2), in.w, i == f.at))
	}
	if len(f.matches) == 0 {
		lines = append(lines, f.faint("  No unit has that in its name."))
	}
	return f.box(frame{"Find a unit", more(from, len(f.matches)-to), true}, lines, s)
}

func (f *finder) Hints() []hint {
	return []hint{{"↑↓", "choose"}, {"enter", "select"}, {"esc", "close"}}
}

func (f *finder) Capturing() bool { return true }

func (f *finder) Explain() explanation {
	return explanation{title: "Find", words: "Type pieces of a unit's name or command, in any case and without accents, and pick it from the list."}
}
