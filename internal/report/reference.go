package report

import (
	"cmp"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/rules"
)

// mostWhole is how many rows a section may have and still be kept in one column.
const mostWhole = 16

type reference struct {
	Legend   string
	Sections []section
}

type section struct {
	Title, Source, Text string
	Grids               []grid
	Whole               bool
}

type grid struct {
	rules.Grid
	Sourced bool // its last column is the source
}

func referenceOf(v *engine.View) reference {
	ref := reference{Legend: rules.Legend(v.Rules)}
	for _, s := range rules.Sections(v.Rules) {
		switch s.Topic {
		case rules.TopicOptions:
			s.Topic, s.Grids = "Options in play", []rules.Grid{optionsInPlay(v)}
		case rules.TopicNumbers:
			if g := s.Grids[0]; !slices.ContainsFunc(v.Rules.Numbers, func(n *engine.Number) bool { return n.Label == "" }) {
				s.Grids[0] = g.Without(0) // their names matter only to someone editing the rule set
			}
		}
		ref.Sections = append(ref.Sections, sectionOf(s))
	}
	return ref
}

func optionsInPlay(v *engine.View) rules.Grid {
	g := rules.Grid{Head: []string{"Option", "Chosen", rules.SourceColumn}}
	for _, o := range v.Rules.Options {
		chosen := v.Option(o.ID)
		g.Rows = append(g.Rows, []string{o.Title(), cmp.Or(map[string]string{"true": "yes", "false": "no"}[chosen], chosen), o.Cite()})
	}
	return g
}

// sectionOf saves a column where it can, by giving a source that every row shares once, in the heading.
func sectionOf(s rules.Section) section {
	out, rows := section{Title: cmp.Or(s.Name, string(s.Topic)), Source: s.Source, Text: s.Text}, 0
	for _, g := range s.Grids {
		last := len(g.Head) - 1
		sourced, shared := g.Head[last] == rules.SourceColumn, cmp.Or(out.Source, g.Rows[0][last])
		if sourced && !slices.ContainsFunc(g.Rows, func(row []string) bool { return row[last] != shared }) {
			g, sourced, out.Source = g.Without(last), false, shared
		}
		out.Grids, rows = append(out.Grids, grid{g, sourced}), rows+len(g.Rows)
	}
	out.Whole = rows <= mostWhole
	return out
}
