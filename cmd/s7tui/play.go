package main

import (
	"errors"
	"os"

	"github.com/mattn/go-isatty"
	"github.com/spf13/cobra"

	"s7tui/internal/ui"
)

func playCommand() *cobra.Command {
	var addr string
	cmd := withSeat(&cobra.Command{
		Use:   "play GAME",
		Short: "Open a game on the screen",
		Long:  "Open a game on the screen. Every entry is saved as it is made.",
		Args:  checkArgs(0, "GAME"),
		RunE: run(func(c *call, args []string) error {
			return c.openScreen(ui.Options{Path: args[0], Seat: *c.as, Addr: addr})
		}),
	})
	offerAddr(cmd, &addr)
	return cmd
}

const addrFlag = "addr"

func offerAddr(cmd *cobra.Command, addr *string) {
	cmd.Flags().StringVar(addr, addrFlag, "", "the `HOST:PORT` of the phone pages, once P has started them (default: every network)")
}

// openScreen opens a game, or with no path the start screen.
func (c *call) openScreen(o ui.Options) error {
	if !inTerminal() {
		return errors.New("the screen needs a terminal; in a script or a pipe use new, do, show and log (see s7tui --help)")
	}
	o.ASCII = c.ascii
	return ui.Run(o)
}

func inTerminal() bool { return isatty.IsTerminal(os.Stdin.Fd()) && isatty.IsTerminal(os.Stdout.Fd()) }
