package terms

import (
	"fmt"
	"strconv"
	"strings"

	"s7tui/internal/engine/speech"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
)

// Subject is a kind of thing that an expression can read.
type Subject uint16

const (
	OfUnit Subject = 1 << iota // or its command or side
	OfTarget
	OwnSecret // which the other side may not know
	TheirSecret
	OfState // which an effect may change
	OfLine  // which only the whole entry gives, so that a menu cannot tell
	OfSpan
	OfSupporters
	OfStart // the unit as the entry found it
	ofStats
)

// Reads is what something depends on. Values are bits, by slot: the unit's own and then the other side's.
type Reads struct {
	Subject
	Values [2]uint64
}

// Any reports whether it depends on any of some subjects.
func (r Reads) Any(of Subject) bool { return r.Subject&of != 0 }

// Add makes it depend on more.
func (r *Reads) Add(more Reads) {
	r.Subject, r.Values[0], r.Values[1] = r.Subject|more.Subject, r.Values[0]|more.Values[0], r.Values[1]|more.Values[1]
}

// ReadsOf is all that some expressions depend on.
func ReadsOf(exprs ...*Expr) (all Reads) {
	for _, e := range exprs {
		if e != nil {
			all.Add(e.Reads)
		}
	}
	return all
}

// SecretOf is the secrets of the unit, which is party 0, or of its target.
func SecretOf(party int) Subject { return [...]Subject{OwnSecret, TheirSecret}[party] }

// Expr is a compiled expression. A nil one was left out.
type Expr struct {
	*formula.Program[*Scene]
	Reads
	At Place
}

// Expr compiles a formula, or returns nil if it is left out or is at fault.
func (sc Scope) Expr(at Place, source rulebook.Formula, want formula.Kind) *Expr {
	if source == "" {
		return nil
	}
	return sc.exprFrom(at, string(source), 0, want)
}

func (sc Scope) exprFrom(at Place, source string, offset int, want formula.Kind) *Expr {
	e := &Expr{At: at}
	var fault *formula.Fault
	e.Program, fault = formula.Compile(source, want, func(p formula.Path) (meaning, error) { return sc.lookUp(p, &e.Reads) })
	if fault != nil {
		sc.Faults = append(sc.Faults, Fault{at, offset + fault.Offset, fault.Cause})
		return nil
	}
	return e
}

// Value works an expression out, and refuses the entry if it cannot be.
func (s *Scene) Value(e *Expr) formula.Value {
	if e == nil {
		return formula.Value{}
	}
	v, err := e.Run(s)
	if err != nil {
		s.Reject(e.At, "%q %v", e.Source, err)
	}
	return v
}

// Holds is true of a condition that is left out.
func (s *Scene) Holds(e *Expr) bool { return e == nil || s.Value(e).Holds() }

// Reject refuses the entry for a fault that shows only in play.
func (s *Scene) Reject(at Place, format string, args ...any) {
	if s.Judge == nil {
		return
	}
	where := strings.Join(at[:min(2, len(at))], " ")
	if len(at) > 3 && at[2] == "step" {
		n, _ := strconv.Atoi(at[3])
		where += fmt.Sprint(", step ", n+1)
	}
	s.Judge.Reject("the rules cannot be followed in %s: %s", where, fmt.Sprintf(format, args...))
}

// Sentence is words with expressions among them.
type Sentence struct {
	pieces []piece
	Reads
}

type piece struct {
	words string
	value *Expr
}

// Sentence compiles a template, or returns nil if it is left out.
func (sc Scope) Sentence(at Place, source rulebook.Template) *Sentence {
	if source == "" {
		return nil
	}
	pieces, fault := formula.Pieces(string(source))
	if fault != nil {
		sc.Faults = append(sc.Faults, Fault{at, fault.Offset, fault.Cause})
	}
	t := &Sentence{}
	for _, p := range pieces {
		if !p.Expression {
			t.pieces = append(t.pieces, piece{words: p.Text})
		} else if e := sc.exprFrom(at, p.Text, p.Offset, formula.Any); e != nil {
			t.pieces = append(t.pieces, piece{value: e})
			t.Add(e.Reads)
		}
	}
	return t
}

// Words fills a sentence in.
func (s *Scene) Words(t *Sentence) speech.Mention {
	var m speech.Mention
	for _, p := range t.pieces {
		if m.Words += p.words; p.value != nil {
			m.Words += Written(p.value.Kind, s.Value(p.value))
		}
	}
	for party, named := range []Subject{OfUnit, OfTarget} {
		if t.Any(named) {
			m.Units = append(m.Units, s.Party(party).ID)
		}
	}
	return m
}

// Written is a value as it is read out, and as an outcome.
func Written(kind formula.Kind, v formula.Value) string {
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
