package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sentences cuts text at each full stop that is followed by a capital or a figure.
func Sentences(s string) (sentences []string) {
	start, end := 0, 0
	for part := range strings.SplitAfterSeq(s, ". ") {
		end += len(part)
		next, _ := utf8.DecodeRuneInString(s[end:])
		if end == len(s) && part != "" || (unicode.IsUpper(next) || unicode.IsDigit(next)) && !abbreviated(part) {
			sentences, start = append(sentences, strings.TrimSpace(s[start:end])), end
		}
	}
	return sentences
}

// abbreviated reports whether text ends in an initial or a short title, such as "St. ".
func abbreviated(s string) bool {
	const longest = 3
	s = strings.TrimSuffix(s, ". ")
	for range longest {
		r, size := utf8.DecodeLastRuneInString(s)
		s = s[:len(s)-size]
		if !unicode.IsLower(r) {
			return unicode.IsUpper(r) && (s == "" || strings.HasSuffix(s, " ") || strings.HasSuffix(s, "("))
		}
	}
	return false
}
