package battle

import (
	"fmt"

	"s7tui/internal/library"
)

const onlyWatching = "You are watching: space goes on, and p takes over the battle from here."

// watch is a scripted battle and how far it has got.
type watch struct {
	steps []library.DemoStep
	at    int
}

func (w *watch) over() bool { return w.at == len(w.steps) }

// playScript makes the script's next entry and turns to the unit that it concerns.
func playScript(b *Screen) {
	if b.watch.over() {
		return
	}
	step := b.watch.steps[b.watch.at]
	reply, err := b.host.Do(b.Seat, step.Line)
	if err != nil {
		b.decline(fmt.Sprintf("The script cannot go on at %q: %v", step.Line, err))
		return
	}
	b.watch.at++
	b.report(reply, step.Note)
}

// takeOver turns the battle being watched, or the lesson, into an ordinary saved game.
func takeOver(b *Screen) {
	path, err := library.NewPath(b.View.Title)
	if err == nil {
		err = b.host.SaveAs(path)
	}
	if err != nil {
		b.Refuse(err)
		return
	}
	b.watch = nil
	b.Refresh()
	b.Say("The battle is yours. It is saved, and the start screen will offer to resume it.")
}
