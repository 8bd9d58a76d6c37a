package library

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"s7tui/internal/engine/onfield"
	"s7tui/internal/rulebook"
	"s7tui/internal/rules"
	"s7tui/internal/wording"
)

// Every rule that the procedures cite can be looked up, and every note names things that exist.
func TestGuidesCoverWhatIsCited(t *testing.T) {
	cited := regexp.MustCompile(`(?:Published|idleWhileUnformed)\("([^"]+)"`)
	for procedures, book := range Books() {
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
	for _, verb := range []rulebook.Verb{onfield.VerbPlace, onfield.VerbPass, onfield.VerbSight} {
		explains := func(n rules.Note) bool { return n.Field && slices.Contains(n.Verbs, verb) }
		r, err := LoadRules("tracker")
		check(t, err)
		if !slices.ContainsFunc(rules.Notes(r, true), explains) || slices.ContainsFunc(rules.Notes(r, false), explains) {
			t.Errorf("%s must have a note on a field, and only there", verb)
		}
	}
	read := map[string]bool{}
	for _, set := range RuleSets() {
		r, err := LoadRules(set.ID)
		check(t, err)
		for _, name := range slices.Concat(wording.Strings(rulebook.Keys(r.Tables)), wording.Strings(rulebook.Keys(r.Numbers))) {
			read[name] = true
		}
	}
	for procedures := range Books() {
		for _, n := range rules.Guide(procedures) {
			for _, name := range slices.Concat(wording.Strings(n.Tables), wording.Strings(n.Numbers)) {
				if !read[name] {
					t.Errorf("%s: %q names %s, which no rule set has", procedures, n.Name, name)
				}
			}
		}
	}
}
