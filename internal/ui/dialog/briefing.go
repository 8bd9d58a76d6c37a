package dialog

import (
	"cmp"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/ui/kit"
)

// Briefing shows the scenario's introduction and the settings that the game was begun with.
func Briefing(t *kit.Theme, g *game.Game) *kit.Reader {
	v := g.View(forces.Referee)
	return kit.NewReader(t, v.Title, func(w int) []string {
		settings := slices.Concat(
			t.Field("Rules", v.Rules.Name, w, t.Plain),
			t.Field("Dice", DiceModes[v.Dice], w, t.Plain),
			t.Field("File", g.Path(), w, t.Plain))
		for _, o := range v.Rules.Options {
			settings = append(settings, t.Field("Option", o.Title()+": "+OptionValue(v.Option(o.ID)), w, t.Plain)...)
		}
		return kit.Spaced([][]string{kit.Prose(g.Briefing(), w, t.Plain), settings, kit.Prose(kit.Joined("\n\n", g.Credits(), v.Rules.Credits), w, t.Faint)})
	})
}

// DiceModes words each way of rolling.
var DiceModes = map[forces.DiceMode]string{forces.AutoDice: "the program rolls", forces.TableDice: "the players roll"}

// OptionValue words a true-or-false option as a switch.
func OptionValue(value string) string {
	return cmp.Or(map[string]string{"true": "on", "false": "off"}[value], value)
}
