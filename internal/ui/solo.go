package ui

import (
	"s7tui/internal/engine"
	"s7tui/internal/game"
)

// intention is what the solo opponent has decided for a command.
func (c *card) intention(side engine.Side, id engine.BrigadeID, w int) (lines []string) {
	for _, f := range c.view.Intention(side, id) {
		lines = append(lines, c.field(f.Label, f.Text, w, c.plain)...)
	}
	return lines
}

// playSolo has the opponent move. Orders too long for the log are set out a sentence to a line.
func (b *battle) playSolo() {
	const logHolds = 200 // characters
	before := b.lastEntry()
	o, owed := b.due()
	b.enter(string(game.Solo))
	said := b.game.Entry(b.seat, b.lastEntry()).Text
	if owed && !o.Optional || b.lastEntry() == before || len(said) <= logHolds {
		return
	}
	b.log.Tell(news{entry: b.lastEntry(), text: "Orders given. Each card keeps its task, and w shows them all.", warnings: b.log.news.warnings})
	phrases := b.game.Phrases(b.seat, b.lastEntry())
	b.dialog = &reader{theme: b.theme, title: "The solo opponent", text: func(w int) (lines []string) {
		for _, sentence := range phrases {
			lines = append(lines, hang("• ", sentence, w, b.plain)...)
		}
		return append(lines, wrap("You measure and move its figures; space lists what to enter for it. A unit that cannot reach "+
			"its target takes the nearest.", w, b.faint)...)
	}}
}

// errands is what is left to enter for the solo opponent, once there is nothing else to do but end the phase.
func (s *session) errands() []engine.Step {
	if !s.next().Ends {
		return nil
	}
	return s.errandsMemo.get(s.edition, s.view.Errands)
}

// errandMenu stands between the space bar and the end of a phase, so that the opponent's attack is not skipped unseen.
func (b *battle) errandMenu() *menu {
	var items []item
	for _, step := range b.errands() {
		items = append(items, item{name: string(step.Verb), summary: step.Text, result: chosen{offer: offer{line: step.Line + " "}}})
	}
	end := b.next()
	items = append(items, item{key: b.keyFor(endPhase), name: end.Line, summary: "Leave the rest, and " + end.Text, result: deed{do: func() { b.enter(end.Line) }}})
	return newMenu(b.theme, "To enter for the solo opponent", "begin the entry", items)
}
