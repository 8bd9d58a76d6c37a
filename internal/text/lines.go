package text

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
)

var (
	errNotText  = errors.New("this is not plain text; save it as a text file, in UTF-8")
	errEncoding = errors.New("a character is not in UTF-8, UTF-16 or Windows-1252; type it again, and save the text as UTF-8")
)

// Most files that are not text have a zero byte in their first line. These two kinds do not.
const pngMark, pdfMark = "\x89PNG", "%PDF-"

// Lines reads what Decode does, and yields each line as soon as it has ended, without waiting for the next.
// An error stands in the place of its line, and is the last thing yielded.
func Lines(r io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		raw := bufio.NewReader(r)
		head, err := raw.Peek(2)
		var source io.Reader = raw
		switch {
		case errors.Is(err, io.EOF):
			source = bytes.NewReader(head) // a terminal would wait for a second end of input
		case err != nil:
			yield("", err)
			return
		}
		wide := wideEncoding(head)
		lines := bufio.NewScanner(wide.NewDecoder().Reader(source))
		lines.Split(splitLines())
		var narrow narrowDecoder
		for lines.Scan() {
			line := narrow.decode(lines.Text())
			// A decoder puts this sign for what it cannot read. In UTF-8 it is only what was typed.
			if strings.ContainsRune(line, utf8.RuneError) && (wide != encoding.Nop || !utf8.Valid(lines.Bytes())) {
				yield("", errEncoding)
				return
			}
			if !yield(line, nil) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			yield("", err)
		}
	}
}

// splitLines ends a line at CR without waiting to see whether LF follows, and passes over that LF when it comes.
func splitLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		length := bytes.IndexAny(data[start:], "\r\n\x00")
		end := start + length
		switch {
		case length >= 0 && data[end] == 0, bytes.HasPrefix(data, []byte(pngMark)), bytes.HasPrefix(data, []byte(pdfMark)):
			return 0, nil, errNotText
		case length >= 0:
			afterCR = data[end] == '\r'
			return end + 1, data[start:end], nil
		case atEOF && len(data) > start:
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	}
}
