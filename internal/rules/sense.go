package rules

import (
	"maps"
	"slices"

	"github.com/agnivade/levenshtein"

	"s7tui/internal/engine/generic"
	"s7tui/internal/engine/verdict"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
)

// This file finds what could be played but is surely not what was meant. Only a file is held to it, never the
// rule set stored in a game, which must go on opening.

// slip returns the choice that a word is a slip of the finger for, or "".
func slip[S ~string](word S, choices []S) S {
	nearest := text.Nearest(string(word), choices)
	distance := levenshtein.ComputeDistance(text.Slug(string(word)), text.Slug(string(nearest)))
	if distance == 1 && len(nearest) >= 4 || distance == 2 && len(nearest) >= 6 {
		return nearest
	}
	return ""
}

// nations are those of the period. A scenario may field any other; these only tell a misspelling from a new name.
var nations = []rulebook.Nation{
	rulebook.AnyNation, "american", "austrian", "baden", "batavian", "bavarian", "belgian", "british", "brunswick", "croatian",
	"danish", "dutch", "english", "finnish", "french", "german", "hanoverian", "hessian", "hungarian", "irish", "italian",
	"nassau", "neapolitan", "ottoman", "persian", "polish", "portuguese", "prussian", "russian", "sardinian", "saxon",
	"scottish", "serbian", "sicilian", "spanish", "swedish", "swiss", "turkish", "westphalian", "wurttemberg",
}

// MeantNation returns the nation that a word misspells, or "" if it is a known one or like none.
func MeantNation(r *rulebook.Rules, word rulebook.Nation) rulebook.Nation {
	word = rulebook.Nation(text.Slug(string(word)))
	all := slices.Concat(rulebook.Keys(r.Nations), nations)
	if slices.Contains(all, word) {
		return ""
	}
	return slip(word, all)
}

func (c *checker) nations(at node, words ...rulebook.Nation) {
	for i, word := range words {
		if meant := MeantNation(c.r, word); meant != "" && c.fresh() {
			c.Add(at.At(i), "unknown nation %q; did you mean %q? If not, declare it under [nation]", word, meant)
		}
	}
}

// fresh reports whether the rule set comes straight from a file.
func (c *checker) fresh() bool { return c.root.Given() }

func (c *checker) sense() {
	for i, n := range c.r.Nations {
		at := c.root.Get("nation").Item(i, string(n.ID))
		if meant := slip(n.ID, nations); meant != "" && n.Label == "" && !slices.Contains(nations, n.ID) {
			c.Add(at, "did you mean %q? If not, give it a label", meant)
		}
	}
	for i, g := range c.r.Guns {
		at := c.root.Get("gun").Item(i, g.ID)
		c.nations(at.Get("nation"), g.Nation)
		if g.Long > 0 && g.Canister.Over(g.Long) {
			c.Add(at.Get("canister"), "must be at most the long range of %s", g.Long)
		}
		rows := c.r.Table(generic.TableArtillery).Rows
		if slices.Contains(c.borrowers, generic.TableArtillery) {
			rows = c.r.Table(generic.TableFire).Rows
		}
		if g.Points == 0 && slices.ContainsFunc(rows, func(row rulebook.Row) bool { return row.Percent > 0 }) {
			c.Add(at.Get("points"), "is required, since losses to guns are a percentage of it")
		}
	}
	for i, t := range c.r.Troops {
		for _, trait := range t.Traits {
			c.nations(c.root.Get("troop").Item(i, string(t.ID)).Get(trait.Key), trait.Value...)
		}
	}
	if c.book != nil {
		c.figures()
		c.tablesRead()
	}
}

func (c *checker) figures() {
	list := c.root.Get("number")
	for i, n := range c.r.Numbers {
		at := list.Item(i, string(n.ID))
		known(c, at, "number", n.ID, slices.Concat(verdict.Numbers, c.book.Numbers, c.book.OptionalNumbers))
		if n.Value < 0 && !slices.Contains(verdict.Numbers, n.ID) {
			c.Add(at.Get("value"), "must not be negative")
		}
	}
	for _, id := range []rulebook.NumberID{verdict.BrigadeWavers, verdict.BrigadeBreaks, verdict.ArmyWavers, verdict.ArmyBreaks} {
		if c.r.Number(id).Value > 100 {
			c.Add(list.GetLoosely(string(id)).Get("value"), "is a percentage, so must be at most 100")
		}
	}
	for _, pair := range [][2]rulebook.NumberID{
		{verdict.BrigadeWavers, verdict.BrigadeBreaks}, {verdict.ArmyWavers, verdict.ArmyBreaks}, {verdict.NarrowVictory, verdict.ClearVictory},
	} {
		// A house rule may move one of a pair past the other, which then never applies.
		low, high := list.GetLoosely(string(pair[0])).Get("value"), list.GetLoosely(string(pair[1])).Get("value")
		if limit := c.r.Number(pair[1]).Value; high.Given() && low.File() == high.File() && c.r.Number(pair[0]).Value > limit {
			c.Add(low, "must be at most %s, which is %v", pair[1], limit)
		}
	}
}

// tablesRead holds each table to what the procedures do with it.
func (c *checker) tablesRead() {
	read := slices.Concat(slices.Sorted(maps.Keys(c.book.NeededTables())), slices.Sorted(maps.Keys(c.book.OptionalTables)))
	for _, id := range c.inherited {
		read = append(read, rulebook.TableID(id))
		if len(c.book.NeededTables()) == 0 { // procedures that declare no tables read all of their bundled rule set's
			c.Require(c.root.Get("table").Get(id), rulebook.Find(c.r.Tables, rulebook.TableID(id)) != nil)
		}
	}
	for _, a := range c.r.Ammunition {
		read = append(read, a.Accuracy)
	}
	slices.Sort(read)
	read = slices.DeleteFunc(slices.Compact(read), func(id rulebook.TableID) bool { return id == "" })
	for i, t := range c.r.Tables {
		at := c.root.Get("table").Item(i, string(t.ID))
		if len(c.book.OptionalTables)+len(c.inherited) > 0 {
			known(c, at, "table", t.ID, read)
		}
		if slices.Contains(c.book.Rolled, t.ID) && !slices.Contains(c.borrowers, t.ID) {
			c.Require(at.Get("rows"), len(t.Rows) > 0)
			c.Require(at.Get("dice"), t.Dice.Count > 0 || len(t.Rows) > 0 && c.r.Deck == nil || t.Read != "")
		}
		for j, row := range t.Rows {
			at := at.Get("rows").At(j)
			if results := c.book.OptionalTables[t.ID]; len(results) > 0 {
				known(c, at.Get("result"), "result", row.Result, results)
			}
			if row.Prisoners > 100 {
				c.Add(at.Get("prisoners"), "is a percentage, so must be at most 100")
			}
		}
	}
}
