package engine

import (
	"strconv"
	"strings"
	"unicode"
)

// Strings converts a list of names for display.
func Strings[S ~string](names []S) []string {
	out := make([]string, len(names))
	for i, name := range names {
		out[i] = string(name)
	}
	return out
}

// Or joins names as a choice: "line, column or square".
func Or[S ~string](names []S) string { return series(Strings(names), " or ") }

// And joins names as a list: "line, column and square".
func And[S ~string](names []S) string { return series(Strings(names), " and ") }

func series(words []string, last string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + last + words[len(words)-1]
}

// Plural writes a count with its noun: "1 gun", "6 guns".
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Quoted is a name as an entry reads it whatever else the word could mean, in quotes that it does not itself hold.
func Quoted[S ~string](name S) string {
	for _, pair := range [][2]string{{`"`, `"`}, {"“", "”"}, {"'", "'"}} {
		if !strings.Contains(string(name), pair[1]) {
			return pair[0] + string(name) + pair[1]
		}
	}
	return "‘" + string(name) + "’"
}

// Typed is a name as one word of an entry, in quotes only if it would be read as a number, as several words or as Force.
func Typed[S ~string](name S) string {
	s := string(name)
	if strings.Trim(s, "0123456789") == "" || strings.EqualFold(s, string(Force)) || strings.IndexAny(s, `"'“‘`) == 0 ||
		strings.ContainsFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '+' || r == '=' }) {
		return Quoted(s)
	}
	return s
}
