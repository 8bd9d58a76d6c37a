package entry

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"s7tui/internal/engine"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// Incomplete is the error for a line that is right so far but lacks something.
type Incomplete struct {
	Want  engine.Arg
	Param bool              // Want is typed as KEY=VALUE
	Of    *engine.Procedure // nil if the verb itself is missing
	SoFar engine.Command    // as much as has been read
}

func (e *Incomplete) Error() string {
	if e.Of == nil {
		return "the line is empty: start with what happens, such as move or fire"
	}
	if e.Param && e.Want.Kind == engine.KindPlace {
		return fmt.Sprintf("say where after %s=: a square such as F4, a point such as 52x31, a terrain, an objective or a unit", e.Want.Name)
	}
	what := describe(e.Want)
	if e.Param {
		what = fmt.Sprintf("%s= (%s)", e.Want.Name, what)
	}
	return fmt.Sprintf("%s is missing %s; usage: %s", e.Of.Verb, what, Usage(e.Of))
}

// misfit is a word that is not of the kind wanted at all, and so may be meant for something later in the line.
type misfit struct {
	reason string
	word   word
	near   []string // words that would have fitted
}

func misfitf(w word, near []string, format string, args ...any) *misfit {
	return &misfit{fmt.Sprintf(format, args...), w, near}
}

// longestGuess is the longest word, in bytes, that is worth comparing with every name in a large game.
const longestGuess = 40

func (m *misfit) Error() string {
	if len(m.word.raw) > longestGuess {
		return m.reason
	}
	return text.Clean(m.reason + text.Suggest(m.word.text(), m.near))
}

func asMisfit(err error) *misfit {
	m, _ := errors.AsType[*misfit](err)
	return m
}

// some words a list for an error, cutting a long one short.
func some(names []string) string {
	const most = 20
	if len(names) > most {
		names = append(names[:most-1:most-1], fmt.Sprintf("%d others", len(names)-most+1))
	}
	return text.Clean(wording.Or(names))
}

// kinds gives each kind of argument its placeholder in a usage line, and its wording where it has no help.
var kinds = map[engine.Kind]struct{ placeholder, words string }{
	engine.KindUnits:      {"UNITS", "a unit or command"},
	engine.KindUnitsOrAll: {"UNITS|all", "a unit, a command or all"},
	engine.KindUnit:       {"UNIT", "a unit"},
	engine.KindAddressee:  {"COMMAND|UNITS", "a command or unit"},
	engine.KindTarget:     {"TARGET", "an enemy unit"},
	engine.KindFriend:     {"FRIEND", "a friendly unit"},
	engine.KindGeneral:    {"GENERAL", "a general"},
	engine.KindSide:       {"SIDE", "a side"},
	engine.KindSpan:       {"DISTANCE", "a distance"},
	engine.KindLength:     {"DISTANCE", "a distance"},
	engine.KindCount:      {"N", "a whole number"},
	engine.KindNumber:     {"N", "a number"},
	engine.KindCard:       {"CARD", "a card"},
	engine.KindPlace:      {"PLACE", "a place"},
	engine.KindBearing:    {"DEGREES", "a facing"},
	engine.KindPlaced:     {"UNIT:DISTANCE+…", "units and their distances"},
}

func describe(arg engine.Arg) string {
	return cmp.Or(arg.Help, kinds[arg.Kind].words, "the "+string(arg.Name))
}

// Usage is a verb's pattern: "fire UNITS TARGET DISTANCE [moved=MOVED]".
func Usage(p *engine.Procedure) string {
	parts := []string{string(p.Verb)}
	add := func(part string, needed bool) {
		if !needed {
			part = "[" + part + "]"
		}
		parts = append(parts, part)
	}
	for _, arg := range p.Args {
		add(placeholder(arg), !arg.Optional && arg.If == "")
	}
	for _, param := range p.Params {
		switch name := string(param.Name); {
		case param.Kind == engine.KindFlag:
			add(name, param.Needed)
		case param.Optional:
			add(name+"[="+placeholder(param)+"]", param.Needed)
		default:
			add(name+"="+placeholder(param), param.Needed)
		}
	}
	return strings.Join(parts, " ")
}

func placeholder(arg engine.Arg) string {
	if arg.Kind == engine.KindFlag {
		return string(arg.Name)
	}
	if arg.Several {
		return "TARGETS"
	}
	return cmp.Or(kinds[arg.Kind].placeholder, strings.ToUpper(string(arg.Name)))
}
