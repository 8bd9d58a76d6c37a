package main

import (
	"github.com/spf13/cobra"

	"s7tui/internal/game"
)

// listed is a bundled rule set or scenario.
type listed struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Summary string `json:"summary"`
}

func (c *call) showBundled(what string, items []listed) {
	if c.json {
		c.encode(map[string][]listed{what: list(items)}, indented)
		return
	}
	var rows [][]string
	for _, item := range items {
		rows = append(rows, []string{item.ID, item.Name})
		if item.Summary != "" {
			rows = append(rows, []string{"", item.Summary})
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
			var items []listed
			for _, r := range game.RuleSets() {
				items = append(items, listed(r))
			}
			c.showBundled("rules", items)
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
		Short: "List the bundled scenarios",
		Args:  takes(0),
		RunE: run(func(c *call, _ []string) error {
			var items []listed
			for _, s := range game.Scenarios() {
				items = append(items, listed(s))
			}
			c.showBundled("scenarios", items)
			return nil
		}),
	})
}
