// Package entry reads and completes the typed line. It knows no verb: the game's procedures describe their own.
package entry

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"s7tui/internal/engine"
	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
)

// MaxLine is the most characters in an entry.
const MaxLine = 1000

// ErrTooLong refuses a line past MaxLine.
var ErrTooLong = fmt.Errorf("the line is past the limit of %d characters", MaxLine)

const (
	force = string(engine.Force)
	// shooting is the verb that a rule set's ammunition belongs to.
	shooting rulebook.Verb = "fire"
)

var verbArg = engine.Arg{Name: "verb", Kind: engine.KindWord, Help: "what happens"}

// Context is the game that a line is read against, and who is typing.
type Context struct {
	State *engine.State
	Seat  forces.Seat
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
	p.assumeClose()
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
			if other, ok := p.synonymFor(w); ok {
				err = p.take(other)
			} else {
				err = p.takeShortened(w, err)
			}
		}
		if err != nil || p.inText {
			return err
		}
		list = list[n:]
	}
	return nil
}

// assumeClose excuses the distance for ammunition that has only the one range.
func (p *parser) assumeClose() {
	named := func(a *rulebook.Ammunition) bool { return a.Close && p.command.Says(a.ID) }
	if len(p.pending) > 0 && p.pending[0].Kind == engine.KindSpan && !p.measured() && slices.ContainsFunc(p.State.Rules.Ammunition, named) {
		p.command.Span, p.pending = rulebook.Span{Given: true, Band: rulebook.Short}, p.pending[1:]
	}
}

// measured reports whether the game has a plan of the table to take distances and circumstances from.
func (p *parser) measured() bool { return p.State.Field != nil }

// applies reports whether the line so far leaves room for an argument.
func (p *parser) applies(arg engine.Arg) bool {
	return (arg.If == "" || p.command.Has(arg.If)) && (arg.Unless == "" || !p.command.Has(arg.Unless))
}

func (p *parser) missing() *Incomplete {
	if p.procedure == nil {
		return &Incomplete{Want: verbArg}
	}
	for _, arg := range p.pending {
		if !arg.Optional && p.applies(arg) {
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
	for _, procedure := range p.State.Book.Procedures {
		if !procedure.Ruling || !p.Seat.Player {
			list = append(list, engine.Choice{Word: engine.Word(procedure.Verb), Note: procedure.Summary})
		}
	}
	return append(list, p.Extra...)
}

func (p *parser) takeVerb(w word) error {
	p.procedure = p.State.Book.Procedure(rulebook.Verb(w.slug()))
	if p.procedure != nil {
		p.command.Verb, p.pending = p.procedure.Verb, p.procedure.Args
		return nil
	}
	verbs := p.offered()
	if verb, ok := spelledOut(w, verbs); ok {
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
	_, isKeyword := spelledOut(w, p.keywords())
	isKeyword = isKeyword && !w.quoted()
	_, open := w.joined()
	var failures []error
	for i, arg := range p.pending {
		if !p.applies(arg) {
			continue
		}
		switch {
		case arg.Kind == engine.KindText && i == len(p.pending)-1:
			return p.takeText(arg, w)
		case open:
		case isPair, isKeyword && !beatsKeywords(arg) && !p.mayName(arg, w):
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
	if p.takeUnnamed(w) {
		return nil
	}
	return p.explain(w, failures)
}

// mayName reports whether a flag may be the name of the units instead. A field adds "left", and commands are called that.
func (p *parser) mayName(arg engine.Arg, w word) bool {
	param, isParam := findParam(p.procedure.Params, w)
	return p.measured() && isParam && param.Kind == engine.KindFlag && arg.Kind == engine.KindUnits && !arg.Optional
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
	if !filter(p.pending, p.applies)[len(failures)-1].Optional {
		return last
	}
	return &misfit{last.reason, w, near}
}
