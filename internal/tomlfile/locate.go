package tomlfile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// locator finds the order and line of every key, which the parser does not tell. It runs first, so that a file
// past a limit is refused unparsed, and it steps over bad syntax, which is the parser's to report.
type locator struct {
	source string
	rest   string
	line   int
	err    error
}

func locate(file, source string) (*Node, error) {
	l := &locator{source: source, rest: source, line: 1}
	root := &Node{file: file, line: 1}
	section, depth := root, 0
	for l.more() {
		switch {
		case l.take("[["):
			section, depth = l.dotted(root, 0)
			section = section.push(l.line)
			l.checkLimits(section, depth)
			l.take("]]")
		case l.take("["):
			section, depth = l.dotted(root, 0)
			section.line = l.line
			l.take("]")
		default:
			l.pair(section, depth)
		}
	}
	return root, l.err
}

func (l *locator) refuse(n *Node, format string, args ...any) {
	if l.err == nil {
		l.err = Errors{{File: n.file, Line: l.line, Key: n.path(), Cause: fmt.Sprintf(format, args...)}}
	}
	l.rest = ""
}

// more skips space and comments, and reports whether anything follows.
func (l *locator) more() bool {
	for l.rest != "" {
		switch l.rest[0] {
		case '\n':
			l.line++
			l.rest = l.rest[1:]
		case ' ', '\t':
			l.rest = l.rest[1:]
		case '#':
			l.until("\n")
		default:
			return true
		}
	}
	return false
}

func (l *locator) take(token string) (found bool) {
	l.rest, found = strings.CutPrefix(l.rest, token)
	return found
}

// until consumes at least one byte, and stops before any of stops.
func (l *locator) until(stops string) string {
	end := len(l.rest)
	if i := strings.IndexAny(l.rest[1:], stops); i >= 0 {
		end = i + 1
	}
	return l.consume(end)
}

func (l *locator) consume(n int) string {
	taken := l.rest[:n]
	l.rest, l.line = l.rest[n:], l.line+strings.Count(taken, "\n")
	return taken
}

// quoted consumes a string of any of TOML's four kinds, with its quotes.
func (l *locator) quoted() string {
	quote := l.rest[0]
	closer := l.rest[:1]
	if strings.HasPrefix(l.rest, `"""`) || strings.HasPrefix(l.rest, `'''`) {
		closer = l.rest[:3]
	}
	for i := len(closer); i < len(l.rest); i++ {
		switch c := l.rest[i]; {
		case c == '\\' && quote == '"':
			i++
		case c == '\n' && len(closer) == 1:
			return l.consume(i)
		case c == quote && strings.HasPrefix(l.rest[i:], closer):
			i += len(closer)
			for len(closer) == 3 && i < len(l.rest) && l.rest[i] == quote {
				i++
			}
			return l.consume(i)
		}
	}
	return l.consume(len(l.rest))
}

func (l *locator) key() string {
	switch l.rest[0] {
	case '\'':
		return strings.TrimSuffix(l.quoted()[1:], "'")
	case '"':
		raw := l.quoted()
		if key, err := strconv.Unquote(raw); err == nil {
			return key
		}
		return raw
	}
	return l.until(" \t\n.=[]{},#\"'")
}

// dotted follows a key such as a.b.c down from a table, through the last entry of any list on the way.
func (l *locator) dotted(n *Node, depth int) (*Node, int) {
	for l.more() {
		if n.kind == list && len(n.children) > 0 {
			n = n.children[len(n.children)-1]
		}
		key := l.key()
		if len(key) > MaxName && utf8.RuneCountInString(key) > MaxName {
			l.refuse(n, "a key is past the limit of %d characters", MaxName)
			break
		}
		n, depth = n.open(key, l.line), depth+1
		l.checkLimits(n, depth)
		l.rest = strings.TrimLeft(l.rest, " \t")
		if !l.take(".") {
			break
		}
	}
	return n, depth
}

// checkLimits holds a new node to the limits.
func (l *locator) checkLimits(n *Node, depth int) {
	switch {
	case depth > MaxDepth:
		l.refuse(n, "past the limit of %d levels of nesting", MaxDepth)
	case len(n.parent.children) > MaxEntries:
		l.refuse(n.parent, "past the limit of %d,%03d entries", MaxEntries/1000, MaxEntries%1000)
	}
}

func (l *locator) pair(in *Node, depth int) {
	n, depth := l.dotted(in, depth)
	if l.take("=") && l.more() {
		l.value(n, depth)
	}
}

// longestLine is how far back a column is counted.
const longestLine = 2000

func (l *locator) value(n *Node, depth int) {
	switch {
	case l.take("["):
		for l.more() && !l.take("]") {
			if !l.take(",") {
				entry := n.push(l.line)
				l.checkLimits(entry, depth+1)
				if l.more() {
					l.value(entry, depth+1)
				}
			}
		}
	case l.take("{"):
		for l.more() && !l.take("}") {
			if !l.take(",") {
				l.pair(n, depth)
			}
		}
	case l.rest[0] == '"' || l.rest[0] == '\'':
		start, line := len(l.source)-len(l.rest), l.line
		margin := strings.LastIndexByte(l.source[max(0, start-longestLine):start], '\n') + 1 + max(0, start-longestLine)
		n.written = written{l.source[margin : start+len(l.quoted())], start - margin, line}
	default:
		l.until("\n,]}#")
	}
}
