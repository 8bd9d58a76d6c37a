package game

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/library"
	"s7tui/internal/rulebook"
	"s7tui/internal/rules"
	"s7tui/internal/wording"
)

func TestEveryBundledScenarioStartsUnderEveryRuleSet(t *testing.T) {
	// Oman's totals, less Barrosa's 96 engineers and Staff Corps.
	men := map[string][2]int{"barrosa": {5115, 7170}, "vimeiro": {16778, 13056}, "albuera": {35284, 24260}, "skirmish": {640, 960}}
	for scenario, want := range men {
		for _, rules := range []string{"system7", "morale-napoleon", "bertonian", "tracker"} {
			g, err := Scratch(Settings{Scenario: scenario, Rules: rules})
			if err != nil {
				t.Fatalf("%s under %s: %v", scenario, rules, err)
			}
			tallies := g.state.ArmyTallies()
			if got := [2]int{int(tallies[0].Full), int(tallies[1].Full)}; got != want || g.Briefing() == "" || g.Credits() == "" {
				t.Errorf("%s under %s has %v men, want %v, and a briefing and credits", scenario, rules, got, want)
			}
			if _, err := g.Do(engine.Referee, "next turn"); err != nil || g.state.Turn != 2 {
				t.Errorf("%s under %s does not reach turn 2: %v", scenario, rules, err)
			}
		}
	}
}

// Every rule that the procedures cite can be looked up, and every note names things that exist.
func TestGuidesCoverWhatIsCited(t *testing.T) {
	cited := regexp.MustCompile(`(?:Published|idleWhileUnformed)\("([^"]+)"`)
	for procedures, book := range library.Books {
		notes := rules.Guide(procedures)
		if len(notes) == 0 {
			t.Errorf("%s has no guide", procedures)
		}
		for _, n := range notes {
			if n.Text == "" || !slices.ContainsFunc(n.Verbs, func(v rulebook.Verb) bool { return book.Procedure(v) != nil }) {
				t.Errorf("%s: %q explains none of its entries", procedures, n.Name)
			}
		}
		sources, err := filepath.Glob(filepath.Join("..", "engine", strings.ReplaceAll(procedures, "-", ""), "*.go"))
		check(t, err)
		for _, source := range sources {
			for _, match := range cited.FindAllStringSubmatch(fileText(t, source), -1) {
				if !slices.ContainsFunc(notes, func(n rules.Note) bool { return n.Rule == match[1] }) {
					t.Errorf("%s cites %s, which has no note in its guide", source, match[1])
				}
			}
		}
	}
	read := map[string]bool{}
	for _, set := range library.RuleSets() {
		r, err := library.LoadRules(set.ID)
		check(t, err)
		for _, name := range slices.Concat(wording.Strings(rulebook.Keys(r.Tables)), wording.Strings(rulebook.Keys(r.Numbers))) {
			read[name] = true
		}
	}
	for procedures := range library.Books {
		for _, n := range rules.Guide(procedures) {
			for _, name := range slices.Concat(wording.Strings(n.Tables), wording.Strings(n.Numbers)) {
				if !read[name] {
					t.Errorf("%s: %q names %s, which no rule set has", procedures, n.Name, name)
				}
			}
		}
	}
}
