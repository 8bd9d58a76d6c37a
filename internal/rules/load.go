// Package rules loads rule sets from TOML, checks them against the procedures that will read them, and sets
// them out for a reader.
package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/tomlfile"
	"s7tui/rulesets"
)

// Default is the rule set of a scenario that names none.
const Default = "system7"

// Books holds each game's procedures, under the name that a rule set's `procedures` key gives.
type Books map[string]*engine.Book

// style takes the keys that any of the games names for itself.
func (b Books) style() tomlfile.Style {
	s := style
	s.Extras = map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(b)) {
		s.Extras["deck"], s.Extras["trait"] = append(s.Extras["deck"], b[name].Deck...), append(s.Extras["trait"], b[name].Traits...)
	}
	return s
}

// duties lists every kind of owed item. A phase may name one that its own procedures never owe.
func (b Books) duties() (all []rulebook.Duty) {
	for _, book := range b {
		for _, kind := range book.Duties {
			all = append(all, kind.ID)
		}
	}
	return all
}

var (
	shelf = tomlfile.Shelf{Files: rulesets.Files, Holds: tomlfile.RuleSet, First: Default}
	style = tomlfile.Style{Prose: []string{"summary", "credits", "text", "reminder", "on_screen"}, Slugs: true}
)

// Names lists the bundled rule sets: the default first, and our own games last.
func Names() []string {
	own := []string{"handfuls", "aides"}
	return append(slices.DeleteFunc(shelf.Names(), func(name string) bool { return slices.Contains(own, name) }), own...)
}

// Bundled reports whether a name is that of a rule set inside the program.
func Bundled(name string) bool { return shelf.Has(name) }

// Beside makes a rule set's name or path, as a file gives it, into one that Load takes.
func Beside(file, nameOrPath string) string { return shelf.Beside(file, nameOrPath) }

// Open reads a rule set's own file, without what it extends.
func Open(nameOrPath string) (*tomlfile.Node, error) { return shelf.Open(nameOrPath) }

// Load reads a rule set by name or by path, with all that it extends. Its error lists every problem found.
func Load(nameOrPath string, books Books) (*rulebook.Rules, error) {
	r, _, _, err := load(nameOrPath, books)
	return r, err
}

func load(nameOrPath string, books Books) (*rulebook.Rules, node, *assembly, error) {
	root, a, err := assemble(nameOrPath)
	if err != nil {
		return nil, nil, nil, err
	}
	r, err := a.resolve(root, books)
	if err == nil || a.writes || a.bundled == "" {
		return r, root, a, err
	}
	if root, a, _ = assemble(nameOrPath); root == nil {
		return nil, nil, nil, err
	}
	a.shed(root, func(node) bool { return true })
	r, err = a.resolve(root, books)
	return r, root, a, err
}

func assemble(nameOrPath string) (node, *assembly, error) {
	root, err := shelf.Open(nameOrPath)
	if err != nil {
		return nil, nil, err
	}
	if root.Kind() != tomlfile.RuleSet {
		return nil, nil, tomlfile.Errors{{File: root.File(), Cause: "is a scenario, not a rule set"}}
	}
	if !root.GetLoosely("extends").Given() && !root.GetLoosely("procedures").Given() && (!root.GetLoosely("phase").Given() || root.GetLoosely("action").Given()) {
		return nil, nil, tomlfile.Errors{root.Remark(
			`a rule set needs extends = %q, or procedures = "generic", above its first [heading]`, Default)}
	}
	a := &assembly{}
	root, err = a.build(root, Bundled(nameOrPath))
	if root == nil {
		return nil, nil, cmp.Or(err, a.Err())
	}
	return root, a, nil
}

// resolve turns a whole tree into a checked rule set.
func (a *assembly) resolve(root node, books Books) (*rulebook.Rules, error) {
	r := &rulebook.Rules{}
	root.Decode(r, books.style(), &a.Problems)
	for _, key := range []string{"id", "ancestor"} {
		if at := root.Get(key); at.Given() {
			a.Add(at, "is set by the program; leave it out")
		}
	}
	r.ID, r.Ancestor = tomlfile.ID(root.File()), a.ancestor
	tidy(root, r)
	tidyWritten(r)
	tomlfile.OneOf(&a.Problems, root.Get("procedures"), "procedures", r.Procedures, slices.Sorted(maps.Keys(books)))
	c := &checker{
		Problems: &a.Problems, r: r, book: books[r.Procedures], root: root, unmarked: rulebook.House,
		duties: books.duties(), inherited: a.inherited, borrowers: borrowers(root, r),
	}
	if err := c.run(); err != nil {
		return nil, err
	}
	borrow(r, c.borrowers)
	Supply(r)
	if a.writes {
		checkOptions(&a.Problems, root, r, books[r.Procedures])
	}
	if err := a.Err(); err != nil {
		return nil, err
	}
	return r, nil
}

// lengths are the other ways to write a unit of distance.
var lengths = map[string]string{"inch": "in", "inches": "in", "centimetres": "cm", "centimeters": "cm"}

// tidy spells words as the procedures do, and gives a troop type that lists no formations those that it moves in.
func tidy(root node, r *rulebook.Rules) {
	r.Procedures, r.Words.Distance = text.Slug(r.Procedures), text.Slug(r.Words.Distance)
	r.Words.Distance = cmp.Or(lengths[r.Words.Distance], r.Words.Distance)
	for _, o := range r.Options {
		o.ID = o.ID.Underscored()
		for i, value := range o.Values {
			o.Values[i] = strings.ToLower(value)
		}
		for value, need := range maps.Clone(o.Needs) {
			delete(o.Needs, value)
			o.Needs[strings.ToLower(value)] = need.Underscored()
		}
	}
	for i, t := range r.Troops {
		if at := root.Get("troop").Item(i, string(t.ID)); !at.Get("formations").Given() {
			for _, formation := range at.Get("move").Keys() {
				t.Formations = append(t.Formations, rulebook.Formation(text.Slug(formation)))
			}
		}
	}
}
