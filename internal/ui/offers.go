package ui

import (
	"cmp"
	"slices"
	"strconv"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/game"
	"s7tui/internal/rulebook"
	"s7tui/internal/view"
)

// offer is an entry that could be begun for the selection.
type offer struct {
	verb    rulebook.Verb
	summary string
	line    string
	unable  error
}

// chosen reports the action menu's choice.
type chosen struct {
	reported
	offer
}

func (b *battle) knows(verb rulebook.Verb) bool {
	return slices.ContainsFunc(b.verbs, func(a game.Action) bool { return a.Verb == verb })
}

// begin opens a verb's line for the selection. It opens even if the entry will be refused, so that the rest of
// a line typed without looking lands in it and not on other keys.
func (b *battle) begin(verb rulebook.Verb) {
	if b.number != "" && b.numbered() == 0 {
		b.openLine(string(verb)+" "+b.gathered()+" ", nil)
		return
	}
	offers := b.offers(b.tree.Selected())
	if i := slices.IndexFunc(offers, func(o offer) bool { return o.verb == verb }); i >= 0 {
		b.openLine(offers[i].line, offers[i].unable)
	} else {
		b.openLine(string(verb)+" ", nil)
	}
}

// menu lists the selection's entries: what it owes, this phase's, the rest of its own, those it cannot make,
// and last those of the whole game.
func (b *battle) menu() entryMenu {
	n := b.tree.Selected()
	offers := b.offers(n)
	rank := func(o offer) int {
		owed := func(owed view.Owed) bool { return owed.Due && owed.Verb == o.verb }
		switch {
		case o.line == string(o.verb)+" " && !slices.Contains(b.view.Phase.Verbs, o.verb):
			return 4
		case o.unable != nil:
			return 3
		case slices.ContainsFunc(b.view.OwedBy(n.Unit), owed):
			return 0
		case slices.Contains(b.view.Phase.Verbs, o.verb):
			return 1
		}
		return 2
	}
	slices.SortStableFunc(offers, func(x, y offer) int { return cmp.Compare(rank(x), rank(y)) })
	var items []item
	for _, o := range offers {
		items = append(items, item{b.keyFor(o.verb), string(o.verb), o.summary, o.unable, chosen{offer: o}})
	}
	title := b.title(n)
	if len(b.tree.marked) > 0 {
		title = b.gathered()
	}
	return entryMenu{newMenu(b.theme, title, "begin the entry", items)}
}

// entryMenu gives way to a unit's number, so that a doubled Enter does not swallow the next entry.
type entryMenu struct{ *menu }

func (m entryMenu) Key(k tea.KeyMsg) event {
	if m.query.Value() == "" && !k.Paste && len(k.Runes) == 1 && unicode.IsDigit(k.Runes[0]) {
		return unwanted{key: k}
	}
	return m.menu.Key(k)
}

func (b *battle) offers(n view.Node) (offers []offer) {
	actions := b.verbs
	if n.Unit != 0 {
		actions = b.game.Actions(b.seat, n.Unit)
	}
	for _, a := range actions {
		o := offer{verb: a.Verb, summary: a.Summary, line: string(a.Verb) + " "}
		switch {
		case len(b.tree.marked) > 0 && a.TakesUnit:
			o.line += b.gathered() + " "
		case n.Unit != 0 && a.TakesUnit:
			o.line, o.unable = o.line+strconv.Itoa(int(n.Unit))+" ", a.Unable
		case n.Unit == 0:
			if name := b.game.NameFor(b.seat, a.Verb, n); name != "" {
				o.line += name + " "
			} else if a.TakesUnit {
				continue
			}
		}
		offers = append(offers, o)
	}
	return offers
}
