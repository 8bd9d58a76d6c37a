package tomlfile

import (
	"maps"
	"slices"
	"strconv"
)

type kind int

const (
	absent kind = iota // a key that the file leaves out
	scalar
	list
	table
)

// Node is a key and its value. Each node names its own file, so a tree may be put together from several.
type Node struct {
	file     string
	line     int
	key      string // empty in a list
	place    int    // in a list, from 1
	parent   *Node
	kind     kind
	value    any     // of a scalar: string, int64, float64, bool or time.Time
	written  written // of a string
	children []*Node
	index    map[string]*Node // only in large tables
}

// indexFrom is the size of table at which a map beats a search.
const indexFrom = 24

// Blank stands in for the file of something that was not read from one, so that problems can still name keys.
func Blank(name string) *Node { return &Node{file: name} }

// File is the name of the file that the node was read from.
func (n *Node) File() string { return n.file }

// Given reports whether the file has this key.
func (n *Node) Given() bool { return n.kind != absent }

// Get returns a table's key. One that is left out is placed on the table's line.
func (n *Node) Get(key string) *Node {
	if child := n.find(key); child != nil {
		return child
	}
	return &Node{file: n.file, line: n.line, key: key, parent: n}
}

// At returns a list's entry, from 0. A lone string stands for a list of one.
func (n *Node) At(i int) *Node {
	switch {
	case n.kind == scalar:
		return n
	case i < len(n.children):
		return n.children[i]
	}
	return &Node{file: n.file, line: n.line, place: i + 1, parent: n}
}

// Item returns the keyed table that was decoded into place i of a slice, however the file spells its key.
func (n *Node) Item(i int, key string) *Node {
	if i < len(n.children) {
		return n.children[i]
	}
	return n.Get(key)
}

// path is the node's full key. Lines tell a list's entries apart; without them, numbers do.
func (n *Node) path() string {
	if n.parent == nil {
		return ""
	}
	switch above := n.parent.path(); {
	case n.place != 0 && n.line == 0:
		return above + "[" + strconv.Itoa(n.place) + "]"
	case n.place != 0:
		return above
	case above != "":
		return above + "." + n.key
	}
	return n.key
}

func (n *Node) find(key string) *Node {
	if n.index != nil {
		return n.index[key]
	}
	for _, child := range n.children {
		if child.place == 0 && child.key == key {
			return child
		}
	}
	return nil
}

// open returns a table's key, adding it on a line if it is new.
func (n *Node) open(key string, line int) *Node {
	if child := n.find(key); child != nil {
		return child
	}
	child := &Node{file: n.file, line: line, key: key, parent: n}
	n.children = append(n.children, child)
	if n.index != nil {
		n.index[key] = child
	} else if len(n.children) >= indexFrom {
		n.index = map[string]*Node{}
		for _, c := range n.children {
			n.index[c.key] = c
		}
	}
	return child
}

// push adds an entry to a list.
func (n *Node) push(line int) *Node {
	child := &Node{file: n.file, line: line, place: len(n.children) + 1, parent: n}
	n.kind, n.children = list, append(n.children, child)
	return child
}

// fill puts the parser's values into the located tree. The parser has the last word on what the file holds.
func (n *Node) fill(value any) {
	switch v := value.(type) {
	case map[string]any:
		n.kind = table
		n.children = slices.DeleteFunc(n.children, func(c *Node) bool { return v[c.key] == nil })
		if len(n.children) != len(v) {
			for _, key := range slices.Sorted(maps.Keys(v)) {
				n.open(key, n.line)
			}
		}
		for _, child := range n.children {
			child.fill(v[child.key])
		}
	case []map[string]any:
		fillList(n, v)
	case []any:
		fillList(n, v)
	default:
		n.kind, n.value, n.children = scalar, v, nil
	}
}

func fillList[T any](n *Node, values []T) {
	for len(n.children) < len(values) {
		n.push(n.line)
	}
	n.kind, n.children = list, n.children[:len(values)]
	for i, value := range values {
		n.children[i].fill(value)
	}
}
