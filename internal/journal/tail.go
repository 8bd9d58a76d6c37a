package journal

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"s7tui/internal/disk"
)

// Replica is whatever a Tail keeps in step with a game.
type Replica interface {
	// Load starts again from a whole game.
	Load(*Contents) error
	// Extend takes the records that have been appended. If it fails, the whole game is offered instead.
	Extend([]Record) error
}

// Tail reads a game that somebody else is writing: all of it at first, and then only what has been appended. The
// zero value has read nothing.
type Tail struct {
	stamp  disk.Stamp // of the source, when it was last read
	damage error      // what was wrong with it then, which another reading would only find again

	end      int64 // of what the replica has been given, which never includes an unfinished line; 0 for nothing
	lineEnds int   // before end
	records  int
	// If these are still in their places, the rest is taken to be.
	headerSum, lastBytes excerpt
}

// overlap is how much of what it has already read a Tail reads again.
const overlap = 4 << 10

type excerpt struct {
	at   int64
	text []byte
}

func (e excerpt) isIn(r io.ReaderAt) bool {
	found, err := readRange(r, e.at, e.at+int64(len(e.text)))
	return err == nil && bytes.Equal(found, e.text)
}

// CatchUp gives a replica whatever it lacks, and reports whether there was anything.
func (t *Tail) CatchUp(source Source, replica Replica) (changed bool, err error) {
	now, err := source.stamp()
	if err != nil {
		return false, failure("open", source.Path(), err)
	}
	if now == t.stamp && (t.end > 0 || t.damage != nil) {
		return false, t.damage
	}
	r, err := source.open()
	if err != nil {
		return false, failure("open", source.Path(), err)
	}
	defer func() { _ = r.Close() }() // nothing was written
	before := t.stamp
	// A file that was written to and is no longer or shorter for it may have been rewritten anywhere.
	if t.end > 0 && now.ID == before.ID && now.Size != before.Size && t.headerSum.isIn(r) && t.lastBytes.isIn(r) {
		if records, ok := t.readAppended(r, now.Size); ok && replica.Extend(records) == nil {
			t.stamp = now
			return len(records) > 0, nil
		}
	}
	*t = Tail{stamp: now}
	err = t.readWhole(r, source.Path(), replica)
	if errors.As(err, new(*Damage)) {
		t.damage = err
	}
	return err == nil, err
}

func (t *Tail) readWhole(r io.ReaderAt, path string, replica Replica) error {
	data, err := readRange(r, 0, t.stamp.Size)
	if err != nil {
		return failure("read", path, err)
	}
	f, err := split(path, data)
	if err != nil {
		return err
	}
	c, err := f.decode()
	if err != nil {
		return err
	}
	if err := replica.Load(c); err != nil {
		return err
	}
	header := f.lines[0]
	sum := header.end() - sumLength
	t.headerSum = excerpt{int64(sum), bytes.Clone(data[sum:header.end()])}
	t.advance(data[:f.lines[len(f.lines)-1].end()], len(c.Records))
	return nil
}

// readAppended reads the records after the last one taken. It gives up at anything amiss, for a whole reading to name.
func (t *Tail) readAppended(r io.ReaderAt, size int64) (records []Record, ok bool) {
	data, err := readRange(r, t.end, size)
	if err != nil {
		return nil, false
	}
	lines := linesOf(data, 0)
	if len(lines) > 0 && lines[0].number == 1 {
		return nil, false // the line last taken has grown
	}
	if last := len(lines) - 1; last >= 0 && !intact(lines[last].text) {
		lines = lines[:last]
	}
	records = make([]Record, len(lines))
	for i, l := range lines {
		if decodeIntact(l.text, &records[i]) != nil || records[i].Seq != t.records+i+1 {
			return nil, false
		}
		records[i].FileLine = t.lineEnds + l.number
	}
	if len(lines) > 0 {
		t.advance(data[:lines[len(lines)-1].end()], len(records))
	}
	return records, true
}

func (t *Tail) advance(taken []byte, records int) {
	t.end += int64(len(taken))
	t.lineEnds += bytes.Count(taken, []byte("\n"))
	t.records += records
	last := func(b []byte) []byte { return b[max(len(b)-overlap, 0):] }
	text := last(slices.Concat(t.lastBytes.text, last(taken)))
	t.lastBytes = excerpt{t.end - int64(len(text)), text}
}

// readRange reads as much of a range as there is.
func readRange(r io.ReaderAt, from, to int64) ([]byte, error) {
	data := make([]byte, max(to-from, 0))
	n, err := r.ReadAt(data, from)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return data[:n], err
}
