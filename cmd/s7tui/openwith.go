package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// acceptGame lets s7tui take a game in place of a subcommand, if the command line begins with what may be one.
// Any other word is left to cobra, which knows a subcommand first and suggests one for a misspelling.
func acceptGame(root *cobra.Command, args []string) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SetInterspersed(false)
	flags.Bool(asciiFlag, false, "")
	flags.String(addrFlag, "", "")
	_ = flags.Parse(args) // cobra reports what is wrong
	first := flags.Arg(0)
	info, err := os.Stat(first)
	isFile, isPath := err == nil && !info.IsDir(), strings.ContainsAny(first, `./\`)
	if completing := strings.HasPrefix(first, cobra.ShellCompRequestCmd); isFile || isPath || completing {
		root.Args = checkArgs(1)
	}
}

// holdWindow keeps a window that was opened for the screen alone, as by Explorer, until its error has been read.
func holdWindow(cmd *cobra.Command) {
	if showsScreen := !cmd.HasParent() || cmd.Name() == "play"; showsScreen && inTerminal() && ownsConsole() {
		fmt.Fprint(os.Stderr, "Press Enter to close this window.")
		_, _ = bufio.NewReader(os.Stdin).ReadString('\n') // any answer will do
	}
}
