// Package formula checks and runs the expressions in a rule set. They run on expr, cut down to what a rule needs:
// arithmetic, comparisons, choices and sums over a group. It knows no game: a Scope says what each name means.
package formula

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"
)

// Largest is the most that an expression may come to, either side of zero.
const Largest = 1_000_000

// Kind is what an expression gives.
type Kind int

// The kinds. Any is only ever asked for, and takes all but a group.
const (
	Any Kind = iota
	Number
	Truth
	Word
	Group
)

func (k Kind) String() string {
	return [...]string{"a value", "a number", "true or false", "a word", "a group of units"}[k]
}

// Value is a number, a truth as 1 or 0, or a word.
type Value struct {
	N    float64
	Word string
}

// Of is a whole number as a value.
func Of[N ~int](n N) Value { return Value{N: float64(n)} }

// If is a truth as a value.
func If(holds bool) Value {
	if holds {
		return Value{N: 1}
	}
	return Value{}
}

// Holds is the value as a truth.
func (v Value) Holds() bool { return v.N != 0 }

// Whole drops the value's fraction, so that 2.9 is 2 and -2.9 is -2. A hair under a whole number counts as that number.
func (v Value) Whole() int { return int(v.N + math.Copysign(1e-9, v.N)) }

// Path is a name in an expression: "hit", "unit.shots", or ".shots" inside a sum over the group that is its Owner.
type Path struct {
	Owner, Name string
	Member      bool
}

// Meaning is what a name stands for, in surroundings of type E.
type Meaning[E any] struct {
	Kind    Kind
	Choices []string // all the words that it can be, if they are known
	Read    func(in E, member int) Value
	Members func(in E) []int // of a group
}

// Scope says what a name means, or why it means nothing.
type Scope[E any] func(Path) (Meaning[E], error)

// Fault is something wrong with an expression, so many characters into it.
type Fault struct {
	Offset int
	Cause  string
}

func (f *Fault) Error() string { return f.Cause }

// Program is an expression that is ready to run.
type Program[E any] struct {
	Kind     Kind
	Choices  []string
	Source   string
	code     *vm.Program // nil for a constant
	constant Value
}

// Compile checks an expression against a scope.
func Compile[E any](source string, want Kind, scope Scope[E]) (*Program[E], *Fault) {
	tree, fault := parse(source)
	if fault != nil {
		return nil, fault
	}
	t := &translator[E]{scope: scope}
	whole := t.as(want, tree.Node)
	if t.fault != nil {
		return nil, t.fault
	}
	p := &Program[E]{Kind: whole.kind, Choices: whole.choices, Source: source}
	code, err := compiler.Compile(&parser.Tree{Node: whole.node, Source: tree.Source}, functions())
	if err != nil {
		return nil, &Fault{Cause: "this cannot be worked out"}
	}
	p.code = code
	if !t.varies {
		var nowhere E
		if p.constant, err = p.Run(nowhere); err != nil {
			return nil, &Fault{Cause: "it " + err.Error()}
		}
		p.code = nil
	}
	return p, nil
}

// Constant is the expression's value, if it reads no name.
func (p *Program[E]) Constant() (Value, bool) { return p.constant, p.code == nil }

// Run works the expression out. Its error is worded to follow the expression, as in "divides by zero".
func (p *Program[E]) Run(in E) (Value, error) {
	if p.code == nil {
		return p.constant, nil
	}
	out, err := vm.Run(p.code, in)
	if errors.Is(err, errByZero) {
		return Value{}, errByZero
	} else if err != nil {
		return Value{}, errors.New("cannot be worked out")
	}
	v := valueOf(out)
	if math.IsNaN(v.N) || math.Abs(v.N) > Largest {
		return Value{}, fmt.Errorf("comes to more than the limit of %d", Largest)
	}
	return v, nil
}

func valueOf(out any) Value {
	switch v := out.(type) {
	case float64:
		return Value{N: v}
	case int:
		return Of(v)
	case bool:
		return If(v)
	case string:
		return Value{Word: v}
	}
	return Value{}
}

func parse(source string) (*parser.Tree, *Fault) {
	if strings.TrimSpace(source) == "" {
		return nil, &Fault{Cause: "it is empty"}
	}
	tree, err := parser.ParseWithConfig(source, functions())
	if err == nil {
		return tree, nil
	}
	at, ok := errors.AsType[*file.Error](err)
	if !ok {
		return nil, &Fault{Cause: "this is not an expression"}
	}
	return nil, syntaxFault([]rune(source), at.Location)
}

// syntaxFault words a fault by what is written there, since the parser's own words are for programmers.
func syntaxFault(source []rune, at file.Location) *Fault {
	from := max(0, min(at.From, len(source)-1))
	word := strings.TrimSpace(string(source[from:max(from+1, min(at.To, len(source)))]))
	whole := string(source)
	cause := fmt.Sprintf("%q does not fit here", word)
	switch {
	case strings.Count(whole, "'")%2 == 1:
		cause = "a quote is never closed"
	case strings.Count(whole, "(") != strings.Count(whole, ")"):
		cause = "the brackets do not pair up"
	case strings.Contains(whole, "=>") || strings.Contains(whole, "=<"):
		cause = "the signs are written >= and <="
	case word == "=":
		cause = "to compare two things, write =="
	case strings.ContainsAny(whole, "‘’“”"):
		cause = "use straight quotes (') in place of curly ones"
	case strings.ContainsAny(whole, "−×÷≥≤"):
		cause = "write the signs as - * / >= and <="
	case strings.Count(whole, "?") > strings.Count(whole, ":"):
		cause = "a choice is written CONDITION ? THIS : THAT"
	case at.From >= len(source)-1:
		cause = "it stops short, or ends in something that does not fit"
	}
	return &Fault{from, cause}
}

func offsetOf(n ast.Node) int { return n.Location().From }
