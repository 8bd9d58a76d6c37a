package game

import (
	"cmp"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/rules"
)

// Rule is one thing to look up: a modifier, a row of a table, a troop type, a number.
type Rule struct {
	Section string
	Name    string
	Facts   []string // each with its column's head
	Source  string
	InTable bool
}

// Reference sets out a rule set a rule at a time. It knows no game, and so no secret.
func Reference(r *engine.Rules) (all []Rule) {
	for _, s := range rules.Sections(r) {
		section := Rule{Section: strings.TrimSpace(string(s.Topic) + " " + s.Name), Source: s.Source, InTable: s.Topic == rules.TopicTable}
		if s.Text != "" {
			opening := section
			opening.Name, opening.Facts = cmp.Or(s.Name, string(s.Topic)), []string{s.Text}
			all = append(all, opening)
		}
		for _, grid := range s.Grids {
			for _, row := range grid.Rows {
				all = append(all, section.filled(grid.Head, row))
			}
		}
	}
	return all
}

func (r Rule) filled(head, row []string) Rule {
	name := max(slices.Index(head, rules.ModifierColumn), 0)
	for i, cell := range row {
		switch {
		case i == name:
			r.Name = cell
		case cell == "":
		case head[i] == rules.SourceColumn:
			r.Source = cell
		default:
			r.Facts = append(r.Facts, strings.TrimPrefix(head[i]+": "+cell, ": "))
		}
	}
	return r
}

// Circumstances lists the words that may be said of an entry, such as flank.
func Circumstances(r *engine.Rules, verb engine.Verb) (said []Rule) {
	for _, s := range rules.Sections(r) {
		for _, grid := range s.Grids {
			at := slices.Index(grid.Head, rules.EntriesColumn)
			if s.Topic != rules.TopicCircumstances || at < 0 {
				continue
			}
			rest := grid.Without(at)
			for i, row := range grid.Rows {
				if slices.Contains(strings.Split(row[at], ", "), string(verb)) {
					said = append(said, Rule{}.filled(make([]string, len(rest.Head)), rest.Rows[i]))
				}
			}
		}
	}
	return said
}
