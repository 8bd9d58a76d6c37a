package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/reference"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

// selection is what an entry would be begun for.
type selection struct {
	row    view.Node
	marked string // several units as an entry names them, which then stand in for the row
}

// lineChosen asks for the entry line to be opened.
type lineChosen struct {
	reported
	line   string
	unable error // why the selection cannot make the entry
}

// offer is an entry that could be begun for the selection.
type offer struct {
	verb    rulebook.Verb
	summary string
	who     string // the selection as the line names it, or "" if the entry is the whole game's
	unable  error
}

func (o offer) chosen() lineChosen {
	return lineChosen{line: joined(" ", string(o.verb), o.who) + " ", unable: o.unable}
}

func offers(s *session, sel selection) (list []offer) {
	actions := s.verbs
	if sel.row.Unit != 0 {
		actions = s.game.Actions(s.seat, sel.row.Unit)
	}
	for _, a := range actions {
		o := offer{verb: a.Verb, summary: a.Summary}
		switch {
		case sel.marked != "" && a.TakesUnit:
			o.who = sel.marked
		case sel.row.Unit != 0 && a.TakesUnit:
			o.who, o.unable = strconv.Itoa(int(sel.row.Unit)), a.Unable
		case sel.row.Unit == 0:
			o.who = s.game.NameFor(s.seat, a.Verb, sel.row)
			if o.who == "" && a.TakesUnit {
				continue
			}
		}
		list = append(list, o)
	}
	return list
}

// lineFor is what choosing a verb from the menu of entries would report.
func lineFor(s *session, sel selection, verb rulebook.Verb) lineChosen {
	for _, o := range offers(s, sel) {
		if o.verb == verb {
			return o.chosen()
		}
	}
	return offer{verb: verb}.chosen()
}

// entriesMenu lists the selection's entries: what it owes, this phase's, the rest of its own, those it cannot make,
// and last those of the whole game.
func entriesMenu(s *session, sel selection, keyFor func(rulebook.Verb) string) dialog {
	rank := func(o offer) int {
		owed := func(owed view.Owed) bool { return owed.Due && owed.Verb == o.verb }
		switch {
		case o.who == "" && !slices.Contains(s.view.Phase.Verbs, o.verb):
			return 4
		case o.unable != nil:
			return 3
		case slices.ContainsFunc(s.view.OwedBy(sel.row.Unit), owed):
			return 0
		case slices.Contains(s.view.Phase.Verbs, o.verb):
			return 1
		}
		return 2
	}
	list := offers(s, sel)
	slices.SortStableFunc(list, func(x, y offer) int { return cmp.Compare(rank(x), rank(y)) })
	var items []item
	for _, o := range list {
		it := item{key: keyFor(o.verb), name: string(o.verb), summary: o.summary, result: o.chosen()}
		if o.unable != nil {
			it.unable, it.blocked = o.unable.Error(), !forceable(o.unable)
		}
		items = append(items, it)
	}
	return entryMenu{lineMenu{newMenu(s.theme, cmp.Or(sel.marked, s.title(sel.row)), "begin the entry", items)}}
}

// entryMenu gives way to a unit's number, so that a doubled Enter does not swallow the next entry.
type entryMenu struct{ lineMenu }

func (m entryMenu) Key(k tea.KeyMsg) event {
	if m.typed() == "" && !k.Paste && len(k.Runes) == 1 && unicode.IsDigit(k.Runes[0]) {
		return unwanted{key: k}
	}
	return m.lineMenu.Key(k)
}

// lineMenu is a menu whose rows open the entry line.
type lineMenu struct{ *menu }

// Key takes a space or a digit after a verb to go on with its line, so that a line typed straight through is not lost.
func (m lineMenu) Key(k tea.KeyMsg) event {
	it := m.current()
	if begun, ok := it.result.(lineChosen); ok && !it.blocked && m.typed() != "" && !k.Paste && len(k.Runes) == 1 {
		if r := k.Runes[0]; r == ' ' || unicode.IsDigit(r) {
			begun.line += strings.TrimSpace(string(r))
			return begun
		}
	}
	return m.menu.Key(k)
}

// Subject is the entry under the cursor, and why it cannot be made.
func (m lineMenu) Subject() reference.Subject {
	begun, _ := m.current().result.(lineChosen)
	return reference.Subject{Line: begun.line, Refusal: begun.unable}
}
