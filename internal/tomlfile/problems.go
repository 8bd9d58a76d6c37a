package tomlfile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/text"
)

// Problem is one thing wrong with a file. Line and Key are blank where it concerns the whole file.
type Problem struct {
	File   string `json:"file"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"` // in an expression
	Key    string `json:"key,omitempty"`
	Cause  string `json:"cause"`
}

// String is "file:line: key: cause", with any column after the line, and safe to print.
func (p Problem) String() string {
	where := p.File
	if p.Line > 0 {
		where += ":" + strconv.Itoa(p.Line)
	}
	if p.Column > 0 {
		where += ":" + strconv.Itoa(p.Column)
	}
	if p.Key != "" {
		where += ": " + p.Key
	}
	return text.Clean(where + ": " + p.Cause)
}

// Errors is everything wrong with a file, one problem to a line.
type Errors []Problem

func (e Errors) Error() string {
	lines := make([]string, len(e))
	for i, p := range e {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

func refusal(file, cause string) error {
	return Errors{{File: file, Cause: cause}}
}

// Remark places a message at the node.
func (n *Node) Remark(format string, args ...any) Problem {
	return Problem{File: n.file, Line: n.line, Key: n.path(), Cause: fmt.Sprintf(format, args...)}
}

// maxProblems is where a list stops being of use to a reader.
const maxProblems = 500

// Problems collects what is wrong with a file. The zero value is ready to use.
type Problems struct {
	found   Errors
	more    int
	misread map[*Node]bool
}

// Add records a problem, unless it only follows from a value that could not be decoded.
func (p *Problems) Add(at *Node, format string, args ...any) {
	for n := at; n != nil; n = n.parent {
		if p.misread[n] {
			return
		}
	}
	if p.full() {
		p.more++
		return
	}
	p.found = append(p.found, at.Remark(format, args...))
}

func (p *Problems) full() bool { return len(p.found) >= maxProblems }

// Require records a problem unless a key has a value.
func (p *Problems) Require(at *Node, has bool) bool {
	if !has {
		p.Add(at, "is required")
	}
	return has
}

// Err returns the problems in file order as Errors, or nil if there are none.
func (p *Problems) Err() error {
	if len(p.found) == 0 {
		return nil
	}
	found := slices.Clone(p.found)
	slices.SortStableFunc(found, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	if p.more > 0 {
		found = append(found, Problem{File: found[0].File, Cause: fmt.Sprintf("and %d more", p.more)})
	}
	return found
}

// OneOf records a problem unless a word is among the choices. What says what kind of word it is.
func OneOf[S ~string](p *Problems, at *Node, what string, word S, choices []S) bool {
	switch {
	case slices.Contains(choices, word):
		return true
	case word == "":
		p.Add(at, "is required%s", hint(p, "", choices))
	default:
		p.Add(at, "unknown %s %q%s", what, word, hint(p, string(word), choices))
	}
	return false
}

// Within records a problem unless a number lies between two bounds, which are allowed.
func Within[N ~int | ~float64](p *Problems, at *Node, n, least, most N) bool {
	if n >= least && n <= most {
		return true
	}
	p.Add(at, "must be from %s to %s, not %s", figure(float64(least)), figure(float64(most)), figure(float64(n)))
	return false
}

func figure(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// hint ends an error with the nearest choice, or with all of them if none is near and they are few.
func hint[S ~string](p *Problems, word string, choices []S) string {
	const few = 20
	if p.full() || len(choices) == 0 {
		return ""
	}
	if nearest := text.Suggest(word, choices); word != "" && nearest != "" {
		return nearest
	}
	if len(choices) > few {
		return ""
	}
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = string(choice)
	}
	return "; choose from " + strings.Join(words, ", ")
}
