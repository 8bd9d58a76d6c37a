package steps

import (
	"fmt"
	"strconv"
	"strings"

	"s7tui/internal/engine/speech"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
)

// subject is a kind of thing that an expression can read.
type subject uint16

const (
	ofUnit subject = 1 << iota // or its command or side
	ofTarget
	ownSecret // which the other side may not know
	theirSecret
	ofState // which an effect may change
	ofLine  // which only the whole entry gives, so that a menu cannot tell
	ofSpan
	ofSupporters
	ofStart // the unit as the entry found it
	ofStats
)

// reads is what something depends on. Values are bits, by slot: the unit's own and then the other side's.
type reads struct {
	subject
	values [2]uint64
}

func (r reads) any(of subject) bool { return r.subject&of != 0 }

func (r *reads) add(more reads) {
	r.subject, r.values[0], r.values[1] = r.subject|more.subject, r.values[0]|more.values[0], r.values[1]|more.values[1]
}

func readsOf(exprs ...*expr) (all reads) {
	for _, e := range exprs {
		if e != nil {
			all.add(e.reads)
		}
	}
	return all
}

// secretOf is the secrets of the unit, which is party 0, or of its target.
func secretOf(party int) subject { return [...]subject{ownSecret, theirSecret}[party] }

// expr is a compiled expression. A nil one was left out.
type expr struct {
	*formula.Program[*scene]
	reads
	at Place
}

// expr compiles a formula, or returns nil if it is left out or is at fault.
func (sc scope) expr(at Place, source rulebook.Formula, want formula.Kind) *expr {
	if source == "" {
		return nil
	}
	return sc.exprFrom(at, string(source), 0, want)
}

func (sc scope) exprFrom(at Place, source string, offset int, want formula.Kind) *expr {
	e := &expr{at: at}
	var fault *formula.Fault
	e.Program, fault = formula.Compile(source, want, func(p formula.Path) (meaning, error) { return sc.lookUp(p, &e.reads) })
	if fault != nil {
		sc.faults = append(sc.faults, Fault{at, offset + fault.Offset, fault.Cause})
		return nil
	}
	return e
}

// value works an expression out, and refuses the entry if it cannot be.
func (s *scene) value(e *expr) formula.Value {
	if e == nil {
		return formula.Value{}
	}
	v, err := e.Run(s)
	if err != nil {
		s.reject(e.at, "%q %v", e.Source, err)
	}
	return v
}

// holds is true of a condition that is left out.
func (s *scene) holds(e *expr) bool { return e == nil || s.value(e).Holds() }

// reject refuses the entry for a fault that shows only in play.
func (s *scene) reject(at Place, format string, args ...any) {
	if s.judge == nil {
		return
	}
	where := strings.Join(at[:min(2, len(at))], " ")
	if len(at) > 3 && at[2] == "step" {
		n, _ := strconv.Atoi(at[3])
		where += fmt.Sprint(", step ", n+1)
	}
	s.judge.Reject("the rules cannot be followed in %s: %s", where, fmt.Sprintf(format, args...))
}

// sentence is words with expressions among them.
type sentence struct {
	pieces []piece
	reads
}

type piece struct {
	words string
	value *expr
}

func (sc scope) sentence(at Place, source rulebook.Template) *sentence {
	if source == "" {
		return nil
	}
	pieces, fault := formula.Pieces(string(source))
	if fault != nil {
		sc.faults = append(sc.faults, Fault{at, fault.Offset, fault.Cause})
	}
	t := &sentence{}
	for _, p := range pieces {
		if !p.Expression {
			t.pieces = append(t.pieces, piece{words: p.Text})
		} else if e := sc.exprFrom(at, p.Text, p.Offset, formula.Any); e != nil {
			t.pieces = append(t.pieces, piece{value: e})
			t.add(e.reads)
		}
	}
	return t
}

func (s *scene) words(t *sentence) speech.Mention {
	var m speech.Mention
	for _, p := range t.pieces {
		if m.Words += p.words; p.value != nil {
			m.Words += written(p.value.Kind, s.value(p.value))
		}
	}
	for party, named := range []subject{ofUnit, ofTarget} {
		if t.any(named) {
			m.Units = append(m.Units, s.party(party).id)
		}
	}
	return m
}

// written is a value as it is read out, and as an outcome.
func written(kind formula.Kind, v formula.Value) string {
	switch {
	case kind == formula.Word:
		return v.Word
	case kind == formula.Number:
		return rulebook.Distance(v.N + 0).String() // adding 0 takes the sign off a negative zero
	case v.Holds():
		return "yes"
	}
	return "no"
}
