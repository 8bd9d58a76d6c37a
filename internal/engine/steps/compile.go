// Package steps compiles the rules that a rule set writes for itself into a part of a game: stats, tracks, bags, and
// actions that are lists of steps.
package steps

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
	MaxSteps = 100 // in one action
	MaxNames = 64  // values in one action, which are kept as the bits of a word
	MaxItems = 200 // of each kind: stats, tracks, actions and so on
	MaxCards = 500 // in one bag, and faces on one die
)

// Place is the keys that lead to something in a rule set. A step is given by its place in the list, from 0.
type Place []string

func (p Place) in(keys ...string) Place { return slices.Concat(p, keys) }

// Fault is something in the written rules that cannot be played.
type Fault struct {
	At     Place
	Offset int // characters into an expression, or -1
	Cause  string
}

// set is a rule set's written rules, ready to play.
type set struct {
	rules   *rulebook.Rules
	stats   []*stat
	tracks  []*track
	actions []*action
	bans    map[string]*expr
	tables  map[rulebook.TableID][]*modifier
}

type compiler struct {
	*set
	base   *engine.Book
	needs  engine.Needs
	faults []Fault
}

// Compile gives a game with a rule set's written rules added. It is not to be played if there are any faults.
func Compile(base *engine.Book, r *rulebook.Rules) (*engine.Book, []Fault) {
	c := &compiler{
		set:  &set{rules: r, bans: map[string]*expr{}, tables: map[rulebook.TableID][]*modifier{}},
		base: base, needs: engine.Needs{OptionalTables: map[rulebook.TableID][]rulebook.Outcome{}},
	}
	c.declarations()
	c.compileStats()
	c.compileTracks()
	c.compileTables()
	c.compileActions()
	c.findCycles()
	return c.book(), c.faults
}

func (c *compiler) fault(at Place, format string, args ...any) {
	c.faults = append(c.faults, Fault{at, -1, fmt.Sprintf(format, args...)})
}

// oneOf reports whether a word is among the choices, and faults it if not.
func oneOf[S ~string](c *compiler, at Place, what string, word S, choices ...S) bool {
	if !slices.Contains(choices, word) {
		c.fault(at, "unknown %s %q%s", what, word, hint(string(word), wording.Strings(choices)))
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
func (c *compiler) declarations() {
	r, taken := c.rules, map[string]string{}
	for _, circumstance := range r.Circumstances {
		taken[string(circumstance.ID)] = "circumstance"
	}
	declare := func(section string, names []string) {
		if len(names) > MaxItems {
			c.fault(Place{section}, "past the limit of %d", MaxItems)
		}
		for _, name := range names {
			if other, clash := taken[name]; clash {
				c.fault(Place{section, name}, "there is a %s of that name too", other)
			}
			c.checkName(Place{section, name}, name)
			taken[name] = section
		}
	}
	declare("stat", wording.Strings(rulebook.Keys(r.Stats)))
	declare("special", wording.Strings(rulebook.Keys(r.Specials)))
	declare("track", wording.Strings(rulebook.Keys(r.Tracks)))
	declare("state", wording.Strings(rulebook.Keys(r.States)))
	for _, s := range r.States {
		c.checkExpiry(Place{"state", string(s.ID), "until"}, s.Until)
		if slices.Contains(conditions, string(s.ID)) {
			c.fault(Place{"state", string(s.ID)}, "every game has this state already")
		}
	}
	for _, die := range r.Dice {
		c.checkDie(die)
	}
	for _, bag := range r.Bags {
		c.checkBag(bag)
	}
}

// checkName holds a name to what an expression can spell.
func (c *compiler) checkName(at Place, name string) {
	first, _ := utf8.DecodeRuneInString(name)
	if !unicode.IsLetter(first) || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' }) {
		c.fault(at, "a name must begin with a letter, and have only letters, digits and _")
	}
}

// verbs lists every entry that the game will have.
func (c *compiler) verbs() (verbs []rulebook.Verb) {
	for _, p := range c.base.Procedures {
		verbs = append(verbs, p.Verb)
	}
	for _, a := range c.rules.Actions {
		if isEntry(c.rules, a) && !slices.Contains(verbs, a.ID) {
			verbs = append(verbs, a.ID)
		}
	}
	return verbs
}

func (c *compiler) checkExpiry(at Place, until rulebook.Expiry) {
	if until != "" && until != rulebook.UntilPhase && until != rulebook.UntilTurn && !slices.Contains(c.verbs(), rulebook.Verb(until)) {
		c.fault(at, `must be "phase", "turn" or an entry's verb such as "move", not %q`, until)
	}
}
