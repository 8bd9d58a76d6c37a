// Package entry reads and completes the typed line. It knows no verb: the game's procedures describe their own.
package entry

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"s7tui/internal/engine"
)

// MaxLine is the most characters in an entry.
const MaxLine = 1000

// ErrTooLong refuses a line past MaxLine.
var ErrTooLong = fmt.Errorf("the line is past the limit of %d characters", MaxLine)

const (
	force = "force"
	// shooting is the verb that a rule set's ammunition belongs to.
	shooting engine.Verb = "fire"
)

var verbArg = engine.Arg{Name: "verb", Kind: engine.KindWord, Help: "what happens"}

// Context is the game that a line is read against, and who is typing.
type Context struct {
	State *engine.State
	Book  *engine.Book
	Seat  engine.Seat
	Extra []engine.Choice // verbs that the caller handles itself, such as undo, for suggestions
}

// parser reads a line from left to right. Completion runs it too, and asks what it would take next.
type parser struct {
	directory
	line      string
	procedure *engine.Procedure
	command   engine.Command
	pending   []engine.Arg // arguments not yet read or passed over
	inText    bool         // the rest of the line is free text
}

// Parse reads an entry. A line that is right so far but stops short gives an *Incomplete.
func Parse(ctx Context, line string) (engine.Command, error) {
	if utf8.RuneCountInString(line) > MaxLine {
		return engine.Command{}, ErrTooLong
	}
	list, last := words(line)
	if last.raw != "" {
		list = append(list, last)
	}
	p := &parser{directory: directory{Context: ctx}, line: line}
	err := p.takeAll(list)
	if missing := p.missing(); err == nil && missing != nil {
		err = missing
	}
	if lacking, ok := errors.AsType[*Incomplete](err); ok {
		lacking.SoFar = p.command
	}
	if err != nil {
		return engine.Command{}, err
	}
	return p.command, nil
}

func (p *parser) takeAll(list []word) error {
	for len(list) > 0 {
		w, n := p.phrase(list)
		err := p.take(w)
		if asMisfit(err) != nil {
			if other, ok := p.respelt(w); ok {
				err = p.take(other)
			}
		}
		if err != nil || p.inText {
			return err
		}
		list = list[n:]
	}
	return nil
}

func (p *parser) missing() *Incomplete {
	if p.procedure == nil {
		return &Incomplete{Want: verbArg}
	}
	for _, arg := range p.pending {
		if !arg.Optional {
			return &Incomplete{Want: arg, Of: p.procedure}
		}
	}
	for _, param := range p.procedure.Params {
		if param.Needed && !p.command.Has(param.Name) {
			return &Incomplete{Want: param, Param: true, Of: p.procedure}
		}
	}
	return nil
}

func (p *parser) verbs() (list []engine.Choice) {
	for _, procedure := range p.Book.Procedures {
		if !procedure.Ruling || !p.Seat.Player {
			list = append(list, engine.Choice{Word: engine.Word(procedure.Verb), Note: procedure.Summary})
		}
	}
	return append(list, p.Extra...)
}

func (p *parser) takeVerb(w word) error {
	if p.procedure = p.Book.Procedure(engine.Verb(w.slug())); p.procedure != nil {
		p.command.Verb, p.pending = p.procedure.Verb, p.procedure.Args
		return nil
	}
	verbs := p.offered()
	if verb, ok := spelt(w, verbs); ok {
		return fmt.Errorf("%s cannot be used in this way", verb)
	}
	return misfitf(w, verbs, "no entry starts with %s", w)
}

// take gives a word to the next argument that it fits, or else to what may follow the arguments.
func (p *parser) take(w word) error {
	if p.procedure == nil {
		return p.takeVerb(w)
	}
	_, _, isPair := w.pair()
	_, isKeyword := spelt(w, p.keywords())
	isKeyword = isKeyword && !w.quoted()
	_, open := w.joined()
	var failures []error
	for i, arg := range p.pending {
		switch {
		case arg.Kind == engine.KindText && i == len(p.pending)-1:
			return p.takeText(arg, w)
		case open:
		case isPair, isKeyword && !beatsKeywords(arg):
		default:
			tried := p.command
			err := p.read(arg, w, &tried)
			if err == nil {
				p.command, p.pending = tried, p.pending[i+1:]
				return nil
			}
			failures = append(failures, err)
		}
		if !arg.Optional {
			break
		}
	}
	switch {
	case open:
		return fmt.Errorf("the quote in %s is never closed", w)
	case isPair:
		return p.takePair(w)
	case isKeyword:
		return p.takeKeyword(w)
	}
	return p.explain(w, failures)
}

// beatsKeywords reports whether an argument has first claim on a word. A name never has.
func beatsKeywords(arg engine.Arg) bool {
	switch arg.Kind {
	case engine.KindWord:
		return arg.Choices != nil || !arg.Optional
	case engine.KindSpan, engine.KindFlag:
		return true
	}
	return false
}

func (p *parser) takeText(arg engine.Arg, w word) error {
	p.command.Text, p.pending, p.inText = freeText(p.line[w.start:]), nil, true
	if strings.TrimSpace(p.command.Text) == "" && !arg.Optional {
		return &Incomplete{Want: arg, Of: p.procedure}
	}
	return nil
}

// explain picks the most useful reason why a word fits nowhere.
func (p *parser) explain(w word, failures []error) error {
	near := p.keywords()
	if len(failures) == 0 {
		return misfitf(w, near, "%s does not fit here (usage: %s)", w, Usage(p.procedure))
	}
	for _, err := range failures {
		m := asMisfit(err)
		if m == nil || m.word != w {
			return err
		}
		near = slices.Concat(m.near, near)
	}
	last := asMisfit(failures[len(failures)-1])
	if !p.pending[len(failures)-1].Optional {
		return last
	}
	return &misfit{last.reason, w, near}
}

// facts lists the ammunition and circumstances that the rule set declares for the verb.
func (p *parser) facts() (list []*engine.Item[engine.Fact]) {
	if p.command.Verb == shooting {
		for _, ammunition := range p.State.Rules.Ammunition {
			list = append(list, &ammunition.Item)
		}
	}
	for _, circumstance := range p.State.Rules.Circumstances {
		if slices.Contains(circumstance.Verbs, p.command.Verb) {
			list = append(list, &circumstance.Item)
		}
	}
	return list
}

// clash returns the ammunition already named, if a fact is ammunition too.
func (p *parser) clash(fact engine.Fact) engine.Fact {
	all := p.State.Rules.Ammunition
	for _, have := range p.command.Facts {
		if have != fact && engine.Find(all, have) != nil && engine.Find(all, fact) != nil {
			return have
		}
	}
	return ""
}

// keywords lists the bare words that mean something after the arguments.
func (p *parser) keywords() []string {
	return slices.Concat(engine.Strings(engine.Keys(p.facts())), paramNames(p.procedure.Params), []string{force})
}

func paramNames(params []engine.Arg) []string {
	names := make([]string, len(params))
	for i, param := range params {
		names[i] = string(param.Name)
	}
	return names
}

func findParam(params []engine.Arg, key word) (engine.Arg, bool) {
	names := paramNames(params)
	if name, ok := spelt(key, names); ok {
		return params[slices.Index(names, name)], true
	}
	return engine.Arg{}, false
}

func standsAlone(param engine.Arg) bool { return param.Optional || param.Kind == engine.KindFlag }

func (p *parser) takeKeyword(w word) error {
	c := &p.command
	fact, isFact := spelt(w, engine.Keys(p.facts()))
	param, isParam := findParam(p.procedure.Params, w)
	if isFact {
		if other := p.clash(fact); other != "" {
			return fmt.Errorf("guns fire one kind of ammunition at a time: %s or %s", other, fact)
		}
		if !c.Says(fact) {
			c.Facts = append(c.Facts, fact)
		}
	}
	switch {
	case isParam && standsAlone(param):
		if c.Has(param.Name) {
			return givenTwice(param)
		}
		setParam(c, param.Name, engine.Value{Bare: true})
	case isFact:
	case isParam:
		return fmt.Errorf("%s needs a value, as in %s=%s", param.Name, param.Name, placeholder(param))
	default:
		c.Force = true
	}
	return nil
}

func givenTwice(param engine.Arg) error { return fmt.Errorf("%s is given twice", param.Name) }

func (p *parser) takePair(w word) error {
	key, value, _ := w.pair()
	all := slices.Concat(p.procedure.Params, luckParams)
	param, known := findParam(all, key)
	_, own := findParam(p.procedure.Params, key)
	switch {
	case !known:
		return misfitf(key, paramNames(all), "%s has no parameter %s", p.command.Verb, key)
	case param.Kind == engine.KindFlag:
		return fmt.Errorf("%s takes no value: type it alone", param.Name)
	case p.command.Has(param.Name):
		return givenTwice(param)
	case value.text() == "":
		return &Incomplete{Want: param, Param: true, Of: p.procedure}
	case !own:
		return addLuck(&p.command.Luck, param, value)
	}
	v, err := p.value(param, value)
	if err != nil {
		return fmt.Errorf("%s: %w", param.Name, err)
	}
	setParam(&p.command, param.Name, v)
	return nil
}
