package tomlfile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// written is a string as the file has it, with its quotes, and all that comes before it on its line.
type written struct {
	text  string
	start int // of the opening quote, in bytes
	line  int
}

// position finds the line and column of a character of the string's value.
func (w written) position(offset int) (line, column int) {
	quote := w.text[w.start]
	at := w.start + 1
	if strings.HasPrefix(w.text[w.start:], strings.Repeat(string(quote), 3)) {
		at = len(w.text) - len(strings.TrimPrefix(w.text[w.start+3:], "\n"))
	}
	for at < len(w.text) {
		rest := w.text[at:]
		_, size := utf8.DecodeRuneInString(rest)
		escaped := quote == '"' && len(rest) > 1 && rest[0] == '\\'
		if escaped && unicode.IsSpace(rune(rest[1])) { // a fold, which is no character
			at = len(w.text) - len(strings.TrimLeft(rest[1:], " \t\n"))
			continue
		}
		if offset == 0 {
			break
		}
		if escaped {
			size = 2 + map[byte]int{'u': 4, 'U': 8}[rest[1]]
		}
		at, offset = min(at+size, len(w.text)), offset-1
	}
	before := w.text[:at]
	return w.line + strings.Count(before, "\n"), 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
}

// AddWithin is Add for a problem so many characters into a string.
func (p *Problems) AddWithin(at *Node, offset int, cause string) {
	listed := len(p.found)
	if p.Add(at, "%s", cause); len(p.found) > listed && at.written.text != "" && offset >= 0 {
		p.found[listed].Line, p.found[listed].Column = at.written.position(offset)
	}
}

// Follow finds the node that some keys lead to, a number standing for a place in a list. It stops at a lone value.
func (n *Node) Follow(keys ...string) *Node {
	for _, key := range keys {
		switch i, err := strconv.Atoi(key); {
		case n.kind == scalar:
		case n.kind != table && err == nil && i >= 0:
			n = n.At(i)
		default:
			n = n.GetLoosely(key)
		}
	}
	return n
}
