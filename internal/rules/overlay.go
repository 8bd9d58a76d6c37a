package rules

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/tomlfile"
)

// assembly puts one tree together from a file and those that it extends.
type assembly struct {
	tomlfile.Problems
	ancestor  string   // the bundled rule set at the bottom
	bundled   string   // its file
	inherited []string // its tables
	writes    bool     // a file that is not bundled has written rules
	chain     []string // the files being read, outermost first
}

// build reads what a file extends, and lays the file over it. It returns nil if there is no base to be had.
func (a *assembly) build(over node, bundled bool) (node, error) {
	extends := over.GetLoosely("extends").Drop()
	a.writes = a.writes || !bundled && slices.ContainsFunc(writtenSections, func(key string) bool { return over.GetLoosely(key).Given() })
	if !extends.Given() {
		expand(over)
		for _, key := range []string{"remove", "replace"} {
			if at := over.GetLoosely(key).Drop(); at.Given() {
				a.Add(at, `has nothing to act on without extends, as in extends = %q`, Default)
			}
		}
		fillIn(over)
		a.arrange(over)
		if bundled {
			a.ancestor, a.bundled, a.inherited = tomlfile.ID(over.File()), over.File(), over.GetLoosely("table").Keys()
		}
		return over, nil
	}
	a.chain = append(a.chain, over.File())
	below, name, err := a.open(extends)
	if below == nil {
		return nil, err
	}
	base, err := a.build(below, Bundled(name))
	if base != nil {
		a.overlay(base, over)
	}
	return base, err
}

func (a *assembly) open(extends node) (node, string, error) {
	if extends.Text() == "" {
		a.Add(extends, "must be one rule set's name or path, in quotes")
		return nil, "", nil
	}
	name := shelf.Beside(extends.File(), extends.Text())
	below, err := shelf.Open(name)
	if found, ok := errors.AsType[tomlfile.Errors](err); ok && found[0].Line == 0 {
		a.Add(extends, "%s", found[0])
		return nil, "", nil
	} else if err != nil {
		return nil, "", err
	}
	switch start := slices.IndexFunc(a.chain, func(file string) bool { return !Bundled(name) && sameFile(file, below.File()) }); {
	case start >= 0:
		a.Add(extends, "a cycle: %s extends %s", strings.Join(a.chain[start:], " extends "), a.chain[start])
	case len(a.chain) > tomlfile.MaxDepth:
		a.Add(extends, "past the limit of %d levels of extends, from %s", tomlfile.MaxDepth, a.chain[0])
	case below.Kind() != tomlfile.RuleSet:
		a.Add(extends, "%s is a scenario, not a rule set", below.File())
	default:
		return below, name, nil
	}
	return nil, "", nil
}

func sameFile(a, b string) bool {
	x, errX := os.Stat(a)
	y, errY := os.Stat(b)
	return errX == nil && errY == nil && os.SameFile(x, y)
}

// expand writes out each number and stat that is given bare.
func expand(root node) {
	for _, number := range slices.Concat(root.GetLoosely("number").Entries(), root.GetLoosely("stat").Entries()) {
		number.Nest("value")
	}
}

// arrange moves each phase that says what it comes before.
func (a *assembly) arrange(root node) {
	phases := root.GetLoosely("phase")
	for _, phase := range phases.Entries() {
		switch before := phase.GetLoosely("before").Drop(); {
		case !before.Given():
		case phases.GetLoosely(before.Text()).Given():
			phase.MoveBefore(phases.GetLoosely(before.Text()))
		default:
			tomlfile.OneOf(&a.Problems, before, "phase", before.Text(), phases.Keys())
		}
	}
}

// overlay changes base as the file over it says, and keeps each source true.
func (a *assembly) overlay(base, over node) {
	expand(over)
	was, baseName, whole := pedigrees(base), base.GetLoosely("name").Text(), gist(base)
	remove, replace := over.GetLoosely("remove").Drop(), over.GetLoosely("replace").Drop()
	for _, at := range a.targets(base, remove) {
		at.Drop()
	}
	for _, at := range a.targets(base, replace) {
		if at.IsTable() && follow(over, at).Given() {
			at.RemoveChildren()
		} else {
			at.Drop()
		}
	}
	a.strangers(base, over)
	said := pedigrees(over)
	named, summed := over.GetLoosely("name").Given(), over.GetLoosely("summary").Given()
	base.Merge(over)
	a.arrange(base)
	a.shed(base, func(option node) bool { return !option.Given() })
	for path, item := range items(base) {
		attribute(item, was[path], said[path])
	}
	if !named || base.GetLoosely("name").Text() == baseName && gist(base) != whole {
		base.Set("name", fmt.Sprintf("%.150s (amended: %.35s)", baseName, tomlfile.ID(base.File())))
	}
	if !summed {
		base.Set("summary", "House rules on "+baseName+".")
	}
}

// follow finds in one tree the key that a node has in another.
func follow(root, like node) node {
	for _, key := range like.Trail() {
		root = root.GetLoosely(key)
	}
	return root
}

// targets finds the keys that a list of dotted names means.
func (a *assembly) targets(base, list node) (found []node) {
	names := list.Entries()
	if list.Scalar() || list.IsTable() {
		names = []node{list}
	}
	for _, name := range names {
		if name.Text() == "" {
			a.Add(name, `must list keys in quotes, as in ["table.fire.modifier.rain"]`)
			continue
		}
		at := base
		for key := range strings.SplitSeq(name.Text(), ".") {
			above := at
			at = above.GetLoosely(key)
			if key == "" || !at.Given() {
				a.Add(name, "the rules extended have no %q%s", name.Text(), text.Suggest(key, above.Keys()))
				at = nil
				break
			}
		}
		if at != nil {
			found = append(found, at)
		}
	}
	return found
}

// strangers catches a misspelt name, which would otherwise add an entry and leave the one meant unchanged.
func (a *assembly) strangers(base, over node) {
	for _, item := range items(over) {
		trail := item.Trail()
		if len(trail) == 1 || follow(base, item).Given() || item.GetLoosely("label").Given() || item.GetLoosely("when").Given() ||
			slices.Contains([]string{"number", "nation", "stat"}, text.Slug(trail[0])) || len(trail) == 2 && text.Slug(trail[0]) == "table" {
			continue
		}
		list := base
		for _, key := range trail[:len(trail)-1] {
			list = list.GetLoosely(key)
		}
		if meant := slip(item.Key(), list.Keys()); meant != "" && !follow(over, list).GetLoosely(meant).Given() {
			a.Add(item, "did you mean %q? If this is a new entry, give it a label", meant)
		}
	}
}

// items finds everything that has a source, by its dotted name.
func items(root node) map[string]node {
	found := map[string]node{}
	add := func(nodes ...node) {
		for _, n := range nodes {
			if n.IsTable() {
				found[nameOf(n)] = n
			}
		}
	}
	for _, section := range root.Entries() {
		switch text.Slug(section.Key()) {
		case "words":
		case "scale", "deck":
			add(section)
		case "field":
			add(section)
			add(section.GetLoosely("terrain").Entries()...)
		default:
			for _, entry := range section.Entries() {
				add(entry)
				add(entry.GetLoosely("modifier").Entries()...)
			}
		}
	}
	return found
}

func nameOf(n node) string { return text.Slug(strings.Join(n.Trail(), ".")) }

// pedigree is an item's figures and whose they are.
type pedigree struct {
	figures string
	rulebook.Origin
}

func pedigreeOf(item node) pedigree {
	// A table's modifiers have sources of their own.
	figures := item.Canonical("source", "rule", "label", "text", "reminder", "on_screen", "modifier")
	return pedigree{figures, rulebook.Origin{Source: rulebook.Source(text.Slug(item.GetLoosely("source").Text())), Rule: item.GetLoosely("rule").Text()}}
}

func pedigrees(root node) map[string]pedigree {
	all := map[string]pedigree{}
	for path, item := range items(root) {
		all[path] = pedigreeOf(item)
	}
	return all
}

// gist changes whenever the way that a rule set plays does.
func gist(root node) string {
	all := pedigrees(root)
	var b strings.Builder
	for _, path := range slices.Sorted(maps.Keys(all)) {
		b.WriteString(path + all[path].figures)
	}
	return b.String() + text.Slug(strings.Join(root.GetLoosely("phase").Keys(), " ")) + root.GetLoosely("words").Canonical() + root.GetLoosely("procedures").Canonical()
}

// attribute settles an item's source: what the overlay said, or else the old one for as long as its figures stand.
func attribute(item node, was, said pedigree) {
	unchanged := pedigreeOf(item).figures == was.figures
	if said.Source == "" && !unchanged {
		item.GetLoosely("source").DropText()
	} else if said.Source == "" && was.Source != "" && !item.GetLoosely("source").Given() {
		item.Set("source", string(was.Source))
	}
	switch stands := said.Source == "" && unchanged || said.Source == rulebook.Published && was.Source == rulebook.Published; {
	case said.Rule != "":
	case !stands:
		item.GetLoosely("rule").DropText()
	case was.Rule != "" && !item.GetLoosely("rule").Given():
		item.Set("rule", was.Rule)
	}
}
