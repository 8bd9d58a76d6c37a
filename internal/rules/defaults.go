package rules

import (
	"cmp"
	"embed"
	"slices"

	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/steps"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/tomlfile"
)

// defaults fills in what a rule set leaves out.
//
//go:embed defaults
var defaults embed.FS

// defaultsFor reads the defaults of a rule set's procedures. It returns nil if they have none. A misspelling gets them
// too, so that it is one problem and not dozens.
func defaultsFor(root node) node {
	procedures := text.Slug(root.GetLoosely("procedures").Text())
	return builtIn(defaults, "defaults/procedures/"+cmp.Or(slip(procedures, []string{"generic"}), procedures)+".toml")
}

// builtIn reads one of the package's own files, or returns nil if there is none. The tests read every one.
func builtIn(files embed.FS, name string) node {
	data, err := files.ReadFile(name)
	if err != nil {
		return nil
	}
	tree, _ := tomlfile.Parse(name, data)
	return tree
}

// fillIn adds the defaults. Words, scale, numbers and tables are filled one by one, and other lists only whole.
func fillIn(root node) {
	usual := defaultsFor(root)
	if usual == nil {
		return
	}
	for _, section := range usual.Entries() {
		switch own := root.GetLoosely(section.Key()); {
		case !own.Given():
			root.Put(section)
		case own.IsTable() && slices.Contains([]string{"words", "scale", "number", "table"}, section.Key()):
			// A scale that is said to be the authors' cannot take our figures in.
			if pedigreeOf(own).Source == rulebook.Published {
				continue
			}
			for _, entry := range section.Entries() {
				if !own.GetLoosely(entry.Key()).Given() {
					own.Put(entry)
				}
			}
		}
	}
	fillForActions(root)
}

// lenders names, for a table that a small game may leave out, the one that it then borrows from.
var lenders = []struct{ borrower, lender rulebook.TableID }{
	{generic.TableArtillery, generic.TableFire}, {generic.TableRally, generic.TableMorale},
}

// borrowers lists the tables that a rule set leaves to be made from others.
func borrowers(root node, r *rulebook.Rules) (ids []rulebook.TableID) {
	for _, l := range lenders {
		if t := r.Table(l.borrower); len(t.Rows) == 0 && t.Dice.Count == 0 && !slices.Contains(steps.Replaced(r), l.borrower) && defaultsFor(root) != nil {
			ids = append(ids, l.borrower)
		}
	}
	return ids
}

// borrow has guns fire on the small-arms table, and units rally by passing a morale test. That use of a table
// is ours, whoever wrote it.
func borrow(r *rulebook.Rules, ids []rulebook.TableID) {
	for _, l := range lenders {
		if !slices.Contains(ids, l.borrower) {
			continue
		}
		from, t := r.Table(l.lender), rulebook.Find(r.Tables, l.borrower)
		if t == nil {
			t = &rulebook.Table{Item: rulebook.Item[rulebook.TableID]{ID: l.borrower}}
			r.Tables = append(r.Tables, t)
		}
		t.Origin, t.Dice, t.Read, t.Graded, t.Rows = generic.House, from.Dice, from.Read, from.Graded, slices.Clone(from.Rows)
		if len(t.Modifiers) == 0 {
			for _, m := range from.Modifiers {
				lent := *m
				lent.Origin = generic.House
				t.Modifiers = append(t.Modifiers, &lent)
			}
		}
		if t.ID != generic.TableRally {
			continue
		}
		for i, row := range t.Rows {
			t.Rows[i] = rulebook.Row{From: row.From, To: row.To, Result: generic.Failed}
			if row.Result == generic.Passed {
				t.Rows[i].Result = generic.Rallied
			}
		}
	}
}
