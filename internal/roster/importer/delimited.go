package importer

import (
	"errors"
	"fmt"
	"strings"

	"s7tui/internal/text"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

const (
	maxColumns = 1000
	maxQuoted  = 4096 // bytes in which a quote must close, or else it is only a character
	sniffRows  = 50   // in which a header is sought
	sniffBytes = 64 << 10
)

// row is a line of a file that is not blank.
type row struct {
	line  int
	text  string
	cells []string
}

func (r row) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

// decode accepts the encodings and line ends that editors and spreadsheets save.
func decode(data []byte) (string, error) {
	source, ok := text.Decode(data)
	if !ok {
		return "", errors.New("not plain text or an .xlsx workbook; save it as CSV or .xlsx, without a password")
	}
	return source, nil
}

// tidy gives a cell plain single spaces, letters of the usual width and composed accents.
func tidy(s string) string {
	s = strings.ReplaceAll(strings.ReplaceAll(s, "\u200b", ""), "\ufeff", "")
	return norm.NFC.String(width.Fold.String(strings.Join(strings.Fields(s), " ")))
}

// sniff finds the delimiter that gives the best header, or else that cuts most rows; 0 if none does.
func sniff(source string) (delimiter byte, headed bool) {
	best := 0
	for _, d := range []byte("\t;,|") {
		rows, _ := split(source[:min(len(source), sniffBytes)], d, sniffRows) // reading in full reports any error
		_, known := findHeader(rows)
		score := known * sniffRows
		for _, r := range rows {
			if filled(r.cells) > 1 {
				score++
			}
		}
		if score > best {
			best, delimiter, headed = score, d, known > 0
		}
	}
	return delimiter, headed
}

func filled(cells []string) (n int) {
	for _, cell := range cells {
		if cell != "" {
			n++
		}
	}
	return n
}

// split cuts text into rows; a line break as delimiter gives whole lines. encoding/csv will not do: it takes a
// ditto mark for an opening quote, and swallows the rows after it.
func split(source string, delimiter byte, most int) (rows []row, err error) {
	ends := string([]byte{delimiter, '\n'})
	for line := 1; source != "" && len(rows) < most; line++ {
		first, rest, _ := strings.Cut(source, "\n")
		if strings.Trim(first, " \t\u00a0"+ends) == "" {
			source = rest
			continue
		}
		r := row{line: line, text: first}
		if delimiter == '\n' {
			rows, source = append(rows, r), rest
			continue
		}
		at := 0
		for more := true; more; at++ {
			cell, n := cutCell(source[at:], ends)
			switch {
			case len(r.cells) < maxColumns:
				r.cells = append(r.cells, tidy(cell[:min(len(cell), maxQuoted)]))
			case n == 0: // a spreadsheet may pad its rows with thousands of empty cells
				n = max(len(source[at:])-len(strings.TrimLeft(source[at:], ends[:1]))-1, 0)
			default:
				return nil, fmt.Errorf("line %d: past the limit of %d columns", line, maxColumns)
			}
			at += n
			more = at < len(source) && source[at] == delimiter
		}
		r.text, source = source[:at-1], source[min(at, len(source)):]
		line += strings.Count(r.text, "\n")
		if filled(r.cells) > 0 {
			rows = append(rows, r)
		}
	}
	return rows, nil
}

// cutCell reads one cell, and says how many bytes it took.
func cutCell(s, ends string) (cell string, n int) {
	endsAt := func(i int) (int, bool) {
		i = len(s) - len(strings.TrimLeft(s[i:], " "))
		return i, i == len(s) || strings.IndexByte(ends, s[i]) >= 0
	}
	if open := len(s) - len(strings.TrimLeft(s, " ")) + 1; strings.HasPrefix(s[open-1:], `"`) {
		_, ditto := endsAt(open)
		for i := open; !ditto && i < min(len(s), open+maxQuoted); i++ {
			if strings.HasPrefix(s[i:], `""`) {
				i++
			} else if s[i] == '"' {
				if end, closed := endsAt(i + 1); closed && strings.IndexByte(ends, s[i-1]) < 0 {
					return strings.ReplaceAll(s[open:i], `""`, `"`), end
				} else if closed && !strings.Contains(s[open:i], "\n") {
					return s[open:i], end
				}
				break
			}
		}
	}
	n = strings.IndexAny(s, ends)
	if n < 0 {
		n = len(s)
	}
	return s[:n], n
}
