package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine"
	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

func (e *editor) Draw(room size) []string {
	const cardFrom, cardWidth = 110, 36
	state, status := "saved", hang(" ", e.news, room.w, e.plain)
	if e.unsaved() {
		state = "not saved"
	} else if e.file == "" {
		state = "unchanged"
	}
	if e.fault != "" {
		status = hang(e.bad(" ✗ "), e.fault, room.w, e.bad)
	} else if e.news == "" && len(e.draft.Scenario().Units) == 0 {
		status = hang(" ", "Choose a side, then a adds its first unit. r renames the side.", room.w, e.plain)
	}
	r, rows := e.current(), e.tree()
	list := size{room.w, max(room.h-2-len(status), 0)}
	if room.w >= cardFrom {
		list.w -= cardWidth
	}
	from, to := e.window(len(rows), list.inner().h)
	var lines []string
	for i, row := range rows[from:to] {
		lines = append(lines, e.row(armyRow(e.theme, row, e.draft.Rules, list.inner().w-2), list.inner().w, from+i == e.at))
	}
	panes := e.box(frame{"Order of battle", more(from, len(rows)-to), true}, lines, list)
	if card := (size{room.w - list.w, list.h}); card.w > 0 {
		panes = beside(panes, e.box(frame{title: r.Name}, e.details(r, card.inner().w), card))
	}
	header := spread(" "+e.strong(e.draft.Scenario().Name)+e.plain(" · "+e.draft.Rules.Name+" · Editor"), e.plain(state+" "), room.w)
	body := fill(slices.Concat([]string{header}, panes, status), size{room.w, room.h - 1})
	if e.Dialog() != nil {
		body, e.zones = e.covered(e.theme, body, room.w)
		e.zones = relay(e.zones, func(event) event { return e.leaving })
		return body
	}
	e.zones = []zone{{0, 1, list, func(row int) event {
		if was := e.at; e.click(row) && e.at == was {
			return e.Key(tea.KeyMsg{Type: tea.KeyEnter})
		}
		return nil
	}, func(by int) { e.move(by, len(rows)) }}}
	var hints []hint
	for _, t := range editorTools() {
		if t.suits(r) && t.keys[0] != "?" {
			hints = append(hints, hint{t.keys[0], t.label})
		}
	}
	return append(body, e.footer(hints, []hint{{"?", "all keys"}}, room.w))
}

// details is the card of a row.
func (e *editor) details(r roster.Row, w int) []string {
	lines := slices.Concat(e.field("Name", r.Name, w, e.strong), e.field("In", r.String(), w, e.plain))
	switch r.Kind {
	case roster.UnitRow:
		for _, f := range e.draft.Fields(r.Index) {
			lines = append(lines, e.field(text.Capital(f.Key), f.Value, w, e.plain)...)
		}
	case roster.GeneralRow:
		g := e.draft.Scenario().Generals[r.Index]
		lines = slices.Concat(lines, e.field("Rating", cmp.Or(string(g.Rating), string(engine.Average)), w, e.plain),
			e.field("Order", string(g.Order), w, e.plain))
	default:
		lines = slices.Concat(lines[:len(e.field("Name", r.Name, w, e.strong))], e.field("Total", r.Words(e.draft.Rules.Words.Strength), w, e.plain))
	}
	return lines
}

// armyRow draws a line of a draft's tree.
func armyRow(t *theme, r roster.Row, rules *rulebook.Rules, w int) string {
	indent := spaces(2 * r.Depth)
	switch r.Kind {
	case roster.SideRow:
		return spread(t.sides[r.Index](r.Name), t.strong(r.Words(rules.Words.Strength)), w)
	case roster.CommandRow:
		return spread(indent+t.strong(r.Name), t.plain(r.Words(rules.Words.Strength)), w)
	case roster.GeneralRow:
		return spread(indent+t.plain(r.Name), t.faint("general"), w)
	}
	u, count := r.Unit, rules.Points(r.Strength)
	if r.Guns > 0 {
		count = wording.Plural(r.Guns, "gun")
	} else if r.Men > 0 {
		count = fmt.Sprint(r.Men, " men")
	}
	name := indent + t.faint(strconv.Itoa(int(u.ID))) + " " + t.plain(r.Name)
	when := joined(", ", onlyIf(u.Hidden, "hidden"), onlyIf(u.Arrives != 0, fmt.Sprint("turn ", u.Arrives)))
	const countWidth = 10
	count = spaces(countWidth-width(count)) + count
	// The name matters most: the grade gives way to it, and then the type.
	for _, kind := range []string{string(u.Grade) + " " + string(u.Type), string(u.Type)} {
		if right := t.plain(joined(", ", when, kind) + " " + count); width(name)+width(right) < w {
			return spread(name, right, w)
		}
	}
	return spread(name, t.plain(strings.TrimSpace(count)), w)
}
