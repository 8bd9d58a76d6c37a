// Package reference sets a rule set out to be looked up, and finds the rules behind whatever is on the screen.
package reference

import (
	"cmp"
	"slices"
	"strings"

	"s7tui/internal/rulebook"
	"s7tui/internal/rules"
)

// Rule is one thing to look up: a note on how something is played, a modifier, a row of a table, a troop type, a number.
type Rule struct {
	Section string
	Name    string
	Facts   []string
	Source  string

	topic rules.Topic
	key   string // the rule set's name for it, or for its table
}

const topicPlay rules.Topic = "How it is played"

// All sets out a rule set a rule at a time. It knows no game, and so no secret.
func All(r *rulebook.Rules, onField bool) (all []Rule) {
	for _, n := range rules.Notes(r, onField) {
		all = append(all, Rule{string(topicPlay), n.Name, []string{n.Text}, n.Origin().Cite(), topicPlay, n.Name})
	}
	for _, s := range rules.Sections(r) {
		section := Rule{Section: strings.TrimSpace(string(s.Topic) + " " + s.Name), Source: s.Source, topic: s.Topic, key: s.Name}
		if s.Text != "" {
			opening := section
			opening.Name, opening.Facts = cmp.Or(s.Name, string(s.Topic)), []string{s.Text}
			all = append(all, opening)
		}
		for _, grid := range s.Grids {
			for i := range grid.Rows {
				all = append(all, section.filled(grid, i))
			}
		}
	}
	return all
}

// plainHeads are the columns whose cells read well with no head before them.
var plainHeads = []string{"Also", "By", "Effect", "Formations and moves", "Meaning", "Notes", "Reason", "Result", "Value", "What happens"}

func (r Rule) filled(g rules.Grid, row int) Rule {
	if g.Keys != nil {
		r.key = g.Keys[row]
	}
	name := max(slices.Index(g.Head, rules.ModifierColumn), 0)
	for i, cell := range g.Rows[row] {
		switch head := g.Head[i]; {
		case i == name && head == rules.StepColumn:
			r.Name = "step " + cell
		case i == name:
			r.Name = cell
		case cell == "":
		case head == rules.SourceColumn:
			r.Source = cell
		case slices.Contains(plainHeads, head):
			r.Facts = append(r.Facts, cell)
		default:
			r.Facts = append(r.Facts, strings.ToLower(head)+" "+cell)
		}
	}
	return r
}
