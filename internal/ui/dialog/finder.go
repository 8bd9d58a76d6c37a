package dialog

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine/forces"
	"s7tui/internal/text"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/seated"
)

// UnitChosen reports the unit that was chosen.
type UnitChosen struct {
	kit.IsEvent
	Unit forces.UnitID
}

// finder is the dialog that narrows the units down by name or command.
type finder struct {
	*seated.Session
	kit.Cursor
	query   *kit.Input
	units   []findable
	matches []forces.UnitID
}

type findable struct {
	id    forces.UnitID
	words string
}

// Finder finds a unit by name or command, and reports UnitChosen.
func Finder(s *seated.Session) kit.Dialog {
	f := &finder{Session: s, query: kit.NewInput("")}
	for u := range s.View.Units() {
		f.units = append(f.units, findable{u.ID, text.Fold(s.UnitName(u.ID) + " " + u.Command)})
	}
	f.match()
	return f
}

func (f *finder) match() {
	f.matches, f.At = nil, 0
	query := strings.Fields(text.Fold(f.query.Value()))
	var near []forces.UnitID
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

func (f *finder) Move(by int) { f.MoveWithin(by, len(f.matches)) }

func (f *finder) Click(row int) kit.Event {
	if !f.ClickRow(row - 1) {
		return nil
	}
	return UnitChosen{Unit: f.matches[f.At]}
}

func (f *finder) Key(k tea.KeyMsg) kit.Event {
	switch by, moves := kit.ListMovement(k); {
	case moves:
		f.Move(by)
	case k.Type == tea.KeyEsc:
		return kit.Closed{}
	case k.Type == tea.KeyEnter && len(f.matches) > 0:
		return UnitChosen{Unit: f.matches[f.At]}
	case f.query.Key(k):
		f.match()
	}
	return nil
}

func (f *finder) Draw(room kit.Size) []string {
	s := kit.Size{W: min(room.W, 64), H: min(room.H, 16)}
	in := s.Inner()
	lines := []string{f.Accent("/ ") + f.query.Draw(f.Theme, in.W-2)}
	from, to := f.Window(len(f.matches), in.H-1)
	for i := from; i < to; i++ {
		u, _ := f.View.Unit(f.matches[i])
		where := kit.Fit(f.Faint(u.Command), min(kit.Width(u.Command), in.W/3))
		lines = append(lines, f.ListRow(kit.Spread(f.Plain(f.UnitName(u.ID)), where, in.W-2), in.W, i == f.At))
	}
	if len(f.matches) == 0 {
		lines = append(lines, f.Faint("  No unit has that in its name."))
	}
	return f.Box(kit.Frame{Title: "Find a unit", Foot: kit.MoreRows(from, len(f.matches)-to), Focused: true}, lines, s)
}

func (f *finder) Hints() []kit.Hint {
	return []kit.Hint{{Key: "↑↓", Label: "choose"}, {Key: "enter", Label: "select"}, {Key: "esc", Label: "close"}}
}

func (f *finder) Capturing() bool { return true }

func (f *finder) Explain() kit.Explanation {
	return kit.Explanation{Title: "Find", Words: "Type pieces of a unit's name or command, in any case and without accents, and pick it from the list."}
}
