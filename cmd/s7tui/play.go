package main

import (
	"errors"
	"os"

	"github.com/mattn/go-isatty"
	"github.com/spf13/cobra"

	"s7tui/internal/ui"
)

func playCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "play GAME",
		Short: "Open a game on the screen",
		Long:  "Open a game on the screen. Every entry is saved as it is made.",
		Args:  takes(0, "GAME"),
		RunE:  run(func(_ *call, args []string) error { return openScreen(args[0]) }),
	}
}

// openScreen opens a game, or with no path the start screen.
func openScreen(path string) error {
	if !isatty.IsTerminal(os.Stdin.Fd()) || !isatty.IsTerminal(os.Stdout.Fd()) {
		return errors.New("the screen needs a terminal; in a script or a pipe use new, do, show and log (see s7tui --help)")
	}
	return ui.Run(ui.Options{Path: path})
}
