package ui

import (
	"fmt"

	"s7tui/internal/game"
	"s7tui/internal/view"
)

// doNext is the space bar.
func doNext(b *battle) event {
	switch step := b.next(); {
	case b.watch != nil:
		playScript(b)
	case len(b.errands()) > 0:
		b.dialog = soloMenu(b.session, b.keys.keyFor(endPhase))
	case b.view.Others(step):
		return changeSeat{name: game.TableSeat}
	case step.Verb == game.Solo:
		playSolo(b)
	case step.Verb == endPhase:
		b.enter(step.Line)
	default:
		if change := handOver(b.session, step.Line); change != nil {
			return change
		}
		b.openOwed(step.Line)
	}
	return nil
}

// playSolo has the opponent move. Orders too long for the log open in a dialog.
func playSolo(b *battle) {
	const logHolds = 200 // characters
	before := b.lastEntry()
	o, owed := b.view.FirstDue()
	b.enter(string(game.Solo))
	said := b.game.Entry(b.seat, b.lastEntry()).Text
	if owed && !o.Optional || b.lastEntry() == before || len(said) <= logHolds {
		return
	}
	b.log.Tell(news{entry: b.lastEntry(), text: "Orders given. Each card keeps its task, and w shows them all.", warnings: b.log.Told().warnings})
	b.dialog = soloOrders(b.session, b.lastEntry())
}

// openSelected is Enter.
func openSelected(b *battle) {
	switch {
	case b.focus == b.log:
		b.dialog = workingsOf(b.session, b.log.Selected())
	case b.watch != nil:
		b.dialog = workingsOf(b.session, b.lastEntry())
	case b.number.Unknown():
		b.decline("There is no unit " + b.number.Digits() + ".")
	default:
		b.dialog = entriesMenu(b.session, b.selection(), b.keys.keyFor)
	}
}

func markUnit(b *battle) {
	if !b.number.Mark() {
		b.decline("Select a unit to mark. An entry begun on a command is already for all of it.")
	}
}

// fireAgain opens the line for last turn's bombardment: every battery's, unless some were named.
func fireAgain(b *battle) { b.openLine(joined(" ", string(repeatFire), b.number.WithMarked()), nil) }

func mayPursue(v *view.View) bool {
	o, _ := v.FirstDue()
	return o.Verb == pursue
}

func holdBack(b *battle) {
	o, _ := b.view.FirstDue()
	b.openOwed(fmt.Sprintf("%s %d", hold, o.Unit))
}

func showReport(b *battle) {
	d, err := reportDialog(b.session, b.print, b.log.Latest)
	if err != nil {
		b.refuse(err)
		return
	}
	b.dialog = d
}
