package ui

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/game"
)

// briefing shows the scenario's introduction and the settings that the game was begun with.
func briefing(t *theme, g *game.Game) *reader {
	v := g.View(engine.Referee)
	return newReader(t, v.Title, func(w int) []string {
		settings := slices.Concat(
			t.field("Rules", v.Rules.Name, w, t.plain),
			t.field("Dice", diceModes[v.Dice], w, t.plain),
			t.field("File", g.Path(), w, t.plain))
		for _, o := range v.Rules.Options {
			settings = append(settings, t.field("Option", o.Title()+": "+optionValue(v.Option(o.ID)), w, t.plain)...)
		}
		return spaced([][]string{prose(g.Briefing(), w, t.plain), settings, prose(joined("\n\n", g.Credits(), v.Rules.Credits), w, t.faint)})
	})
}

var diceModes = map[engine.DiceMode]string{engine.AutoDice: "the program rolls", engine.TableDice: "the players roll"}

// optionValue words a true-or-false option as a switch.
func optionValue(value string) string {
	return cmp.Or(map[string]string{"true": "on", "false": "off"}[value], value)
}
