package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"s7tui/internal/library"
	"s7tui/internal/wording"
)

func checkCommand() *cobra.Command {
	return withJSON(&cobra.Command{
		Use:   "check FILE",
		Short: "Find every problem in a rule set or a scenario",
		Long:  "Find every problem in a rule set or a scenario, each with its line. A scenario is also mustered under its rules.",
		Args:  checkArgs(0, "FILE"),
		RunE: run(func(c *call, args []string) error {
			found := library.Check(args[0])
			if c.json {
				c.encode(found, indented)
			} else {
				for _, warning := range found.Warnings {
					c.say("Warning: %s", warning)
				}
				if found.OK {
					c.say("%s: no problems in the %s %q.", found.File, found.Kind, found.Name)
				}
			}
			if found.OK {
				return nil
			}
			return fmt.Errorf("%s in %s\n%w", wording.Plural(len(found.Problems), "problem"), found.File, found.Problems)
		}),
	})
}
