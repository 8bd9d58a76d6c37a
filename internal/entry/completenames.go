package entry

import (
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
)

func (m *menu) offerName(w word, name, note string) {
	if strings.Contains(fold(name), fold(w.text())) {
		m.add(Choice{Text: m.spell(name), Note: note})
	}
}

// spell quotes a name wherever it would otherwise be read as something else.
func (p *parser) spell(name string) string {
	if _, isKeyword := spelledOut(word{raw: name}, append(p.keywords(), everyUnit)); isKeyword {
		return speech.Quoted(name)
	}
	return speech.Typed(name)
}

func (m *menu) offerSeveral(kind engine.Kind, w word) {
	parts, _ := w.joined()
	last := parts[len(parts)-1]
	m.Start = last.start
	var have []forces.UnitID
	for _, part := range parts[:len(parts)-1] {
		part.raw, _, _ = strings.Cut(part.raw, ":")
		if n, err := m.body(part); err == nil && n.unit != nil {
			have = append(have, n.unit.ID)
		}
	}
	if kind == engine.KindAddressee && len(parts) == 1 {
		m.offerCommands(last, nil)
	}
	if kind == engine.KindUnitsOrAll && len(parts) == 1 {
		m.offerWords(last, []engine.Choice{{Word: everyUnit, Note: "every unit that owes it"}})
	}
	m.offerUnits(kind, last, have)
	if kind != engine.KindPlaced {
		m.offerCommands(last, have)
	}
}

// offerOne offers a unit for an argument that takes one, or the next of several targets.
func (m *menu) offerOne(arg engine.Arg, w word) {
	have := m.command.Units
	if arg.Choices != nil {
		m.offerListed(arg, w)
		return
	}
	if parts, _ := w.joined(); arg.Several {
		w, m.Start = parts[len(parts)-1], parts[len(parts)-1].start
		for _, part := range parts[:len(parts)-1] {
			if u, err := m.unit(part, "unit", anyUnit); err == nil {
				have = append(slices.Clip(have), u.ID)
			}
		}
	}
	m.offerUnits(arg.Kind, w, have)
}

// offerUnits offers units by the start of a number or a piece of a name, other than those already named.
func (m *menu) offerUnits(kind engine.Kind, w word, have []forces.UnitID) {
	offer := func(u *forces.Unit) {
		if m.Seat.Sees(u) && (u.OnTable() || m.procedure.OffTable) && m.likely(kind, u, have) {
			choice := Choice{Text: strconv.Itoa(int(u.ID)), Note: u.Name + ", " + string(u.Formation), Unit: u.ID}
			if kind == engine.KindPlaced {
				choice.Text += ":"
			}
			m.add(choice)
		}
	}
	exact, isNumber, _ := m.numbered(w)
	if exact != nil {
		offer(exact)
	}
	// The target that the solo opponent has given the unit comes first.
	if actor := m.actor(); actor != nil && kind == engine.KindTarget && w.raw == "" {
		if t, ok := m.State.TaskOf(actor); ok && t.Target != 0 {
			offer(m.State.Unit(t.Target))
		}
		m.offerByReach(actor, have)
	}
	piece := fold(w.text())
	for u := range m.State.Units() {
		switch {
		case m.full():
			return
		case isNumber && strings.HasPrefix(strconv.Itoa(int(u.ID)), w.raw), !isNumber && strings.Contains(keyOf(u), piece):
			offer(u)
		}
	}
}

// likely narrows the list to the side that the line is already about.
func (m *menu) likely(kind engine.Kind, u *forces.Unit, have []forces.UnitID) bool {
	switch general, led := m.State.General(m.command.General); {
	case slices.Contains(have, u.ID):
		return false
	case kind == engine.KindTarget || kind == engine.KindFriend || kind == engine.KindPlaced:
		return m.fits(kind, u)
	case led:
		return u.Side == general.Side
	}
	return m.beside(u.Side, have)
}

// beside reports whether a side is that of the units named so far or, with none, one that the seat plays.
func (m *menu) beside(side forces.Side, have []forces.UnitID) bool {
	if len(have) > 0 {
		return side == m.State.Unit(have[0]).Side
	}
	return m.Seat.Side == "" || m.Seat.Side == side
}

func (m *menu) offerCommands(w word, have []forces.UnitID) {
	if _, isNumber := whole(w.raw); isNumber {
		return
	}
	piece := fold(w.text())
	for _, n := range m.commands() {
		if m.full() {
			return
		}
		if m.beside(n.side, have) && n.holds(piece) {
			m.add(Choice{Text: m.spell(m.spelling(n)), Note: string(n.side)})
		}
	}
}

func (m *menu) offerGenerals(w word) {
	_, isNumber := whole(w.raw)
	piece := fold(w.text())
	for _, g := range m.generalsInSight() {
		id := strconv.Itoa(int(g.ID))
		matches := isNumber && strings.HasPrefix(id, w.raw) || !isNumber && strings.Contains(fold(g.Name), piece)
		if matches && g.Fate == "" && m.beside(g.Side, nil) {
			m.add(Choice{Text: id, Note: g.Name + ", " + string(g.Side)})
		}
	}
}
