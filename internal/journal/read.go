package journal

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	json "github.com/go-json-experiment/json/v1" // reads as encoding/json does, in about half the time

	"s7tui/internal/disk"
	"s7tui/internal/text"
)

// Contents is a game file, read.
type Contents struct {
	Header  Header
	Records []Record
}

// Damage is a line that cannot be trusted, with others that depend on it.
type Damage struct {
	Path   string
	Line   int
	Cause  error
	Header bool // it is the line that all the rest depend on
}

func (d *Damage) Error() string {
	remedy := fmt.Sprintf(`To copy all that comes before that line to a new file, run: s7tui recover "%s" NEW`, d.Path)
	if d.Header {
		remedy = "That line holds the armies and the rules, and nothing can be recovered without it"
	}
	return text.Clean(fmt.Sprintf("%s: line %d: %v; the file has been left as it is. %s", d.Path, d.Line, d.Cause, remedy))
}

func (d *Damage) Unwrap() error { return d.Cause }

var errChecksum = errors.New("the line is damaged: its checksum does not match")

// line is one line of a file that is not blank.
type line struct {
	text          []byte
	number, start int
	indent        int
}

// end is the offset after the line's text, and before its line end.
func (l line) end() int { return l.start + l.indent + len(l.text) }

// splitFile is a file split into lines.
type splitFile struct {
	path   string
	data   []byte
	format int
	lines  []line // the header, and then the records
	torn   *line  // an unfinished last line, which is not among them
}

var byteOrderMark = []byte("\ufeff")

// linesOf finds the lines from an offset on, and numbers them from 1.
func linesOf(data []byte, start int) []line {
	// Room for as many lines as there could be, were none of them blank.
	lines := make([]line, 0, min(bytes.Count(data, []byte("\n")), len(data)/sumLength)+1)
	number := 0
	for raw := range bytes.Lines(data[start:]) {
		number++
		if trimmed := bytes.TrimSpace(raw); len(trimmed) > 0 {
			lines = append(lines, line{trimmed, number, start, bytes.IndexByte(raw, trimmed[0])})
		}
		start += len(raw)
	}
	return lines
}

func split(path string, data []byte) (*splitFile, error) {
	s := &splitFile{path: path, data: data, lines: linesOf(data, len(data)-len(bytes.TrimPrefix(data, byteOrderMark)))}
	if len(s.lines) == 0 {
		return nil, fmt.Errorf("%s is empty, not an s7tui game file", path)
	}
	field := formatField.FindSubmatch(s.lines[0].text)
	if field == nil {
		return nil, fmt.Errorf("%s is not an s7tui game file: line 1 does not give a format", path)
	}
	s.format, _ = strconv.Atoi(string(field[1]))
	if s.format > Format {
		return nil, fmt.Errorf("%s is in format %d, and this s7tui reads up to format %d: upgrade s7tui to open it",
			path, s.format, Format)
	}
	if last := len(s.lines) - 1; last > 0 && !intact(s.lines[last].text) {
		s.torn, s.lines = &s.lines[last], s.lines[:last]
	}
	return s, nil
}

func decodeIntact[T any](text []byte, into *T) error {
	if !intact(text) {
		return errChecksum
	}
	err := json.Unmarshal(text, into)
	if value, ok := any(into).(interface{ keepIfOld(line []byte) }); ok {
		value.keepIfOld(text)
	}
	return err
}

func decodeLine[T any](s *splitFile, l line, into *T) error {
	if err := decodeIntact(l.text, into); err != nil {
		return &Damage{s.path, l.number, err, l.number == s.lines[0].number}
	}
	return nil
}

// decode reads every line, on all processors, and reports the first that is wrong. It returns the
// records before that one too, and nothing if it is the header.
func (s *splitFile) decode() (*Contents, error) {
	const batch = 128
	c := &Contents{Records: make([]Record, len(s.lines)-1)}
	faults := make([]error, len(s.lines))
	one := func(i int) error {
		if i == 0 {
			return decodeLine(s, s.lines[0], &c.Header)
		}
		r, l := &c.Records[i-1], s.lines[i]
		if err := decodeLine(s, l, r); err != nil {
			return err
		}
		r.FileLine = l.number
		if r.Seq != i {
			return &Damage{Path: s.path, Line: l.number, Cause: fmt.Errorf(
				"record %d stands where record %d should be, so a line is missing or repeated", r.Seq, i)}
		}
		return nil
	}
	var workers sync.WaitGroup
	// Each takes the next batch as it comes free, since the header alone can be as long as thousands of entries.
	var taken atomic.Int64
	next := func() int { return int(taken.Add(batch)) - batch }
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for from := next(); from < len(s.lines); from = next() {
				for i := from; i < min(from+batch, len(s.lines)); i++ {
					faults[i] = one(i)
				}
			}
		})
	}
	workers.Wait()
	switch i := slices.IndexFunc(faults, func(err error) bool { return err != nil }); {
	case i == 0:
		return nil, faults[0]
	case i > 0:
		c.Records = c.Records[:i-1]
		return c, faults[i]
	}
	return c, nil
}

func readLines(fs disk.FS, path string) (*splitFile, error) {
	file, err := fs.Open(path, os.O_RDONLY, 0)
	if err != nil {
		return nil, failure("open", path, err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	data, err := file.ReadAll()
	if err != nil {
		return nil, failure("read", path, err)
	}
	return split(path, data)
}

// Read reads a game without locking or changing it, and returns any notices for the user. It passes over an
// unfinished last line, which a writer may be in the middle of.
func Read(fs disk.FS, path string) (*Contents, []string, error) {
	s, err := readLines(fs, path)
	if err != nil {
		return nil, nil, err
	}
	var notices []string
	if s.torn != nil && s.ended() {
		notices = append(notices, fmt.Sprintf("%s: line %d, the last, is damaged and has been left out.", path, s.torn.number))
	}
	c, err := s.decode()
	return c, notices, err
}

func (s *splitFile) ended() bool { return bytes.HasSuffix(s.data, []byte("\n")) }

// Summary is what a list of games shows of one.
type Summary struct {
	Title, Rules string
	Turn         int
}

// Peek summarises a game from its first and last lines.
func Peek(fs disk.FS, path string) (Summary, error) {
	s, err := readLines(fs, path)
	if err != nil {
		return Summary{}, err
	}
	var header struct {
		Setup struct {
			Title string
			Rules struct{ Name string }
		}
	}
	err = decodeLine(s, s.lines[0], &header)
	last := struct{ Turn int }{1}
	if err == nil && len(s.lines) > 1 {
		err = decodeLine(s, s.lines[len(s.lines)-1], &last)
	}
	return Summary{header.Setup.Title, header.Setup.Rules.Name, last.Turn}, err
}
