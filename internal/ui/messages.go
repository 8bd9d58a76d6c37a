package ui

import (
	"errors"

	"s7tui/internal/game"
	"s7tui/internal/text"
)

// refuse says why something cannot be done. The log keeps its place, so that another entry can be chosen.
func (b *battle) refuse(err error) {
	n := news{entry: noEntry, text: text.Capital(err.Error()), refusal: err}
	if b.focus == b.log {
		b.log.Remark(n.text)
	} else {
		b.log.Tell(n)
	}
}

func (b *battle) decline(reason string) { b.refuse(errors.New(reason)) }

func (b *battle) say(words string) {
	b.focusOn(b.tree)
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
	b.checklist.rewind()
	if reply.Profile != nil {
		b.dialog = sightOf(b.session, reply)
	}
}

// print writes a file beside the game, and says where.
func (b *battle) print(p printout) {
	if b.game.Path() == "" {
		b.decline("This battle has no file to write beside. Press p to take it over and save it.")
		return
	}
	said, err := p.SaveBeside(b.game.Path(), b.seat)
	if err != nil {
		b.refuse(err)
		return
	}
	b.say(said)
}
