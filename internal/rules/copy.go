package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/tomlfile"
)

// guide is the comment over each part of a copy.
var guide = map[string]string{
	"words":        `The game's own terms. Distance is "cm" or "in".`,
	"scale":        "Men to a point of strength (gunners, for artillery), men to a gun, and the usual calibre.",
	"option":       "Choices made when a game begins. The first value is the default.",
	"phase":        "The turn, in order. Verbs are the entries that belong in a phase; what it settles waits for it.",
	"troop":        "Troop types. The first formation is the default; move gives the distance in each.",
	"formation":    "Fire is the share of a unit that can shoot; front is its frontage against a line's.",
	"grade":        "Troop quality. A table with graded = true tests against the morale number.",
	"nation":       "Width is infantry's frontage against the usual.",
	"weapon":       "Small arms: the far ends of short and long range.",
	"gun":          "Guns, by the least calibre in each class. Points are one gun's firing strength.",
	"ammunition":   "What guns may fire. The first is the default.",
	"circumstance": "Words that the referee adds to an entry. A lasting one can be marked on a unit.",
	"ban":          "Entries that are refused whenever the condition holds. The label is the reason given.",
	"order":        "Orders for a command or, with unit = true, for one unit.",
	"weather":      "The kinds of weather. A game begins in the first.",
	"terrain":      "Things to see over or to cross.",
	"number":       "Single figures that the procedures read.",
	"table":        "Dice plus modifiers pick a row, and every total must fall in exactly one. A modifier adds its\n# value to the roll, or multiplies the effect by times, whenever all of its condition holds.",
	"deck":         "The three numbers of each rank, ace to king.",
	"field":        "How the game is played on a plan of the table. Stretch is what stands for 1 cm of a System 7 table.",
	"stat":         "Numbers that every unit has. A troop type, a grade or a scenario's unit may change them.",
	"special":      "Special rules, which a troop type, a grade or a scenario's unit may have.",
	"state":        "Conditions that a unit falls into and comes out of.",
	"track":        "Counters on each unit, command or side, with the states that they set.",
	"die":          "Dice with faces of their own.",
	"bag":          "Decks of cards and bags of chits.",
	"action":       "Procedures, each a list of steps. The reference is docs/procedures.md.",
}

// Copy writes a rule set out in full, with comments, as a file to edit. It loads to the same rules.
//
// A copy of a bundled rule set extends it and replaces all of it, and gives the sources only in comments. That way
// a figure keeps its source until it is edited, and no longer.
func Copy(nameOrPath string, books Books) (string, error) {
	_, root, a, err := load(nameOrPath, books)
	if err != nil {
		return "", err
	}
	c := &copier{}
	c.say("# A copy to edit. Look it over with \"s7tui check FILE\"; play it with \"s7tui new SCENARIO GAME --rules FILE\",")
	c.say("# or put it in the rulesets folder that \"s7tui rules --help\" names. The reference is docs/rule-sets.md.")
	if a.ancestor != "" {
		original, err := shelf.Open(a.ancestor)
		if err != nil {
			return "", err
		}
		c.was = pedigrees(original)
		var sections []string
		for _, key := range original.Keys() {
			if original.Get(key).IsTable() {
				sections = append(sections, tomlfile.Quote(key))
			}
		}
		c.say("#\n# What you change becomes a house rule, unless you add source = \"published\" and the rule's number, as in")
		c.say("# rule = \"12 B\". What you delete is gone, because of the replace line.\n")
		c.say("extends = %q\nreplace = [%s]", a.ancestor, strings.Join(sections, ", "))
	}
	c.say("")
	c.pairs(slices.DeleteFunc(root.Entries(), node.IsTable))
	for _, section := range root.Entries() {
		if section.IsTable() {
			c.section(section)
		}
	}
	return c.String(), nil
}

type copier struct {
	strings.Builder
	was map[string]pedigree // in the bundled ancestor
}

func (c *copier) say(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func (c *copier) section(section node) {
	key := text.Slug(section.Key())
	c.say("\n# %s", guide[key])
	switch key {
	case "words", "scale", "deck", "field":
		c.block(key, section)
	case "option", "phase", "troop", "table", "track", "action":
		for _, item := range section.Entries() {
			c.block(key+"."+item.Name(), item)
		}
	default:
		c.lines(key, section)
	}
}

// block writes an item with one key to a line.
func (c *copier) block(head string, item node) {
	remark := c.cite(item)
	c.say("\n[%s]%s", head, remark)
	c.body(head, item)
}

func (c *copier) body(head string, item node) {
	modifiers, steps := item.GetLoosely("modifier"), item.GetLoosely("step")
	c.pairs(slices.DeleteFunc(item.Entries(), func(n node) bool { return n == modifiers || n == steps }))
	if modifiers.Given() {
		c.lines(head+".modifier", modifiers)
	}
	for _, step := range steps.Entries() {
		c.say("\n[[%s.step]]", head)
		c.body(head+".step", step)
	}
}

// lines writes a list with one item to a line.
func (c *copier) lines(head string, list node) {
	c.say("\n[%s]", head)
	for _, item := range list.Entries() {
		remark := c.cite(item)
		c.say("%s = %s%s", item.Name(), item.Inline(), remark)
	}
}

func (c *copier) pairs(keys []node) {
	for _, n := range keys {
		if text.Slug(n.Key()) != "rows" {
			c.say("%s = %s", n.Name(), n.Inline())
			continue
		}
		c.say("rows = [")
		for _, row := range n.Entries() {
			c.say("  %s,", row.Inline())
		}
		c.say("]")
	}
}

// cite moves an item's source into the comment that it returns, if loading will find it again in the ancestor.
func (c *copier) cite(item node) string {
	now := pedigreeOf(item)
	was, inherited := c.was[nameOf(item)]
	now.Source, was.Source = cmp.Or(now.Source, rulebook.House), cmp.Or(was.Source, rulebook.House)
	switch {
	case !inherited:
		return ""
	case now == was || now.figures != was.figures && now.Origin == rulebook.Origin{Source: rulebook.House}:
		item.GetLoosely("source").Drop()
		item.GetLoosely("rule").Drop()
		return " # " + text.Clean(now.Cite())
	}
	item.Set("source", string(now.Source))
	return ""
}
