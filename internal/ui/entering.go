package ui

import (
	"strings"

	"s7tui/internal/engine/luck"
	"s7tui/internal/game"
	"s7tui/internal/rulebook"
)

func (b *battle) openOwed(line string) {
	if o, ok := b.view.FirstDue(); ok {
		b.selectUnit(o.Unit)
	}
	b.openLine(line+" ", nil)
}

func (b *battle) openLine(line string, unable error) {
	if b.focus == b.log {
		b.focusOn(b.tree)
	}
	b.tree.ClearMarks()
	b.prompt = newPrompt(b.session, b.earlier, line, unable)
}

// do makes an entry, and offers another file if the game's will not take it.
func (b *battle) do(line string) (game.Reply, error) {
	reply, err := b.host.Do(b.seat, b.game.Numbered(b.seat, line))
	switch {
	case game.IsUnsaved(err):
		b.unsaved, b.dialog = true, offerToSave(b.session, line, err, b.host.SaveAs)
	case b.stale():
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

// begin opens a verb's line for the selection. It opens even if the entry will be refused, so that the rest of
// a line typed without looking lands in it and not on other keys.
func (b *battle) begin(verb rulebook.Verb) {
	if b.number.Unknown() {
		b.openLine(string(verb)+" "+b.number.WithMarked()+" ", nil)
		return
	}
	begun := lineFor(b.session, b.selection(), verb)
	b.openLine(begun.line, begun.unable)
}

// FinishInPrivate opens a line that was begun at the table, and goes back there once it is entered.
func (b *battle) FinishInPrivate(line string) {
	b.returnsToTable = true
	b.openOwed(line)
}

// handOver asks for a side's seat if a line is that side's secret, and otherwise returns nil.
func handOver(s *session, line string) event {
	if side := s.game.NeedsSeat(s.seat, line); side != "" {
		return changeSeat{name: string(side), line: strings.TrimSpace(line)}
	}
	return nil
}

// submit makes the entry that was typed. The line stays open if it is refused.
func (b *battle) submit(line string) event {
	before := b.game.Entries()
	reply, err := b.do(line)
	if _, missing := luck.IsMissingLuck(err); !missing {
		b.earlier.add(line)
	}
	if err != nil {
		b.prompt.Refuse(line, err)
		return nil
	}
	b.prompt = nil
	b.report(reply, "")
	if b.returnsToTable && b.game.Entries() > before {
		return changeSeat{name: game.TableSeat}
	}
	return nil
}

// playOn makes the entry that was waiting for the game to have a new file.
func (b *battle) playOn(moved gameMoved) event {
	b.unsaved = false
	b.refresh()
	err := b.host.CarryOver(moved.from)
	e := b.submit(moved.line)
	told := b.log.Told()
	told.narration = "The game is now kept in " + b.game.Path() + "."
	if err != nil {
		told.narration += " The phones need new links: " + err.Error() + "."
	}
	b.log.Tell(told)
	return e
}
