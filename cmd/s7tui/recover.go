package main

import (
	"github.com/spf13/cobra"

	"s7tui/internal/game"
)

func recoverCommand() *cobra.Command {
	return withJSON(&cobra.Command{
		Use:   "recover GAME NEW",
		Short: "Copy the good part of a damaged game to a new file",
		Long: "Copy a game, as far as its first damaged line, to a new file that can be played on. GAME is left as it\n" +
			"is, and an existing file is never overwritten.",
		Example: "  s7tui recover club-night.s7 club-night-2.s7",
		Args:    checkArgs(0, "GAME", "NEW"),
		RunE:    run(func(c *call, args []string) error { return c.recoverGame(args[0], args[1]) }),
	})
}

func (c *call) recoverGame(from, to string) error {
	r, err := game.Recover(from, to)
	if err != nil {
		return err
	}
	if c.json {
		c.encode(r, indented)
		return nil
	}
	c.say("Created %s: the game as far as entry #%d, in turn %d.", to, r.Entries, r.Turn)
	if r.LeftOut == 0 {
		c.say("No line of %s is damaged, so nothing was left out.", from)
	} else {
		c.say("Left out: line %d of %s and any after it, %d in all. That file is unchanged, and a text editor shows what was typed.",
			r.FirstLeftOut, from, r.LeftOut)
	}
	return nil
}
