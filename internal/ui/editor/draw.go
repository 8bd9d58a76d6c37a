package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/engine/forces"
	"s7tui/internal/roster"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/ui/kit"
	"s7tui/internal/wording"
)

// Draw shows the armies and, given room, the selected row's card.
func (e *Screen) Draw(room kit.Size) []string {
	const cardFrom, cardWidth = 110, 36
	state, status := "saved", kit.Hang(" ", e.notice, room.W, e.Plain)
	if e.unsaved() {
		state = "not saved"
	} else if e.file == "" {
		state = "unchanged"
	}
	if e.fault != "" {
		status = kit.Hang(e.Bad(" ✗ "), e.fault, room.W, e.Bad)
	} else if e.notice == "" && len(e.draft.Scenario().Units) == 0 {
		status = kit.Hang(" ", "Choose a side, then a adds its first unit. r renames the side.", room.W, e.Plain)
	}
	r, rows := e.current(), e.tree()
	list := kit.Size{W: room.W, H: max(room.H-2-len(status), 0)}
	if room.W >= cardFrom {
		list.W -= cardWidth
	}
	from, to := e.Window(len(rows), list.Inner().H)
	var lines []string
	for i, row := range rows[from:to] {
		lines = append(lines, e.ListRow(ArmyRow(e.Theme, row, e.draft.Rules, list.Inner().W-2), list.Inner().W, from+i == e.At))
	}
	panes := e.Box(kit.Frame{Title: "Order of battle", Foot: kit.MoreRows(from, len(rows)-to), Focused: true}, lines, list)
	if card := (kit.Size{W: room.W - list.W, H: list.H}); card.W > 0 {
		panes = kit.Beside(panes, e.Box(kit.Frame{Title: r.Name}, e.details(r, card.Inner().W), card))
	}
	header := kit.Spread(" "+e.Strong(e.draft.Scenario().Name)+e.Plain(" · "+e.draft.Rules.Name+" · Editor"), e.Plain(state+" "), room.W)
	body := kit.Fill(slices.Concat([]string{header}, panes, status), kit.Size{W: room.W, H: room.H - 1})
	if e.Dialog() != nil {
		body, e.zones = e.Cover(e.Theme, body, room.W)
		e.zones = kit.Relay(e.zones, func(kit.Event) kit.Event { return e.leaving })
		return body
	}
	e.zones = []kit.Zone{{X: 0, Y: 1, Size: list, Click: func(row int) kit.Event {
		if was := e.At; e.ClickRow(row) && e.At == was {
			return e.Key(tea.KeyMsg{Type: tea.KeyEnter})
		}
		return nil
	}, Wheel: func(by int) { e.MoveWithin(by, len(rows)) }}}
	var hints []kit.Hint
	for _, t := range editorTools() {
		if t.suits(r) && t.keys[0] != "?" {
			hints = append(hints, kit.Hint{Key: t.keys[0], Label: t.label})
		}
	}
	return append(body, e.Footer(hints, []kit.Hint{{Key: "?", Label: "all keys"}}, room.W))
}

// details is the card of a row.
func (e *Screen) details(r roster.Row, w int) []string {
	lines := slices.Concat(e.Field("Name", r.Name, w, e.Strong), e.Field("In", r.String(), w, e.Plain))
	switch r.Kind {
	case roster.UnitRow:
		for _, f := range e.draft.Fields(r.Index) {
			lines = append(lines, e.Field(text.Capital(f.Key), f.Value, w, e.Plain)...)
		}
	case roster.GeneralRow:
		g := e.draft.Scenario().Generals[r.Index]
		lines = slices.Concat(lines, e.Field("Rating", cmp.Or(string(g.Rating), string(forces.Average)), w, e.Plain),
			e.Field("Order", string(g.Order), w, e.Plain))
	default:
		lines = slices.Concat(lines[:len(e.Field("Name", r.Name, w, e.Strong))], e.Field("Total", r.Words(e.draft.Rules.Words.Strength), w, e.Plain))
	}
	return lines
}

// ArmyRow draws a line of a draft's tree.
func ArmyRow(t *kit.Theme, r roster.Row, rules *rulebook.Rules, w int) string {
	indent := kit.Spaces(2 * r.Depth)
	switch r.Kind {
	case roster.SideRow:
		return kit.Spread(t.Sides[r.Index](r.Name), t.Strong(r.Words(rules.Words.Strength)), w)
	case roster.CommandRow:
		return kit.Spread(indent+t.Strong(r.Name), t.Plain(r.Words(rules.Words.Strength)), w)
	case roster.GeneralRow:
		return kit.Spread(indent+t.Plain(r.Name), t.Faint("general"), w)
	}
	u, count := r.Unit, rules.Points(r.Strength)
	if r.Guns > 0 {
		count = wording.Plural(r.Guns, "gun")
	} else if r.Men > 0 {
		count = fmt.Sprint(r.Men, " men")
	}
	name := indent + t.Faint(strconv.Itoa(int(u.ID))) + " " + t.Plain(r.Name)
	when := kit.Joined(", ", kit.OnlyIf(u.Hidden, "hidden"), kit.OnlyIf(u.Arrives != 0, fmt.Sprint("turn ", u.Arrives)))
	const countWidth = 10
	count = kit.Spaces(countWidth-kit.Width(count)) + count
	// The name matters most: the grade gives way to it, and then the type.
	for _, kind := range []string{string(u.Grade) + " " + string(u.Type), string(u.Type)} {
		if right := t.Plain(kit.Joined(", ", when, kind) + " " + count); kit.Width(name)+kit.Width(right) < w {
			return kit.Spread(name, right, w)
		}
	}
	return kit.Spread(name, t.Plain(strings.TrimSpace(count)), w)
}
