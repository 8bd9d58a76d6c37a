package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"s7tui/internal/library"
	"s7tui/internal/quick"
)

func quickCommand() *cobra.Command {
	var (
		spec                quick.Spec
		seed                uint64
		size, kind, nations string
	)
	cmd := &cobra.Command{
		Use:   "quick SCENARIO",
		Short: "Invent a battle, and write it as a scenario",
		Long: "Invent two armies, their ground and their objectives, and write them to a new scenario file. The same\n" +
			"choices and seed give the same battle. An existing file is never overwritten.",
		Example: "  s7tui quick ridge.toml --size small --nations british,french --kind attack --seed 7",
		Args:    checkArgs(0, "SCENARIO"),
		PreRunE: func(cmd *cobra.Command, _ []string) (err error) {
			if !cmd.Flags().Changed("seed") {
				seed = quick.RandomSeed()
			}
			spec.Size, err = quick.ReadSize(size)
			if err == nil {
				spec.Kind, err = quick.ReadKind(kind)
			}
			if err == nil && cmd.Flags().Changed("nations") {
				spec.Nations, err = quick.ReadNations(nations)
			}
			if err != nil {
				return fmt.Errorf("--%w", err)
			}
			return nil
		},
		RunE: run(func(c *call, args []string) error { return c.invent(args[0], spec, seed) }),
	}
	flags := cmd.Flags()
	flags.StringVar(&size, "size", string(quick.Medium), "about 8, 14 or 30 units a side: `small|medium|large`")
	flags.StringVar(&kind, "kind", string(quick.Meeting), "what the first side is about: `meeting|attack|defence`")
	flags.StringVar(&nations, "nations", "", "the two nations, as `A,B` (default: drawn by the seed)")
	flags.Uint64Var(&seed, "seed", 0, "make the battle from `N` (default: at random)")
	flags.StringVar(&spec.Rules, "rules", "", "write it for the rule set `R`, by bundled name or path (default: system7)")
	return withJSON(cmd)
}

func (c *call) invent(path string, spec quick.Spec, seed uint64) error {
	maker, err := quick.NewMaker(spec)
	if err != nil {
		return err
	}
	battle, err := maker.Battle(seed)
	if err == nil {
		err = library.SaveScenario(path, battle)
	}
	if err != nil {
		return err
	}
	sides := spec.Sides()
	if c.json {
		c.encode(struct {
			Scenario string    `json:"scenario"`
			Title    string    `json:"title"`
			Rules    string    `json:"rules"`
			Seed     uint64    `json:"seed"`
			Sides    [2]string `json:"sides"`
		}{path, battle.Name, maker.Rules().ID, seed, [2]string{string(sides[0]), string(sides[1])}}, indented)
		return nil
	}
	c.say("Wrote %s: %s, from seed %d. The sides are %s and %s.", path, battle.Name, seed, sides[0], sides[1])
	return nil
}
