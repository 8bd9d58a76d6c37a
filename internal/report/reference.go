package report

import (
	"cmp"
	"slices"
	"strings"

	"s7tui/internal/rulebook"
	"s7tui/internal/rules"
	"s7tui/internal/view"
)

const (
	mostWhole     = 10 // rows in a section that is kept in one column of the page
	columnLetters = 76 // that fit across a column
)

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
	Head []string
	Rows [][]cell
}

type cell struct{ Text, Source string }

func referenceOf(v *view.View) reference {
	ref := reference{Legend: rules.Legend(v.Rules)}
	for _, s := range rules.Sections(v.Rules) {
		switch s.Topic {
		case rules.TopicOptions:
			s.Topic, s.Grids = "Options in play", []rules.Grid{optionsInPlay(v)}
		case rules.TopicCircumstances:
			if i := slices.Index(s.Grids[0].Head, rules.EntriesColumn); i >= 0 {
				s.Grids[0] = s.Grids[0].Without(i) // it matters only at the keyboard
			}
		case rules.TopicTerrain:
			s.Grids[0].Rows = joinAlike(s.Grids[0].Rows)
		case rules.TopicNumbers:
			if g := s.Grids[0]; !slices.ContainsFunc(v.Rules.Numbers, func(n *rulebook.Number) bool { return n.Label == "" }) {
				s.Grids[0] = g.Without(0) // their names matter only to someone editing the rule set
			}
		}
		ref.Sections = append(ref.Sections, sectionOf(s))
	}
	return ref
}

// joinAlike makes one row of neighbours that differ only in name.
func joinAlike(rows [][]string) (joined [][]string) {
	for _, row := range rows {
		if last := len(joined) - 1; last >= 0 && slices.Equal(joined[last][1:], row[1:]) {
			joined[last][0] += ", " + row[0]
		} else {
			joined = append(joined, row)
		}
	}
	return joined
}

func optionsInPlay(v *view.View) rules.Grid {
	g := rules.Grid{Head: []string{"Option", "Chosen", rules.SourceColumn}}
	for _, o := range v.Rules.Options {
		chosen := v.Option(o.ID)
		g.Rows = append(g.Rows, []string{o.Title(), cmp.Or(map[string]string{"true": "yes", "false": "no"}[chosen], chosen), o.Cite()})
	}
	return g
}

// sectionOf gives the section's usual source once, in the heading, and any other in its row.
func sectionOf(s rules.Section) section {
	out := section{Title: cmp.Or(s.Name, string(s.Topic)), Text: s.Text}
	if strings.EqualFold(out.Text, out.Title) {
		out.Text = ""
	}
	usual, rows := cmp.Or(s.Source, commonestSource(s.Grids)), 0
	out.Source = usual
	for _, g := range s.Grids {
		set, marked := gridOf(g, usual)
		if marked {
			out.Source = usual + ", unless marked"
		} else if fitsAcross(set) {
			set = transposed(set)
		}
		out.Grids, rows = append(out.Grids, set), rows+len(set.Rows)
	}
	out.Whole = rows <= mostWhole
	return out
}

// splitSources takes the source column off a grid, if it has one.
func splitSources(g rules.Grid) (rest rules.Grid, sources []string) {
	last := len(g.Head) - 1
	if g.Head[last] != rules.SourceColumn {
		return g, nil
	}
	for _, row := range g.Rows {
		sources = append(sources, row[last])
	}
	return g.Without(last), sources
}

func commonestSource(grids []rules.Grid) (commonest string) {
	count := map[string]int{}
	for _, g := range grids {
		_, sources := splitSources(g)
		for _, source := range sources {
			count[source]++
			if count[source] > count[commonest] {
				commonest = source
			}
		}
	}
	return commonest
}

// gridOf marks the rows whose source is not the usual one, and reports whether there are any.
func gridOf(g rules.Grid, usual string) (set grid, marked bool) {
	g, sources := splitSources(g)
	set.Head = g.Head
	for i, row := range g.Rows {
		cells := make([]cell, len(row))
		for j, text := range row {
			cells[j].Text = text
		}
		if sources != nil && sources[i] != usual {
			cells[len(cells)-1].Source, marked = sources[i], true
		}
		set.Rows = append(set.Rows, cells)
	}
	return set, marked
}

// fitsAcross reports whether a grid would be shorter on its side, and still fit a column.
func fitsAcross(g grid) bool {
	width := len(slices.MaxFunc(g.Head, func(a, b string) int { return len(a) - len(b) }))
	for _, row := range g.Rows {
		width += 2 + len(slices.MaxFunc(row, func(a, b cell) int { return len(a.Text) - len(b.Text) }).Text)
	}
	return len(g.Rows) >= len(g.Head) && width <= columnLetters
}

// transposed turns a grid on its side, so that its head is its first column.
func transposed(g grid) (turned grid) {
	for i, head := range g.Head {
		line := []cell{{Text: head}}
		for _, row := range g.Rows {
			line = append(line, row[i])
		}
		turned.Rows = append(turned.Rows, line)
	}
	return turned
}
