package library

import (
	"cmp"
	"errors"
	"slices"

	"s7tui/internal/engine/forces"
	"s7tui/internal/roster"
	"s7tui/internal/roster/ground"
	"s7tui/internal/rulebook"
	"s7tui/internal/rules"
	"s7tui/internal/text"
	"s7tui/internal/tomlfile"
	"s7tui/internal/wording"
	"s7tui/scenarios"
)

// Checked is what a look over a rule set or a scenario found.
type Checked struct {
	OK       bool            `json:"ok"`
	File     string          `json:"file"`
	Kind     tomlfile.Kind   `json:"kind,omitempty"` // blank if the file could not be read
	Name     string          `json:"name,omitempty"`
	Problems tomlfile.Errors `json:"problems"`
	Warnings []string        `json:"warnings"`
}

// Check finds every problem in a rule set or a scenario, given by name or path.
func Check(name string) Checked {
	c := Checked{File: name, Problems: tomlfile.Errors{}, Warnings: []string{}}
	open := rules.Open
	if shelf := (tomlfile.Shelf{Files: scenarios.Files, Holds: tomlfile.Scenario}); name != "" && shelf.Has(name) || shelf.Holds.Find(name) != "" {
		open = shelf.Open
	}
	switch root, err := open(name); {
	case err != nil:
		c.add(err)
	case root.Kind() == tomlfile.Scenario:
		c.Kind = tomlfile.Scenario
		c.scenario(name, root)
	default:
		c.Kind = tomlfile.RuleSet
		if r, err := LoadRules(name); !c.add(err) {
			c.Name = r.Name
		}
	}
	slices.SortStableFunc(c.Problems, func(a, b tomlfile.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	c.OK = len(c.Problems) == 0
	return c
}

// add records an error's problems, and reports whether there were any.
func (c *Checked) add(err error) bool {
	if found, ok := errors.AsType[tomlfile.Errors](err); ok {
		c.Problems = append(c.Problems, found...)
	} else if err != nil {
		c.Problems = append(c.Problems, tomlfile.Problem{File: c.File, Cause: err.Error()})
	}
	return err != nil
}

func (c *Checked) scenario(name string, root *tomlfile.Node) {
	s, err := roster.Load(name)
	broken := c.add(err)
	at := root.GetLoosely("rules")
	r, err := LoadRules(rules.Beside(root.File(), cmp.Or(at.Text(), rules.Default)))
	if found, ok := errors.AsType[tomlfile.Errors](err); ok && found[0].Line == 0 {
		err = tomlfile.Errors{at.Remark("%s", found[0])}
	}
	if c.add(err) {
		return
	}
	var problems tomlfile.Problems
	for _, member := range slices.Concat(root.GetLoosely("side").Entries(), root.GetLoosely("unit").Entries()) {
		at := member.GetLoosely("nation")
		if meant := rules.MeantNation(r, rulebook.Nation(at.Text())); meant != "" {
			problems.Add(at, "unknown nation %q; did you mean %q?", at.Text(), meant)
		}
	}
	if broken {
		checkWords(&problems, root, r)
	} else {
		c.muster(s, r)
	}
	c.add(problems.Err())
}

func (c *Checked) muster(s *roster.Scenario, r *rulebook.Rules) {
	setup, warnings, err := s.Muster(r, nil)
	c.Name, c.Warnings = s.Name, append(c.Warnings, warnings...)
	if c.add(err) || s.Field == nil {
		return
	}
	remarks, err := ground.Lay(&setup, s, r, forces.OnScreen)
	c.add(err)
	c.Problems, remarks.Misplaced = append(c.Problems, remarks.Misplaced...), nil
	c.Warnings = append(c.Warnings, remarks.Warnings()...)
}

// checkWords finds the misspelt words in a scenario that is too broken to muster, so that one look shows everything.
func checkWords(problems *tomlfile.Problems, root *tomlfile.Node, r *rulebook.Rules) {
	check := func(list, key string, choices []string) {
		for _, entry := range root.GetLoosely(list).Entries() {
			if at := entry.GetLoosely(key); at.Text() != "" && len(choices) > 0 {
				tomlfile.OneOf(problems, at, key, text.Slug(at.Text()), choices)
			}
		}
	}
	check("unit", "type", wording.Strings(rulebook.Keys(r.Troops)))
	check("unit", "grade", wording.Strings(rulebook.Keys(r.Grades)))
	check("unit", "formation", wording.Strings(rulebook.Keys(r.Formations)))
	check("unit", "weapon", wording.Strings(rulebook.Keys(r.Weapons)))
	check("general", "order", wording.Strings(rulebook.Keys(r.Orders)))
}
