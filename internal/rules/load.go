// Package rules loads rule sets from TOML, checks them against the procedures that will read them, and sets
// them out for a reader.
package rules

import (
	"maps"
	"slices"

	"s7tui/internal/engine"
	"s7tui/internal/tomlfile"
	"s7tui/rulesets"
)

// Default is the rule set of a scenario that names none.
const Default = "system7"

// Books holds each game's procedures, under the name that a rule set's `procedures` key gives.
type Books map[string]*engine.Book

var (
	shelf = tomlfile.Shelf{Files: rulesets.Files, Holds: "rule set", First: Default}
	style = tomlfile.Style{Prose: []string{"summary", "credits", "text", "reminder"}, Slugs: true}
)

// Bundled reports whether a name is that of a rule set inside the program.
func Bundled(name string) bool { return shelf.Has(name) }

// Load reads a bundled rule set by name, or any other by path. Its error lists every problem found.
func Load(nameOrPath string, books Books) (*engine.Rules, error) {
	root, err := shelf.Open(nameOrPath)
	if err != nil {
		return nil, err
	}
	r, err := resolve(root, books)
	if err == nil && Bundled(nameOrPath) {
		r.Ancestor = r.ID
	}
	return r, err
}

// resolve turns a whole tree into a checked rule set.
func resolve(root *tomlfile.Node, books Books) (*engine.Rules, error) {
	r, problems := &engine.Rules{}, &tomlfile.Problems{}
	root.Decode(r, style, problems)
	for _, key := range []string{"id", "ancestor"} {
		if at := root.Get(key); at.Given() {
			problems.Add(at, "is set by the program; leave it out")
		}
	}
	r.ID = tomlfile.ID(root.File())
	for _, o := range r.Options {
		o.ID = o.ID.Spelt()
		for value, need := range o.Needs {
			o.Needs[value] = need.Spelt()
		}
	}
	tomlfile.OneOf(problems, root.Get("procedures"), "procedures", r.Procedures, slices.Sorted(maps.Keys(books)))
	c := &checker{Problems: problems, r: r, book: books[r.Procedures], root: root, unmarked: engine.House}
	if err := c.run(); err != nil {
		return nil, err
	}
	return r, nil
}

// Info is a rule set's line in a list.
type Info struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Summary string `json:"summary"`
}

// List describes the bundled rule sets, the default first.
func List(books Books) []Info {
	var list []Info
	for _, id := range shelf.Names() {
		if r, err := Load(id, books); err == nil {
			list = append(list, Info{id, r.Name, r.Summary})
		}
	}
	return list
}
