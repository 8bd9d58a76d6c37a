package text

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
)

const (
	byteOrderMark = "\ufeff"
	endOfFile     = "\x1a" // as DOS programs leave it
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode reads the encodings and line ends that editors and spreadsheets save. It reports false for what is not text.
func Decode(data []byte) (string, bool) {
	data, err := wideEncoding(data).NewDecoder().Bytes(data)
	narrow := narrowDecoder{windows: !utf8.Valid(data)}
	var out strings.Builder
	for line := range strings.Lines(lineEnds.Replace(string(data))) {
		out.WriteString(narrow.decode(line))
	}
	return out.String(), err == nil && bytes.IndexByte(data, 0) < 0
}

// wideEncoding knows UTF-16 by a file's first two bytes. For anything else it is Nop.
func wideEncoding(head []byte) encoding.Encoding {
	switch {
	case len(head) < 2:
	case head[0] == 0xff && head[1] == 0xfe, head[0] != 0 && head[1] == 0:
		return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	case head[0] == 0xfe && head[1] == 0xff, head[0] == 0 && head[1] != 0:
		return utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	}
	return encoding.Nop
}

// narrowDecoder tells UTF-8 from Windows-1252 a line at a time, since a file added to by two programs has both.
type narrowDecoder struct {
	windows bool // some line is known not to be UTF-8
}

func (d *narrowDecoder) decode(line string) string {
	line = strings.TrimRight(strings.TrimPrefix(line, byteOrderMark), endOfFile)
	// Windows-1252 can pass for UTF-8 by chance, as ß“ does, but then it gives letters of no Western language.
	if utf8.ValidString(line) && (!d.windows || !strings.ContainsFunc(line, isUnlikely)) {
		return line
	}
	d.windows = true
	line, _ = charmap.Windows1252.NewDecoder().String(line) // which takes any bytes
	return line
}

func isUnlikely(r rune) bool {
	const lastEuropean, firstSign = 'ſ', '\u2000'
	return r > lastEuropean && (r < firstSign || unicode.IsLetter(r))
}

// UTF8 reads one line that may be in Windows-1252, as an argument from a script saved that way is.
func UTF8(line string) string { return new(narrowDecoder).decode(line) }
