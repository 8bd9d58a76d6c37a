package text

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Wrap sets plain text in lines of at most so many cells. It breaks between words, and inside any word that is
// wider than a line.
func Wrap(s string, width int) (lines []string) {
	for paragraph := range strings.SplitSeq(s, "\n") {
		line, used := "", 0
		for word := range strings.FieldsSeq(paragraph) {
			if cells := uniseg.StringWidth(word); line != "" && used+1+cells <= width {
				line, used = line+" "+word, used+1+cells
				continue
			}
			for letters, first := uniseg.NewGraphemes(word), true; letters.Next(); first = false {
				if line != "" && (first || used+letters.Width() > width) {
					lines, line, used = append(lines, line), "", 0
				}
				line, used = line+letters.Str(), used+letters.Width()
			}
		}
		lines = append(lines, line)
	}
	return lines
}
