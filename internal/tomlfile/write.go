package tomlfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"s7tui/internal/text"
)

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

// Quote writes a string as TOML.
func Quote(s string) string { return `"` + escaped(s) + `"` }

// Name writes the node's key as TOML.
func (n *Node) Name() string { return Key(n.key) }

// Key writes a key as TOML.
func Key(key string) string {
	if bareKey.MatchString(key) {
		return key
	}
	return Quote(key)
}

// Inline writes the node's value as TOML, on one line.
func (n *Node) Inline() string {
	parts := make([]string, len(n.children))
	for i, child := range n.children {
		parts[i] = child.Inline()
		if n.kind == table {
			parts[i] = child.Name() + " = " + parts[i]
		}
	}
	switch s, quoted := n.value.(string); {
	case quoted:
		return Quote(s)
	case n.kind == list:
		return "[" + strings.Join(parts, ", ") + "]"
	case n.kind == table && len(parts) == 0:
		return "{}"
	case n.kind == table:
		return "{ " + strings.Join(parts, ", ") + " }"
	}
	return fmt.Sprint(n.value)
}

// Canonical is the same for two values that differ only in case, in the order of keys, or in the keys named.
func (n *Node) Canonical(ignored ...string) string {
	parts := n.leaves("", ignored)
	switch {
	case n.kind == scalar:
		return text.Slug(fmt.Sprint(n.value))
	case n.kind == list && len(parts) == 1:
		return n.children[0].Canonical()
	case n.kind == table:
		slices.Sort(parts)
	}
	return fmt.Sprintf("%q", parts)
}

// leaves lists each value under the node with its dotted key, so that a.b is the same whether or not it is quoted.
func (n *Node) leaves(prefix string, ignored []string) (parts []string) {
	for _, child := range n.children {
		switch key := text.Slug(child.key); {
		case slices.Contains(ignored, key):
		case n.kind == table && child.kind == table && len(child.children) > 0:
			parts = append(parts, child.leaves(prefix+key+".", nil)...)
		default:
			parts = append(parts, prefix+key+"="+child.Canonical())
		}
	}
	return parts
}

// escaped is text inside a TOML string. Go's own escapes would not do: TOML lacks several.
func escaped(s string) string {
	var out strings.Builder
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Passage writes prose over several lines, folding long ones with TOML's backslash so that the text is unchanged.
// No prose gives no value.
func Passage(s string) string {
	const foldAt = 110
	if s == "" {
		return ""
	}
	if len(s) <= foldAt && !strings.Contains(s, "\n") {
		return Quote(s)
	}
	var out strings.Builder
	for line := range strings.SplitSeq(s, "\n") {
		column := 0
		for word := range strings.SplitAfterSeq(escaped(line), " ") {
			// A fold swallows the spaces that follow it.
			if column > 0 && column+len(word) > foldAt && strings.TrimSpace(word) != "" {
				out.WriteString("\\\n")
				column = 0
			}
			out.WriteString(word)
			column += len(word)
		}
		out.WriteByte('\n')
	}
	return `"""` + "\n" + out.String() + `"""`
}
