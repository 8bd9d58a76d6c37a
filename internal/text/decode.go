package text

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode reads the encodings and line ends that editors and spreadsheets save. It reports false for what is not text.
func Decode(data []byte) (string, bool) {
	from := encoding.Nop
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	switch {
	case len(data) > 1 && data[0] != 0 && data[1] == 0:
		from = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) > 1 && data[0] == 0 && data[1] != 0:
		from = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		from = charmap.Windows1252
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(from.NewDecoder()), data)
	return lineEnds.Replace(strings.TrimRight(string(data), "\x1a")), err == nil && bytes.IndexByte(data, 0) < 0
}
