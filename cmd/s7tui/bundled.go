package main

import (
	"github.com/spf13/cobra"

	"s7tui/internal/game"
)

func (c *call) showBundled(what string, items []game.Info) {
	if c.json {
		c.encode(map[string][]game.Info{what: list(items)}, indented)
		return
	}
	var rows [][]string
	for _, item := range items {
		name := item.ID
		if name == item.File { // its name is taken, and a path would stretch the column
			name = "-"
		}
		rows = append(rows, []string{name, item.Name})
		if item.Summary != "" {
			rows = append(rows, []string{"", item.Summary})
		}
		if item.File != "" {
			rows = append(rows, []string{"", item.File})
		}
	}
	c.table(rows)
}

func rulesCommand() *cobra.Command {
	return withJSON(&cobra.Command{
		Use:   "rules [NAME]",
		Short: "List the rule sets, or print one",
		Long:  "List the bundled rule sets, or print one with the source of each number. NAME is a bundled name or a path.",
		Args:  takes(1),
		RunE: run(func(c *call, args []string) error {
			if len(args) > 0 {
				return c.showRules(args[0])
			}
			c.showBundled("rules", game.RuleSets())
			return nil
		}),
	})
}

func (c *call) showRules(name string) error {
	rules, err := game.LoadRules(name)
	switch {
	case err != nil:
		return err
	case c.json:
		c.encode(rules, indented)
	default:
		c.sayLines(game.DescribeRules(rules))
	}
	return nil
}

func scenariosCommand() *cobra.Command {
	return withJSON(&cobra.Command{
		Use:   "scenarios",
		Short: "List the scenarios, bundled and your own",
		Args:  takes(0),
		RunE: run(func(c *call, _ []string) error {
			c.showBundled("scenarios", game.Scenarios())
			return nil
		}),
	})
}
