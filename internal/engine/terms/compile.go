// Package terms is what the rules that a rule set writes can speak of: its stats, tracks, states and bags, and the
// expressions that read them.
package terms

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"s7tui/internal/engine"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// The limits of a written rule set.
const (
	MaxItems = 200 // of each kind: stats, tracks, actions and so on
	MaxCards = 500 // in one bag, and faces on one die
)

// Place is the keys that lead to something in a rule set. A step is given by its place in the list, from 0.
type Place []string

// In is a place further in.
func (p Place) In(keys ...string) Place { return slices.Concat(p, keys) }

// Fault is something in the written rules that cannot be played.
type Fault struct {
	At     Place
	Offset int // characters into an expression, or -1
	Cause  string
}

// Set is a rule set's terms, ready to play.
type Set struct {
	Rules  *rulebook.Rules
	stats  []*stat
	Tracks []*Track
	bans   map[string]*Expr
	Tables map[rulebook.TableID][]*Modifier
}

// Compiler gathers the terms, and the faults found in them.
type Compiler struct {
	*Set
	Base   *engine.Book
	Needs  engine.Needs
	Faults []Fault
}

// Compile works out all of a rule set but its actions.
func Compile(base *engine.Book, r *rulebook.Rules) *Compiler {
	c := &Compiler{
		Set:  &Set{Rules: r, bans: map[string]*Expr{}, Tables: map[rulebook.TableID][]*Modifier{}},
		Base: base, Needs: engine.Needs{OptionalTables: map[rulebook.TableID][]rulebook.Outcome{}},
	}
	c.declarations()
	c.compileStats()
	c.compileTracks()
	c.compileTables()
	return c
}

// Fault notes something that cannot be played.
func (c *Compiler) Fault(at Place, format string, args ...any) {
	c.Faults = append(c.Faults, Fault{at, -1, fmt.Sprintf(format, args...)})
}

// OneOf reports whether a word is among the choices, and faults it if not.
func OneOf[S ~string](c *Compiler, at Place, what string, word S, choices ...S) bool {
	if !slices.Contains(choices, word) {
		c.Fault(at, "unknown %s %q%s", what, word, hint(string(word), wording.Strings(choices)))
		return false
	}
	return true
}

// hint ends an error with the nearest choice, or with all of them if none is near and they are few.
func hint(word string, choices []string) string {
	const few = 12
	switch nearest := text.Suggest(word, choices); {
	case nearest != "":
		return nearest
	case len(choices) == 0:
		return "; none is declared"
	case len(choices) <= few:
		return "; choose from " + wording.And(choices)
	}
	return ""
}

// declarations checks what has no expression in it, and that no two things about a unit share a name.
func (c *Compiler) declarations() {
	r, taken := c.Rules, map[string]string{}
	for _, circumstance := range r.Circumstances {
		taken[string(circumstance.ID)] = "circumstance"
	}
	declare := func(section string, names []string) {
		if len(names) > MaxItems {
			c.Fault(Place{section}, "past the limit of %d", MaxItems)
		}
		for _, name := range names {
			if other, clash := taken[name]; clash {
				c.Fault(Place{section, name}, "there is a %s of that name too", other)
			}
			c.CheckName(Place{section, name}, name)
			taken[name] = section
		}
	}
	declare("stat", wording.Strings(rulebook.Keys(r.Stats)))
	declare("special", wording.Strings(rulebook.Keys(r.Specials)))
	declare("track", wording.Strings(rulebook.Keys(r.Tracks)))
	declare("state", wording.Strings(rulebook.Keys(r.States)))
	for _, s := range r.States {
		c.checkExpiry(Place{"state", string(s.ID), "until"}, s.Until)
		if slices.Contains(Conditions, string(s.ID)) {
			c.Fault(Place{"state", string(s.ID)}, "every game has this state already")
		}
	}
	for _, die := range r.Dice {
		c.checkDie(die)
	}
	for _, bag := range r.Bags {
		c.checkBag(bag)
	}
}

// CheckName holds a name to what an expression can spell.
func (c *Compiler) CheckName(at Place, name string) {
	first, _ := utf8.DecodeRuneInString(name)
	if !unicode.IsLetter(first) || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' }) {
		c.Fault(at, "a name must begin with a letter, and have only letters, digits and _")
	}
}

// Verbs lists every entry that the game will have.
func (c *Compiler) Verbs() (verbs []rulebook.Verb) {
	for _, p := range c.Base.Procedures {
		verbs = append(verbs, p.Verb)
	}
	for _, a := range c.Rules.Actions {
		if IsEntry(c.Rules, a) && !slices.Contains(verbs, a.ID) {
			verbs = append(verbs, a.ID)
		}
	}
	return verbs
}

func (c *Compiler) checkExpiry(at Place, until rulebook.Expiry) {
	if until != "" && until != rulebook.UntilPhase && until != rulebook.UntilTurn && !slices.Contains(c.Verbs(), rulebook.Verb(until)) {
		c.Fault(at, `must be "phase", "turn" or an entry's verb such as "move", not %q`, until)
	}
}
