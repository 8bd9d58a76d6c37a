package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
	"s7tui/internal/rulebook"
)

func newCommand() *cobra.Command {
	var (
		settings newgame.Settings
		seed     uint64
		dice     string
		field    string
		options  []string
	)
	cmd := &cobra.Command{
		Use:   "new SCENARIO GAME",
		Short: "Begin a game in a new file",
		Long:  "Begin a game in a new file. SCENARIO is a bundled name or a path. An existing file is never overwritten.",
		Example: "  s7tui new barrosa club-night.s7\n" +
			"  s7tui new barrosa club-night.s7 --dice table\n" +
			"  s7tui new barrosa no-figures.s7 --field screen",
		Args: checkArgs(0, "SCENARIO", "GAME"),
		PreRunE: func(cmd *cobra.Command, args []string) (err error) {
			settings.Scenario = args[0]
			settings.Dice, err = newgame.ReadDice(dice)
			if err != nil {
				return fmt.Errorf("--%w", err)
			}
			if cmd.Flags().Changed("field") {
				settings.Field, err = newgame.ReadField(field)
				if err != nil {
					return fmt.Errorf("--%w", err)
				}
			}
			if cmd.Flags().Changed("seed") {
				settings.Seed = &seed
			}
			settings.Options, err = readOptions("option", options)
			return err
		},
		RunE: run(func(c *call, args []string) error { return c.create(args[1], settings) }),
	}
	flags := cmd.Flags()
	flags.StringVar(&settings.Rules, "rules", "", "the rule set `R`, by bundled name or path (default: the scenario's own)")
	flags.Uint64Var(&seed, "seed", 0, "start the program's dice from `N` (default: at random)")
	flags.StringVar(&dice, "dice", string(forces.AutoDice), "who rolls, the program or the players: `auto|table`")
	flags.StringVar(&field, "field", "", "keep a plan of the table, beside the figures or in their place: `table|screen` (default: none)")
	flags.StringArrayVar(&options, "option", nil, "set one of the rule set's options, as `KEY=VALUE`; may be repeated")
	flags.StringArrayVar(&settings.Solo, "solo", nil, "let the program command `SIDE`, or both; may be repeated")
	flags.StringArrayVar(&settings.Plans, "plan", nil, "its battle plan, `attack|defend|probe`; repeat it to give each side its own (default: attack; on a field, a secret one)")
	flags.StringArrayVar(&settings.Skills, "skill", nil, "how well it plays on a field, for every side or as SIDE=SKILL: `easy|normal|hard|stand|rush` (default: normal)")
	return withJSON(cmd)
}

// readOptions reads the values of a flag that takes KEY=VALUE.
func readOptions(flag string, written []string) (map[rulebook.OptionID]string, error) {
	options := map[rulebook.OptionID]string{}
	for _, option := range written {
		key, value, ok := strings.Cut(option, "=")
		if !ok {
			return nil, fmt.Errorf("--%s takes KEY=VALUE, not %q", flag, option)
		}
		options[rulebook.OptionID(key)] = value
	}
	return options, nil
}

// created is what new --json prints.
type created struct {
	Game  string          `json:"game"`
	Title string          `json:"title"`
	Rules string          `json:"rules"`
	Seed  uint64          `json:"seed"`
	Dice  forces.DiceMode `json:"dice"`
}

func (c *call) create(path string, settings newgame.Settings) error {
	g, err := game.Create(path, settings)
	if err != nil {
		return err
	}
	c.notify(g)
	if v := g.View(c.seat); c.json {
		c.encode(created{path, v.Title, v.Rules.ID, g.Seed(), v.Dice}, indented)
	} else {
		c.say("Created %s: %s, under %s.", path, v.Title, v.Rules.Name)
		c.say("%s", g.Entry(c.seat, 0).Text)
	}
	return g.Close()
}
