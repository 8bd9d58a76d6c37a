package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"s7tui/internal/engine/forces"
	"s7tui/internal/game"
	"s7tui/internal/game/newgame"
	"s7tui/internal/library"
	"s7tui/internal/report"
	"s7tui/internal/roster"
	"s7tui/internal/text"
)

// completeAll teaches the shell each subcommand's arguments and flags, going by the placeholders in its help.
func completeAll(root *cobra.Command) {
	root.ValidArgsFunction = completeArgument
	for _, cmd := range root.Commands() {
		cmd.ValidArgsFunction = completeArgument
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if flag.NoOptDefVal == "" {
				placeholder, _ := pflag.UnquoteUsage(flag)
				cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag.Name, flagCompleter(flag.Name, placeholder)))
			}
		})
	}
}

func completeArgument(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	placeholders := strings.Fields(cmd.Use)[1:]
	if len(args) >= len(placeholders) {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	switch placeholder := strings.Trim(placeholders[len(args)], "[]."); {
	case placeholder == "SCENARIO":
		return namesOrFiles(library.Scenarios(), typed)
	case placeholder == "NAME":
		return namesOrFiles(library.RuleSets(), typed)
	case strings.Contains(placeholder, "|"):
		var sheets []cobra.Completion
		for _, sheet := range report.Sheets {
			sheets = append(sheets, cobra.CompletionWithDesc(string(sheet), sheet.Summary()))
		}
		return withPrefix(sheets, typed)
	case slices.Contains([]string{"GAME", "NEW", "FILE", "FILE2"}, placeholder):
		return nil, cobra.ShellCompDirectiveDefault // a game's file may have any name
	}
	return nil, cobra.ShellCompDirectiveNoFileComp
}

func flagCompleter(name, placeholder string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		switch {
		case name == "rules" || name == "against":
			return namesOrFiles(library.RuleSets(), typed)
		case name == "option":
			return withPrefix(optionsOf(cmd, args), typed)
		case name == "solo":
			return withPrefix(append(sidesOf(args, mustered), newgame.BothSides), typed)
		case name == seatFlag:
			return withPrefix(append(sidesOf(args, game.Read), game.TableSeat, game.RefereeSeat), typed)
		case placeholder == "SIDE":
			return withPrefix(sidesOf(args, game.Read), typed)
		case strings.Contains(placeholder, "|"):
			return withPrefix(strings.Split(placeholder, "|"), typed)
		case placeholder == "FILE" || placeholder == "SCENARIO" || placeholder == "DIR":
			return nil, cobra.ShellCompDirectiveDefault
		}
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
}

// withPrefix offers those of the choices that begin with what has been typed.
func withPrefix(choices []cobra.Completion, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	misfit := func(choice cobra.Completion) bool { return !strings.HasPrefix(text.Fold(choice), text.Fold(typed)) }
	return slices.DeleteFunc(choices, misfit), cobra.ShellCompDirectiveNoFileComp
}

// namesOrFiles offers the listed names, and leaves the shell to offer files when none fits.
func namesOrFiles(listed []library.Info, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var names []cobra.Completion
	for _, info := range listed {
		if info.Fault == "" {
			names = append(names, cobra.CompletionWithDesc(text.Clean(info.ID), text.Clean(info.Name)))
		}
	}
	names, _ = withPrefix(names, typed)
	return names, cobra.ShellCompDirectiveDefault
}

// sidesOf lists the sides of the game or scenario that is the first argument, if it opens.
func sidesOf(args []string, open func(string) (*game.Game, error)) (sides []cobra.Completion) {
	if len(args) == 0 {
		return nil
	}
	g, err := open(args[0])
	if err != nil {
		return nil
	}
	for _, army := range g.View(forces.Referee).Armies() {
		sides = append(sides, text.Clean(string(army.Side)))
	}
	return sides
}

func mustered(scenario string) (*game.Game, error) {
	return game.Scratch(newgame.Settings{Scenario: scenario})
}

// optionsOf lists each KEY=VALUE of the rule set that the line so far would play under.
func optionsOf(cmd *cobra.Command, args []string) (settings []cobra.Completion) {
	name := cmd.Flag("rules").Value.String()
	if name == "" && len(args) > 0 {
		if scenario, err := roster.Load(args[0]); err == nil {
			name = scenario.RulesName()
		}
	}
	rules, err := library.LoadRules(name)
	if err != nil {
		return nil
	}
	for _, option := range rules.Options {
		for _, value := range option.Values {
			settings = append(settings, cobra.CompletionWithDesc(text.Clean(string(option.ID)+"="+value), text.Clean(option.Label)))
		}
	}
	return settings
}
