package intake

import (
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
	"s7tui/internal/rules"
)

// FillFrom adds what a rule set lacks, and names it. Whatever the rule set has, it keeps.
func FillFrom(r rulebook.Rules, ancestor *rulebook.Rules, book *engine.Book) (*rulebook.Rules, []string) {
	var keys []string
	needed := slices.DeleteFunc(slices.Clone(ancestor.Tables), func(t *rulebook.Table) bool {
		_, read := book.NeededTables()[t.ID]
		return !read
	})
	r.Numbers = addMissing(r.Numbers, ancestor.Numbers, "number", &keys)
	r.Tables = addMissing(r.Tables, needed, "table", &keys)
	if r.Deck == nil && book.Deck != nil && ancestor.Deck != nil {
		r.Deck, keys = ancestor.Deck, append(keys, "deck")
	}
	if len(keys) > 0 && rules.Check(&r, book) != nil {
		// A new table's modifiers may speak of circumstances and options that came with it.
		r.Circumstances = addMissing(r.Circumstances, ancestor.Circumstances, "circumstance", &keys)
		r.Options = addMissing(r.Options, ancestor.Options, "option", &keys)
	}
	return &r, keys
}

func addMissing[K ~string, T rulebook.Keyed[K]](stored, from []T, section string, keys *[]string) []T {
	have, all := rulebook.Keys(stored), slices.Clip(stored)
	for _, item := range from {
		if !slices.Contains(have, item.Key()) {
			all, *keys = append(all, item), append(*keys, section+"."+string(item.Key()))
		}
	}
	return all
}
