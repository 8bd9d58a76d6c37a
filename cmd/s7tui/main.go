// Command s7tui keeps the books for a Napoleonic miniatures game.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"s7tui/cmd/s7tui/quiet"
	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/text"
	"s7tui/internal/ui"
)

// The exit statuses other than 0.
const (
	exitRefused = 1
	exitUsage   = 2
)

func main() {
	quiet.Restore()
	cobra.MousetrapHelpText = "" // a double click in Windows Explorer should open the start screen
	cobra.EnableCommandSorting = false
	root := rootCommand()
	acceptGame(root, os.Args[1:])
	cmd, err := root.ExecuteC()
	if err == nil {
		return
	}
	fmt.Fprintln(os.Stderr, "s7tui:", forTerminal(text.CleanLines(strings.TrimSpace(err.Error())), wantsASCII(cmd)))
	status := exitRefused
	if !errors.As(err, new(refusal)) {
		status = exitUsage
		fmt.Fprintf(os.Stderr, "Usage: %s\nRun %q for more.\n", cmd.UseLine(), cmd.CommandPath()+" --help")
	}
	holdWindow(cmd)
	os.Exit(status)
}

func rootCommand() *cobra.Command {
	var addr string
	root := &cobra.Command{
		Use:   "s7tui [GAME]",
		Short: "A referee's companion for Napoleonic miniatures games",
		Long: "s7tui keeps the books for a Napoleonic miniatures game, knows the rules and says what to do with\n" +
			"the figures. Run it with no arguments to resume a game or pick a scenario, or with a game's file\n" +
			"to open that at the seat where it was left.",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: run(func(c *call, args []string) error {
			if len(args) == 0 {
				return c.openScreen(ui.Options{Addr: addr})
			}
			return c.openScreen(ui.Options{Path: args[0], Seat: ui.LastSeat(args[0]), Addr: addr})
		}),
	}
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && errors.As(err, new(*strconv.NumError)) {
			return fmt.Errorf("--%s takes a number that is not negative, not %q", invalid.GetFlag().Name, invalid.GetValue())
		}
		return err
	})
	offerASCII(root)
	offerAddr(root, &addr)
	root.SetVersionTemplate("s7tui {{.Version}}\n")
	root.AddCommand(newCommand(), quickCommand(), importCommand(), playCommand(), doCommand(), showCommand(), logCommand(), oddsCommand(), serveCommand(), printCommand(), reportCommand(), simulateCommand(), rulesCommand(), scenariosCommand(), checkCommand(), nextBattleCommand(), recoverCommand())
	completeAll(root)
	return root
}

// released is set by the linker, in the archives that cmd/release builds.
var released string

func version() string {
	if released != "" {
		return released
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// refusal marks an error that arose after the command line was understood. Any other is wrong usage.
type refusal struct{ error }

// run makes a subcommand's body into what cobra calls.
func run(body func(c *call, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		c := &call{in: cmd.InOrStdin(), out: cmd.OutOrStdout(), errOut: cmd.ErrOrStderr(), seat: forces.Referee, ascii: wantsASCII(cmd)}
		if flag := cmd.Flag(jsonFlag); flag != nil {
			c.json = flag.Value.String() == "true"
		}
		if flag := cmd.Flag(seatFlag); flag != nil {
			c.as = new(flag.Value.String())
		}
		if err := errors.Join(body(c, args), c.failed); err != nil {
			return refusal{err}
		}
		return nil
	}
}

const jsonFlag = "json"

const seatFlag = "as"

func withSeat(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().String(seatFlag, game.RefereeSeat, "the `SIDE` to act and see as; or table, for what both may know")
	return cmd
}

func withJSON(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().Bool(jsonFlag, false, "print JSON")
	return cmd
}

// checkArgs checks the number of arguments, and names the first that is missing.
func checkArgs(optional int, needed ...string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		switch most := len(needed) + optional; {
		case len(args) < len(needed):
			return fmt.Errorf("%s is missing", needed[len(args)])
		case len(args)-len(needed) > optional:
			return fmt.Errorf("%q is one argument too many; put quotes around anything with a space in it", args[most])
		}
		for i, name := range needed {
			if args[i] == "" {
				return fmt.Errorf("%s is empty", name)
			}
		}
		return nil
	}
}
