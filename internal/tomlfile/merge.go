package tomlfile

import (
	"slices"
	"strings"

	"s7tui/internal/text"
)

// Key is the node's name in its table.
func (n *Node) Key() string { return n.key }

// Text is the node's string, or "" if it is anything else.
func (n *Node) Text() string {
	s, _ := n.value.(string)
	return strings.TrimSpace(s)
}

// IsTable reports whether the node holds keys.
func (n *Node) IsTable() bool { return n.kind == table }

// Entries lists a table's keys or a list's entries, in order.
func (n *Node) Entries() []*Node { return slices.Clone(n.children) }

// Keys lists the names in a table.
func (n *Node) Keys() (keys []string) {
	for _, child := range n.children {
		keys = append(keys, child.key)
	}
	return keys
}

// GetLoosely is Get, whatever the case and spacing of the key.
func (n *Node) GetLoosely(key string) *Node {
	if child := n.Get(key); child.Given() || n.kind != table {
		return child
	}
	slug := text.Slug(key)
	for _, child := range n.children {
		if text.Slug(child.key) == slug {
			return child
		}
	}
	return n.Get(key)
}

// Drop takes the node out of its table, and returns it.
func (n *Node) Drop() *Node {
	if p := n.parent; n.Given() {
		p.children = slices.DeleteFunc(p.children, func(c *Node) bool { return c == n })
		delete(p.index, n.key)
	}
	return n
}

// RemoveChildren empties the node, which keeps its place among its table's keys.
func (n *Node) RemoveChildren() { n.children, n.index = nil, nil }

// Put moves a node from any file into a table, in the place of the key like its own or else at the end.
func (n *Node) Put(child *Node) {
	slot := n.GetLoosely(child.key)
	if !slot.Given() {
		slot = n.open(child.key, child.line)
	}
	n.take(slot, child)
}

func (n *Node) take(slot, child *Node) {
	child.key, child.parent = slot.key, n
	n.children[slices.Index(n.children, slot)] = child
	if n.index != nil {
		n.index[child.key] = child
	}
}

// Set gives a table's key a string, placed on the table's own line.
func (n *Node) Set(key, value string) {
	n.Put(&Node{file: n.file, line: n.line, key: key, kind: scalar, value: value})
}

// Nest turns a lone value into a table that holds it under a key.
func (n *Node) Nest(key string) {
	if n.kind == scalar {
		inner := n.open(key, n.line)
		inner.fill(n.value)
		inner.written = n.written
		n.kind, n.value = table, nil
	}
}

// flatten makes one key, with a dot in it, of each key of the tables inside a table.
func (n *Node) flatten() {
	var flat []*Node
	for _, child := range n.children {
		if child.kind != table || len(child.children) == 0 {
			flat = append(flat, child)
			continue
		}
		for _, inner := range child.children {
			inner.key, inner.parent = child.key+"."+inner.key, n
			flat = append(flat, inner)
		}
	}
	n.children, n.index = flat, nil
}

// MoveBefore puts the node ahead of another of its table.
func (n *Node) MoveBefore(other *Node) {
	if p := n.parent; n != other {
		p.children = slices.DeleteFunc(p.children, func(c *Node) bool { return c == n })
		p.children = slices.Insert(p.children, slices.Index(p.children, other), n)
	}
}

// Merge lays another table over this one: tables merge by key, and anything else replaces.
// Every value keeps the file and line that gave it.
func (n *Node) Merge(over *Node) {
	n.file, n.line = over.file, over.line
	below := map[string]*Node{}
	for _, child := range n.children {
		below[text.Slug(child.key)] = child
	}
	for _, child := range over.children {
		slug := text.Slug(child.key)
		switch slot := below[slug]; {
		case slot == nil:
			slot = n.open(child.key, child.line)
			n.take(slot, child)
		case slot.kind == table && child.kind == table:
			slot.Merge(child)
		default:
			n.take(slot, child)
		}
	}
}

// Trail lists the keys that lead to the node from the top of its file.
func (n *Node) Trail() []string {
	if n.parent == nil {
		return nil
	}
	return append(n.parent.Trail(), n.key)
}

// Scalar reports whether the node is a single value.
func (n *Node) Scalar() bool { return n.kind == scalar }

// DropText drops a string. Anything else stays, for Decode to report.
func (n *Node) DropText() {
	if _, ok := n.value.(string); ok {
		n.Drop()
	}
}
