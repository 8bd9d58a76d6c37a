// Package wording joins names and counts into English.
package wording

import (
	"strconv"
	"strings"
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
