package entry

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"s7tui/internal/text"
)

// word is a stretch of the line as typed, quotes and all.
type word struct {
	raw   string
	start int // byte offset in the line
}

// closers pairs the quotes. Phones and word processors supply the curly ones.
var closers = map[rune]rune{'"': '"', '\'': '\'', '“': '”', '‘': '’'}

// split cuts w at each separator outside quotes. A quote opens only where a name can begin, so 4" and
// King's are plain text. open reports a quote that is never closed.
func (w word) split(separator func(rune) bool) (parts []word, open bool) {
	var closer rune
	from, fresh := 0, true
	for i, r := range w.raw {
		switch {
		case closer != 0:
			if r == closer {
				closer = 0
			}
		case separator(r):
			parts = append(parts, word{w.raw[from:i], w.start + from})
			from = i + utf8.RuneLen(r)
		case fresh:
			closer = closers[r]
		}
		fresh = unicode.IsSpace(r) || r == '+' || r == '='
	}
	return append(parts, w.from(from)), closer != 0
}

func (w word) from(offset int) word { return word{w.raw[offset:], w.start + offset} }

// words cuts a line at its spaces. The last word is empty if the line ends between words.
func words(line string) (whole []word, last word) {
	parts, _ := word{raw: line}.split(unicode.IsSpace)
	for _, part := range parts[:len(parts)-1] {
		if part.raw != "" {
			whole = append(whole, part)
		}
	}
	return whole, parts[len(parts)-1]
}

// joined cuts 104+105 into its members.
func (w word) joined() (parts []word, open bool) {
	return w.split(func(r rune) bool { return r == '+' })
}

func (w word) quoted() bool {
	r, _ := utf8.DecodeRuneInString(w.raw)
	return closers[r] != 0
}

// text is the word without its quotes.
func (w word) text() string {
	r, size := utf8.DecodeRuneInString(w.raw)
	if closer := closers[r]; closer != 0 {
		return strings.TrimSuffix(w.raw[size:], string(closer))
	}
	return w.raw
}

func (w word) slug() string { return text.Slug(w.text()) }

// String is the word as an error quotes it.
func (w word) String() string { return `"` + text.Clean(w.text()) + `"` }

// pair cuts KEY=VALUE.
func (w word) pair() (key, value word, ok bool) {
	i := strings.IndexByte(w.raw, '=')
	if i < 0 || w.quoted() {
		return w, word{}, false
	}
	return word{w.raw[:i], w.start}, w.from(i + 1), true
}

// freeText is the rest of a line as the user wrote it, less a pair of quotes around the whole.
func freeText(rest string) string {
	rest = strings.TrimSpace(rest)
	r, size := utf8.DecodeRuneInString(rest)
	if closer := closers[r]; closer != 0 {
		if inner, after, closed := strings.Cut(rest[size:], string(closer)); closed && after == "" {
			rest = inner
		}
	}
	return text.Clean(rest)
}
