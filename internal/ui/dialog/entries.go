package dialog

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/speech"
	"s7tui/internal/reference"
	"s7tui/internal/rulebook"
	"s7tui/internal/ui/kit"
	"s7tui/internal/ui/seated"
	"s7tui/internal/view"
)

// Selection is what an entry would be begun for.
type Selection struct {
	Row    view.Node
	Marked string // several units as an entry names them, which then stand in for the row
}

// LineChosen asks for the entry line to be opened.
type LineChosen struct {
	kit.IsEvent
	Line   string
	Unable error // why the selection cannot make the entry
}

// offer is an entry that could be begun for the selection.
type offer struct {
	verb     rulebook.Verb
	summary  string
	who      string // the selection as the line names it, or "" if the entry is the whole game's
	personal bool   // it is a general's
	unable   error
}

func (o offer) chosen() LineChosen {
	return LineChosen{Line: kit.Joined(" ", string(o.verb), o.who) + " ", Unable: o.unable}
}

func offers(s *seated.Session, sel Selection) (list []offer) {
	actions := s.Verbs
	if sel.Row.Unit != 0 {
		actions = s.Game.Actions(s.Seat, sel.Row.Unit)
	}
	for _, a := range actions {
		o := offer{verb: a.Verb, summary: a.Summary}
		switch {
		case a.TakesGeneral:
			o.who, o.personal = GeneralFor(s, sel.Row), true
		case sel.Row.General != 0 && a.TakesUnit && a.Verb != generic.VerbOrder: // he is not his men
			continue
		case sel.Marked != "" && a.TakesUnit:
			o.who = sel.Marked
		case sel.Row.Unit != 0 && a.TakesUnit:
			o.who, o.unable = strconv.Itoa(int(sel.Row.Unit)), a.Unable
		case sel.Row.Unit == 0:
			o.who = s.Game.NameFor(s.Seat, a.Verb, sel.Row)
			if o.who == "" && a.TakesUnit {
				continue
			}
		}
		list = append(list, o)
	}
	return list
}

// GeneralFor is how to type the general of a row: himself, a command's leader, or whoever is with a unit. It may be "".
func GeneralFor(s *seated.Session, row view.Node) string {
	for _, g := range s.View.Generals() {
		leads := row.IsCommand() && g.Fate == "" && g.Side == row.Side && g.Brigade == row.Brigade
		if g.ID != row.General && !leads && (row.Unit == 0 || g.With != row.Unit) {
			continue
		}
		if name := speech.Typed(g.Name); s.Game.Begun(s.Seat, string(generic.VerbGeneral)+" "+name).General == g.ID {
			return name
		}
		return strconv.Itoa(int(g.ID))
	}
	return ""
}

// LineFor is what choosing a verb from the menu of entries would report.
func LineFor(s *seated.Session, sel Selection, verb rulebook.Verb) LineChosen {
	for _, o := range offers(s, sel) {
		if o.verb == verb {
			return o.chosen()
		}
	}
	return offer{verb: verb}.chosen()
}

// Who is the selection as a verb's line names it, or "" if it takes no such thing.
func Who(s *seated.Session, sel Selection, verb rulebook.Verb) string {
	for _, o := range offers(s, sel) {
		if o.verb == verb {
			return o.who
		}
	}
	return ""
}

// EntriesMenu lists the selection's entries: what it owes, this phase's, the rest of its own, those it cannot make,
// and last those of the whole game.
func EntriesMenu(s *seated.Session, sel Selection, keyFor func(rulebook.Verb) string) kit.Dialog {
	rank := func(o offer) int {
		owed := func(owed view.Owed) bool { return owed.Due && owed.Verb == o.verb }
		switch {
		case sel.Row.General != 0 && (o.personal || o.verb == generic.VerbOrder):
			return -1
		case o.who == "" && !slices.Contains(s.View.Phase.Verbs, o.verb):
			return 4
		case o.unable != nil:
			return 3
		case slices.ContainsFunc(s.View.OwedBy(sel.Row.Unit), owed):
			return 0
		case slices.Contains(s.View.Phase.Verbs, o.verb):
			return 1
		}
		return 2
	}
	list := offers(s, sel)
	slices.SortStableFunc(list, func(x, y offer) int { return cmp.Compare(rank(x), rank(y)) })
	var items []kit.Item
	for _, o := range list {
		it := kit.Item{Key: keyFor(o.verb), Name: string(o.verb), Summary: o.summary, Result: o.chosen()}
		if o.unable != nil {
			it.Unable, it.Blocked = o.unable.Error(), !seated.Forceable(o.unable)
		}
		items = append(items, it)
	}
	return entryMenu{lineMenu{kit.NewMenu(s.Theme, cmp.Or(sel.Marked, s.Title(sel.Row)), "begin the entry", items)}}
}

// entryMenu gives way to a unit's number, so that a doubled Enter does not swallow the next entry.
type entryMenu struct{ lineMenu }

func (m entryMenu) Key(k tea.KeyMsg) kit.Event {
	if m.Typed() == "" && !k.Paste && len(k.Runes) == 1 && unicode.IsDigit(k.Runes[0]) {
		return kit.KeyPassedOn{Key: k}
	}
	return m.lineMenu.Key(k)
}

// lineMenu is a menu whose rows open the entry line.
type lineMenu struct{ *kit.Menu }

// Key takes a space or a digit after a verb to go on with its line, so that a line typed straight through is not lost.
func (m lineMenu) Key(k tea.KeyMsg) kit.Event {
	it := m.Current()
	if begun, ok := it.Result.(LineChosen); ok && !it.Blocked && m.Typed() != "" && !k.Paste && len(k.Runes) == 1 {
		if r := k.Runes[0]; r == ' ' || unicode.IsDigit(r) {
			begun.Line += strings.TrimSpace(string(r))
			return begun
		}
	}
	return m.Menu.Key(k)
}

// Subject is the entry under the cursor, and why it cannot be made.
func (m lineMenu) Subject() reference.Subject {
	begun, _ := m.Current().Result.(LineChosen)
	return reference.Subject{Line: begun.Line, Refusal: begun.Unable}
}
