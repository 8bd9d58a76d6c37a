package speech

import (
	"strings"
	"unicode"
)

// Force is the word that overrules a refusal, at the end of any line.
const Force = "force"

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
	if strings.Trim(s, "0123456789") == "" || strings.EqualFold(s, Force) || strings.IndexAny(s, `"'“‘`) == 0 ||
		strings.ContainsFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '+' || r == '=' }) {
		return Quoted(s)
	}
	return s
}
