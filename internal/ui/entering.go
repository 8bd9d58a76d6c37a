package ui

import (
	"errors"
	"fmt"

	"s7tui/internal/engine"
	"s7tui/internal/engine/luck"
	"s7tui/internal/game"
	"s7tui/internal/view"
)

// doNext is the space bar.
func (b *battle) doNext() {
	if b.watch != nil {
		b.step()
		return
	}
	if len(b.errands()) > 0 {
		b.dialog = b.errandMenu()
		return
	}
	b.takeStep(b.next())
}

func (b *battle) takeStep(step engine.Step) {
	switch {
	case b.view.Others(step):
		b.desk.toTable()
	case step.Verb == game.Solo:
		b.playSolo()
	case step.Verb == endPhase:
		b.enter(step.Line)
	case !b.handOver(step.Line):
		b.openOwed(step.Line)
	}
}

// due is the owed item that space would open.
func (b *battle) due() (view.Owed, bool) { return b.view.FirstDue() }

func (b *battle) openOwed(line string) {
	if o, ok := b.due(); ok {
		b.selectUnit(o.Unit)
	}
	b.openLine(line+" ", nil)
}

func (b *battle) mayPursue() bool {
	o, _ := b.due()
	return o.Verb == pursue
}

func (b *battle) holdBack() {
	o, _ := b.due()
	b.openOwed(fmt.Sprintf("%s %d", hold, o.Unit))
}

func (b *battle) openLine(line string, unable error) {
	if b.focus == onLog {
		b.focusOn(onTree)
	}
	b.tree.Mark(nil)
	b.prompt = newPrompt(b.session, b.earlier, line, unable)
}

// do makes an entry, and offers another file if the game's will not take it.
func (b *battle) do(line string) (game.Reply, error) {
	reply, err := b.game.Do(b.seat, b.game.Numbered(b.seat, line))
	switch {
	case game.IsUnsaved(err):
		b.unsaved, b.dialog = true, b.offerToSave(line, err)
	case b.revision != b.game.Revision():
		b.unsaved = false
	}
	return reply, err
}

// enter makes an entry that needs nothing typed. If the table must roll for it, or it cannot be saved, the line opens.
func (b *battle) enter(line string) {
	reply, err := b.do(line)
	switch _, missing := luck.IsMissingLuck(err); {
	case missing, game.IsUnsaved(err):
		b.openLine(line, nil)
		b.prompt.Refuse(line, err)
	case err != nil:
		b.refuse(err)
	default:
		b.report(reply, "")
	}
}

// refuse says why something cannot be done. The log keeps its place, so that another entry can be chosen.
func (b *battle) refuse(err error) {
	n := news{entry: noEntry, text: capital(err.Error()), refusal: err}
	if b.focus == onLog {
		b.log.Remark(n.text)
	} else {
		b.log.Tell(n)
	}
}

func (b *battle) decline(reason string) { b.refuse(errors.New(reason)) }

func (b *battle) say(words string) {
	b.focusOn(onTree)
	b.log.Tell(news{entry: noEntry, text: words})
}

func (b *battle) report(reply game.Reply, narration string) {
	b.refresh()
	n := news{entry: noEntry, narration: narration, text: reply.Text, warnings: reply.Warnings}
	// An undo, a redo or a question is told in words that are not the entry's own.
	if reply.Logged {
		n.entry, n.text = b.lastEntry(), reply.Passages
	}
	b.log.Tell(n)
	if b.watch != nil && len(reply.Units) > 0 {
		b.tree.Select(reply.Units[0])
	}
	b.checklist.Move(-far)
	if reply.Profile != nil {
		b.dialog = b.sightOf(reply)
	}
}
