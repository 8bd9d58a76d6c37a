package text

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// abbreviated matches text that ends in an initial or a short title, such as "St.".
var abbreviated = regexp.MustCompile(`(?:^|[ (])\p{Lu}\p{Ll}{0,2}\.$`)

// Sentences cuts text at each full stop that is followed by a capital or a figure.
func Sentences(s string) (sentences []string) {
	for _, part := range strings.SplitAfter(s, ". ") {
		first, _ := utf8.DecodeRuneInString(part)
		part = strings.TrimSpace(part)
		if last := len(sentences) - 1; last >= 0 && (!unicode.IsUpper(first) && !unicode.IsDigit(first) || abbreviated.MatchString(sentences[last])) {
			sentences[last] += " " + part
		} else {
			sentences = append(sentences, part)
		}
	}
	return sentences
}
