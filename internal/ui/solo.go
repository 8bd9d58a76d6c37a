package ui

import (
	"cmp"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/game"
)

// soloChoices are the settings that hand a side to the solo opponent.
func (s *start) soloChoices(v *engine.View, settings *game.Settings) []choice {
	sides := []string{""}
	for _, army := range v.Armies() {
		sides = append(sides, string(army.Side))
	}
	side, plan := strings.Join(settings.Solo, ""), cmp.Or(strings.Join(settings.Plans, ""), string(engine.Plans[0]))
	list := []choice{{
		label: "Solo opponent", value: cmp.Or(side, "off"),
		about: s.says("The program commands this side: it gives the orders and answers charges, and you move its figures."),
		turn: func(by int) {
			if settings.Solo = []string{turned(append(sides, game.BothSides), side, by)}; settings.Solo[0] == "" {
				settings.Solo, settings.Plans = nil, nil
			}
		},
	}}
	if side == "" {
		return list
	}
	return append(list, choice{
		label: "Its plan", value: plan,
		about: s.says("Attack closes and charges. Defend keeps its ground. Probe feels its way forward and skirmishes."),
		turn:  func(by int) { settings.Plans = []string{turned(engine.Strings(engine.Plans), plan, by)} },
	})
}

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
	if said := b.game.Entry(b.seat, b.lastEntry()).Text; (!owed || o.Optional) && b.lastEntry() != before && len(said) > logHolds {
		b.dialog = &reader{theme: b.theme, title: "The solo opponent", text: func(w int) (lines []string) {
			for _, sentence := range strings.SplitAfter(said, ". ") {
				lines = append(lines, hang("• ", strings.TrimSpace(sentence), w, b.plain)...)
			}
			return append(lines, wrap("Move the figures, then enter their fire and charges. A unit that cannot reach its target "+
				"takes the nearest. Each card keeps its task.", w, b.faint)...)
		}}
	}
}
