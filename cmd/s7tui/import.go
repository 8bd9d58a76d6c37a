package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"s7tui/internal/engine"
	"s7tui/internal/game"
	"s7tui/internal/roster"
	"s7tui/internal/tomlfile"
)

func importCommand() *cobra.Command {
	options := game.ImportOptions{Map: map[string]string{}}
	var (
		sides, maps []string
		output      string
	)
	cmd := &cobra.Command{
		Use:   "import FILE [FILE2]",
		Short: "Make a scenario from a spreadsheet or a typed list",
		Long: "Read an order of battle from CSV, TSV, XLSX or indented text, and show what was found, guessed and skipped.\n" +
			"Two files, one for each side, make one scenario. Nothing is written without -o.",
		Example: "  s7tui import french.xlsx\n" +
			"  s7tui import french.xlsx british.txt --side French --side British -o battle.toml",
		Args: takes(1, "FILE"),
		PreRunE: func(_ *cobra.Command, args []string) error {
			if len(sides) > len(args) {
				return errors.New("--side is given once for each file, in the same order")
			}
			if options.MenPerBase < 0 {
				return errors.New("--men-per-base must be 1 or more")
			}
			for _, m := range maps {
				field, column, ok := strings.Cut(m, "=")
				if !ok {
					return fmt.Errorf("--map takes FIELD=COLUMN, not %q", m)
				}
				options.Map[strings.ToLower(strings.TrimSpace(field))] = strings.TrimSpace(column)
			}
			return nil
		},
		RunE: run(func(c *call, files []string) error { return c.importFiles(files, sides, options, output) }),
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&sides, "side", nil, "the side's `NAME`, once for each file (default: the file's own, or its name)")
	flags.StringArrayVar(&maps, "map", nil, "say which column holds a field, by heading or number, as `FIELD=COLUMN`; may be repeated")
	flags.IntVar(&options.MenPerBase, "men-per-base", 0, "count each base as `N` men (default: as one strength point)")
	flags.StringVarP(&output, "output", "o", "", "write `SCENARIO`, or add the second side to it")
	return withJSON(cmd)
}

// imported is what import --json prints.
type imported struct {
	Units    []roster.Unit    `json:"units"`
	Generals []roster.General `json:"generals"`
	Guesses  []guessIn        `json:"guesses"`
	Skipped  []skippedIn      `json:"skipped"`
	Warnings []string         `json:"warnings"`
	Totals   totals           `json:"totals"`
	Scenario string           `json:"scenario,omitempty"`
	Added    bool             `json:"added,omitempty"`
}

type guessIn struct {
	File string `json:"file"`
	game.Guess
}

type skippedIn struct {
	File string `json:"file"`
	game.Skipped
}

type totals struct {
	Units    int `json:"units"`
	Men      int `json:"men"`
	Strength int `json:"strength"`
	Guns     int `json:"guns"`
}

func (t *totals) add(u roster.Unit) {
	*t = totals{t.Units + 1, t.Men + u.Men, t.Strength + u.Strength, t.Guns + u.Guns}
}

func (t totals) String() string {
	var parts []string
	for i, n := range []int{t.Units, t.Men, t.Strength, t.Guns} {
		word := []string{"units", "men", "strength", "guns"}[i]
		if n == 1 {
			word = strings.TrimSuffix(word, "s")
		}
		if n > 0 {
			parts = append(parts, strconv.Itoa(n)+" "+word)
		}
	}
	return strings.Join(parts, ", ")
}

func (c *call) importFiles(files, sides []string, options game.ImportOptions, output string) error {
	var (
		all    imported
		armies []game.Imported
		named  []engine.Side
	)
	for i, file := range files {
		if options.Side = ""; i < len(sides) {
			options.Side = sides[i]
		}
		army, err := game.Import(file, options)
		if err != nil {
			return err
		}
		armies = append(armies, army)
		all.Units, all.Generals = append(all.Units, army.Units...), append(all.Generals, army.Generals...)
		for _, u := range army.Units {
			all.Totals.add(u)
			if !slices.ContainsFunc(named, func(s engine.Side) bool { return strings.EqualFold(string(s), string(u.Side)) }) {
				named = append(named, u.Side)
			}
		}
		for _, guess := range army.Guesses {
			all.Guesses = append(all.Guesses, guessIn{file, guess})
		}
		for _, skipped := range army.Skipped {
			all.Skipped = append(all.Skipped, skippedIn{file, skipped})
		}
		for _, warning := range army.Warnings {
			all.Warnings = append(all.Warnings, file+": "+warning)
		}
	}
	if len(named) > 2 {
		return fmt.Errorf("a battle has two sides, and these files hold %s", engine.And(named))
	}
	scenario := game.ScenarioOf(tomlfile.ID(cmp.Or(output, files[0])), armies...)
	if more := len(scenario.Units) - len(all.Units); more > 0 {
		all.Warnings = append(all.Warnings, fmt.Sprintf(
			"Guns listed with infantry or cavalry become batteries of their own, so the scenario has %d units.", len(scenario.Units)))
	}
	err := game.CheckImported(scenario)
	if _, missing := os.Lstat(output); err == nil && output != "" {
		if all.Scenario, all.Added = output, missing == nil; all.Added {
			err = game.AddSide(output, scenario)
		} else {
			err = game.SaveScenario(output, scenario)
		}
	}
	if err != nil {
		return err
	}
	if c.json {
		all.Generals, all.Guesses, all.Skipped, all.Warnings = list(all.Generals), list(all.Guesses), list(all.Skipped), list(all.Warnings)
		c.encode(all, indented)
	} else {
		c.preview(all, len(files) > 1)
	}
	return nil
}

func (c *call) preview(all imported, severalFiles bool) {
	c.table(treeOf(all).rows(-1))
	c.say("Total: %s.", all.Totals)
	where := func(file string, line int) string {
		if severalFiles {
			return fmt.Sprintf("  %s line %d", file, line)
		}
		return fmt.Sprintf("  line %d", line)
	}
	guesses, skips := [][]string{{""}, {"Guessed:"}}, [][]string{{""}, {"Skipped:"}}
	for _, g := range all.Guesses {
		guesses = append(guesses, []string{where(g.File, g.Line), g.Unit + ": " + g.Text})
	}
	for _, s := range all.Skipped {
		skips = append(skips, []string{where(s.File, s.Line), fmt.Sprintf("%s: %s", s.Reason, strings.Join(strings.Fields(s.Text), " "))})
	}
	for _, rows := range [][][]string{guesses, skips} {
		if len(rows) > 2 {
			c.table(rows)
		}
	}
	c.say("")
	for _, warning := range all.Warnings {
		c.say("%s", warning)
	}
	switch {
	case all.Scenario == "":
		c.say("Nothing is saved yet; add -o SCENARIO.toml to write it.")
		return
	case all.Added:
		c.say("Added %s to %s as its second side.", all.Units[0].Side, all.Scenario)
	default:
		c.say("Wrote %s.", all.Scenario)
	}
	c.say("To begin a game: s7tui new %q GAME", all.Scenario)
}

// branch is a side or a command in the preview.
type branch struct {
	totals
	name     string
	generals []string
	units    []roster.Unit
	below    []*branch
	byName   map[string]*branch
}

// descend returns the branches from the side down to a command, adding those that are new.
func (b *branch) descend(side engine.Side, command string) (path []*branch) {
	for _, name := range append([]string{string(side)}, strings.Split(command, " / ")...) {
		if name == "" {
			continue
		}
		key := strings.ToLower(name)
		if b.byName[key] == nil {
			b.byName[key] = &branch{name: name, byName: map[string]*branch{}}
			b.below = append(b.below, b.byName[key])
		}
		b = b.byName[key]
		path = append(path, b)
	}
	return path
}

func treeOf(all imported) *branch {
	root := &branch{byName: map[string]*branch{}}
	for _, u := range all.Units {
		path := root.descend(u.Side, u.Command)
		for _, b := range path {
			b.add(u)
		}
		path[len(path)-1].units = append(path[len(path)-1].units, u)
	}
	for _, g := range all.Generals {
		path := root.descend(g.Side, g.Command)
		path[len(path)-1].generals = append(path[len(path)-1].generals, g.Name)
	}
	return root
}

// rows sets a branch out as a table. The root, at depth -1, has no row.
func (b *branch) rows(depth int) (rows [][]string) {
	if name := b.name; depth >= 0 {
		if b.generals != nil {
			name += " (" + strings.Join(b.generals, ", ") + ")"
		}
		rows = append(rows, []string{strings.Repeat("  ", depth) + name + ": " + b.String()})
	}
	for _, u := range b.units {
		size := totals{Men: u.Men, Strength: u.Strength, Guns: u.Guns}
		rows = append(rows, []string{strings.Repeat("  ", depth+1) + u.Name, strings.TrimSpace(string(u.Grade) + " " + string(u.Type)), size.String()})
	}
	for _, below := range b.below {
		rows = append(rows, below.rows(depth+1)...)
	}
	return rows
}
