package journal

import (
	"s7tui/internal/disk"
)

// Salvaged is a game as far as its first damaged line.
type Salvaged struct {
	Contents
	Unread []int // the numbers of that line and of those after it

	lines   []line
	formats []int // the oldest that can hold the game as far as each line
}

// Salvage reads what it can of a game, without locking or changing it.
func Salvage(fs disk.FS, path string) (*Salvaged, error) {
	f, err := readLines(fs, path)
	if err != nil {
		return nil, err
	}
	c, err := f.decode()
	if c == nil {
		return nil, err
	}
	s := &Salvaged{Contents: *c, lines: f.lines, formats: []int{max(f.format, formatOf(c.Header.Opening.Effects))}}
	for i := range c.Records {
		s.formats = append(s.formats, max(s.formats[i], c.Records[i].format()))
	}
	for _, l := range f.lines[1+len(c.Records):] {
		s.Unread = append(s.Unread, l.number)
	}
	if f.torn != nil {
		s.Unread = append(s.Unread, f.torn.number)
	}
	return s, nil
}

// SaveAs copies the header and the first so many records to a new file, as they were written. It never overwrites.
func (s *Salvaged) SaveAs(fs disk.FS, path string, records int) error {
	var data []byte
	for _, l := range s.lines[:1+records] {
		data = append(append(data, l.text...), '\n')
	}
	w := &Writer{fs: fs, pieces: pieces{found: withFormat(data, s.formats[records])}}
	if err := w.SaveAs(path); err != nil {
		return err
	}
	return w.Close()
}
