package ui

import (
	tea "github.com/charmbracelet/bubbletea"
)

func (b *battle) Key(k tea.KeyMsg) event {
	switch {
	case b.dialog != nil:
		return b.fromDialog(b.dialog.Key(k))
	case b.prompt != nil:
		return b.lineKey(k)
	case b.number.Key(k):
		if id := b.number.Unit(); id != 0 {
			b.selectUnit(id)
		}
		return nil
	}
	defer b.number.Clear()
	if by, ok := movement(k); ok {
		b.focus.Move(by)
		return nil
	}
	if a, ok := b.keys.bound(k.String()); ok {
		return b.perform(a)
	}
	return nil
}

// lineKey gives a key to the entry line, unless it is Enter on an action's name or on another seat's secret.
func (b *battle) lineKey(k tea.KeyMsg) event {
	if k.Type == tea.KeyEnter {
		if a, named := b.keys.named(b.prompt.Text()); named {
			b.prompt = nil
			return b.perform(a)
		}
		if change := handOver(b.session, b.prompt.Text()); change != nil {
			return change
		}
	}
	return b.handle(b.prompt.Key(k))
}

func (b *battle) perform(a action) event {
	switch reason := b.disabled(a); {
	case a.run == nil && b.watch == nil:
		b.begin(a.verb)
	case reason != "":
		b.decline(reason)
	default:
		return a.run(b)
	}
	return nil
}

// fromDialog closes a dialog as soon as it reports.
func (b *battle) fromDialog(e event) event {
	if e == nil {
		return nil
	}
	b.dialog = nil
	if _, nothingChosen := e.(closed); nothingChosen {
		return nil
	}
	return b.handle(e)
}

// handle acts on what a pane, the entry line or a dialog reports, and returns anything that is for the host.
func (b *battle) handle(e event) event {
	switch e := e.(type) {
	case closed:
		b.prompt = nil
	case putAside:
		b.earlier.SetAside(b.prompt.Text())
		b.prompt = nil
	case glanced:
		b.tree.Move(e.by)
	case submitted:
		return b.submit(e.line)
	case entryClicked:
		b.dialog = workingsOf(b.session, e.entry)
	case filtered:
		b.tree.Filter(e.chosen)
		b.focusOn(b.tree)
	case unwanted:
		return b.Key(e.key)
	case found:
		b.selectUnit(e.unit)
	case lineChosen:
		b.openLine(e.line, e.unable)
	case entryChosen:
		b.enter(e.line)
	case printout:
		b.print(e)
	case gameMoved:
		return b.playOn(e)
	case seatChosen:
		return changeSeat{name: e.name}
	case curtainsChosen:
		return switchCurtains{}
	}
	return nil
}

// paneZone is where a pane answers the mouse. A line being typed stays open.
func (b *battle) paneZone(p pane, x, y int, s size) zone {
	list, isList := p.(clickable)
	turnTo := func() {
		b.number.Clear()
		if b.prompt == nil {
			b.focusOn(p)
		} else if p == b.tree {
			b.prompt.looking = true
		}
	}
	return zone{x, y, s, func(row int) event {
		turnTo()
		if !isList {
			return nil
		}
		return b.handle(list.Click(row))
	}, func(by int) {
		if isList {
			turnTo()
		}
		p.Move(by)
	}}
}
