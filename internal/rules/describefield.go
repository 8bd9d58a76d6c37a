package rules

import (
	"cmp"
	"strconv"

	"s7tui/internal/rulebook"
)

// FieldSection puts into words how a rule set is played on a plan of the table. It is no part of Sections, since most
// games have no plan.
func FieldSection(r *rulebook.Rules) Section {
	f, own := FieldOf(r), cmp.Or(r.Field, &rulebook.FieldRule{})
	ours := rulebook.Origin{Source: rulebook.House}
	arc := ours
	if n := r.Number(numberArc); n.Value != 0 {
		arc = n.Origin
	}
	var rows [][]string
	add := func(key string, value, given float64, otherwise rulebook.Origin, meaning string) {
		if given != 0 {
			otherwise = own.Origin
		}
		rows = append(rows, []string{key, strconv.FormatFloat(value, 'f', -1, 64), meaning, otherwise.Cite()})
	}
	add("stretch", f.Stretch, own.Stretch, ours, "what stands for 1 cm of a System 7 table")
	add("arc", f.Arc, own.Arc, arc, "degrees off its front that a unit fires or charges")
	add("drift", f.Drift, own.Drift, ours, "degrees off its front that count as forward")
	given := measuresOf(own)
	for i, m := range measuresOf(&f) {
		add(m.key, float64(*m.distance), float64(*given[i].distance), ours, m.meaning)
	}
	kinds := rowsOf(f.Grounds, func(g *rulebook.GroundRule) []string {
		return []string{string(g.ID), string(g.Cover), string(g.Going), string(g.Obstacle), figure("%s", g.Height)}
	})
	return Section{Topic: TopicField, Text: "These count only in a game that has a plan of the table.", Grids: []Grid{
		gridOf("Figure|Value|Meaning|"+SourceColumn, rows), gridOf("Terrain|Cover|Going|Obstacle|Height|"+SourceColumn, kinds),
	}}
}
