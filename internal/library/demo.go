package library

import (
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"s7tui/scenarios"
)

// The battle to watch. Its script is bundled as SCENARIO.RULES.txt.
const demoScenario, demoRules = "barrosa", "system7"

// Script is the game in which a lesson or a battle to watch is played. With no Rules, they are the scenario's own.
type Script struct {
	Scenario, Rules string
	Seed            uint64
	Solo            []string // the solo opponent's sides, which put the game on the map
	Seat            string   // the learner's, unless he is the referee
}

// DemoStep is one entry of a scripted battle, with the narration that leads up to it.
type DemoStep struct{ Note, Line string }

// Demo returns a battle to watch, and its entries.
func Demo() (Script, []DemoStep, error) {
	name := demoScenario + "." + demoRules + ".txt"
	script, err := fs.ReadFile(scenarios.Files, name)
	if err != nil {
		return Script{}, nil, fmt.Errorf("there is no battle to watch: %w", err)
	}
	seed, steps, err := parseScript(string(script))
	if err != nil {
		return Script{}, nil, fmt.Errorf("%s:1: %w", name, err)
	}
	return Script{Scenario: demoScenario, Rules: demoRules, Seed: seed}, steps, nil
}

// parseScript reads "# seed N" and then entry lines. Comments narrate the entry after them, or else the last.
func parseScript(script string) (uint64, []DemoStep, error) {
	head, body, _ := strings.Cut(script, "\n")
	seed, err := strconv.ParseUint(strings.TrimSpace(strings.TrimPrefix(head, "# seed")), 10, 64)
	if err != nil {
		return 0, nil, fmt.Errorf("a script begins with \"# seed N\", not %q", head)
	}
	join := func(a, b string) string { return strings.TrimSpace(a + " " + strings.TrimSpace(b)) }
	var steps []DemoStep
	var note string
	for line := range strings.Lines(body) {
		line = strings.TrimSpace(line)
		if comment, ok := strings.CutPrefix(line, "#"); ok {
			note = join(note, comment)
		} else if line != "" {
			steps, note = append(steps, DemoStep{note, line}), ""
		}
	}
	if last := len(steps) - 1; last >= 0 {
		steps[last].Note = join(steps[last].Note, note)
	}
	return seed, steps, nil
}
