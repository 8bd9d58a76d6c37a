package text

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// asciiStandIns lists, for an ASCII character, the signs and letters that it stands in for.
var asciiStandIns = map[rune]string{
	'+': "╭╮╯╰┏┓┗┛†‡✓", '-': "─╸–—−·", '=': "━▀▄▅▌▋▊▉", '|': "│┃↕", '#': "█▇▆", '.': "░", '_': "▁▂▃", ':': "▏▎▍",
	'>': "▸→»", '<': "←«", '^': "↑", 'v': "↓▾", '*': "•", '~': "…≈", '\'': "‘’", '"': "“”„″〃", 'x': "✗×",
	'S': "♠", 'C': "♣", 'H': "♥", 'D': "♦", 'd': "°", 's': "ß", 'a': "æ", 'A': "Æ", 'o': "øœ", 'O': "ØŒ", 'l': "ł", 'L': "Ł",
}

// ASCII redraws text for a terminal that has nothing else. Each character takes as many cells as before, so
// whatever was aligned still is; escape sequences are untouched.
func ASCII(s string) string {
	var out strings.Builder
	for s != "" {
		// A style is copied first, or an accent just after it would be joined to its last letter.
		if strings.HasPrefix(s, "\x1b[") {
			end := 3 + strings.IndexFunc(s[2:], unicode.IsLetter)
			out.WriteString(s[:end])
			s = s[end:]
			continue
		}
		cluster, rest, cells, _ := uniseg.FirstGraphemeClusterInString(s, -1)
		if last := cluster[len(cluster)-1]; last <= unicode.MaxASCII && cluster[0] <= unicode.MaxASCII {
			out.WriteString(cluster)
		} else {
			out.WriteString(strings.Repeat(string(asciiFor(cluster)), cells))
		}
		s = rest
	}
	return out.String()
}

func asciiFor(cluster string) rune {
	for plain, signs := range asciiStandIns {
		if strings.Contains(signs, cluster) {
			return plain
		}
	}
	// What is left without accents or styling, unless that would change a figure, as ½ to 1.
	bare := strings.TrimRightFunc(norm.NFKD.String(cluster), unicode.IsMark)
	if len(bare) == 1 {
		return rune(bare[0])
	}
	return '?'
}
