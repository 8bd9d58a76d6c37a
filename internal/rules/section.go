package rules

import (
	"slices"
	"strings"
)

// Topic is what a section is about, and its title.
type Topic string

// The topics that a reader of Sections may want to treat in its own way.
const (
	TopicScale         Topic = "Scale"
	TopicOptions       Topic = "Options"
	TopicTurn          Topic = "The turn"
	TopicTroops        Topic = "Troops"
	TopicFormations    Topic = "Formations"
	TopicGrades        Topic = "Grades"
	TopicWeapons       Topic = "Small arms"
	TopicGuns          Topic = "Guns"
	TopicAmmunition    Topic = "Ammunition"
	TopicOrders        Topic = "Orders"
	TopicBans          Topic = "Not allowed"
	TopicCircumstances Topic = "Circumstances"
	TopicTerrain       Topic = "Terrain"
	TopicField         Topic = "The field"
	TopicNumbers       Topic = "Numbers"
	TopicTable         Topic = "Table"
	TopicDeck          Topic = "Deck"
	TopicStats         Topic = "Stats"
	TopicSpecials      Topic = "Special rules"
	TopicStates        Topic = "States"
	TopicTrack         Topic = "Track"
	TopicAction        Topic = "Procedure"
)

// The heads of columns that a reader of Sections may want to find.
const (
	SourceColumn   = "Source"   // last, in a grid whose rows each have their own source
	ModifierColumn = "Modifier" // its label
	StepColumn     = "Step"     // its number
	EntriesColumn  = "Said of"  // the entries that take a circumstance
)

// Section is one part of a rule set, in words.
type Section struct {
	Topic  Topic
	Name   string // of a table, track or procedure
	Source string // of whatever has no source column
	Text   string
	Grids  []Grid
}

// Grid is rows of cells under a head. It has no empty column.
type Grid struct {
	Head []string
	Rows [][]string
	Keys []string // what the rule set calls each row, if the rows are its named entries
}

// Without returns the grid less one column.
func (g Grid) Without(column int) Grid {
	less := func(row []string) []string { return slices.Concat(row[:column], row[column+1:]) }
	narrower := Grid{Head: less(g.Head), Keys: g.Keys}
	for _, row := range g.Rows {
		narrower.Rows = append(narrower.Rows, less(row))
	}
	return narrower
}

// gridOf names its columns between bars, and drops those that are empty.
func gridOf(head string, rows [][]string) Grid {
	g := Grid{Head: strings.Split(head, "|"), Rows: rows}
	for i := len(g.Head) - 1; i >= 0; i-- {
		if !slices.ContainsFunc(rows, func(row []string) bool { return row[i] != "" }) {
			g = g.Without(i)
		}
	}
	return g
}

// outline is the sections written so far.
type outline []Section

func (o *outline) add(s Section, grids ...Grid) {
	s.Grids = slices.DeleteFunc(grids, func(g Grid) bool { return len(g.Rows) == 0 })
	*o = append(*o, s)
}
