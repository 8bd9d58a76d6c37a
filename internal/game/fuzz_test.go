package game

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"s7tui/internal/disk"
	"s7tui/internal/engine/forces"
	"s7tui/internal/library"
)

// oneFile is a file system that holds a given game under every name, and forgets what is written.
type oneFile []byte

func (f oneFile) Open(string, int, os.FileMode) (disk.File, error) { return f, nil }
func (f oneFile) Lock(string) (io.Closer, error)                   { return f, nil }
func (f oneFile) ReadAll() ([]byte, error)                         { return f, nil }
func (f oneFile) ReadAt(p []byte, at int64) (int, error)           { return bytes.NewReader(f).ReadAt(p, at) }
func (oneFile) Stamp(string) (disk.Stamp, error)                   { return disk.Stamp{}, nil }
func (oneFile) WriteAt(p []byte, _ int64) (int, error)             { return len(p), nil }
func (oneFile) Rename(_, _ string) error                           { return nil }
func (oneFile) MoveOver(_, _ string) error                         { return nil }
func (oneFile) Resolve(path string) string                         { return path }
func (oneFile) Remove(string) error                                { return nil }
func (oneFile) SyncFolder(string) error                            { return nil }
func (oneFile) Truncate(int64) error                               { return nil }
func (oneFile) Sync() error                                        { return nil }
func (oneFile) Close() error                                       { return nil }

// resealed puts right the checksum of every line that has one.
func resealed(data []byte) (sealed []byte) {
	for line := range bytes.Lines(data) {
		if i := bytes.LastIndex(line, []byte(`,"sum":`)); i >= 0 {
			line = fmt.Appendf(nil, "%s,\"sum\":\"%08x\"}\n", line[:i], crc32.ChecksumIEEE(line[:i]))
		}
		sealed = append(sealed, line...)
	}
	return sealed
}

var skirmish = []string{
	"loss 101 1", "fire 101 201 short force", "charge 102 202 short force", "react 202 stand", "melee 102 202 force",
	"morale 201 force", "detach 101", "next force", "next turn force", "rout 201", "fix 1 loss 101 2",
	"strike 2", "set 202 strength 9", "note tea", "undo", "undo", "redo",
}

// skirmishUnder is the file of a short game. Not every rule set takes every line.
func skirmishUnder(t testing.TB, rules string) []byte {
	settings := mill()
	settings.Rules = rules
	g := create(t, settings)
	for _, line := range skirmish {
		_, _ = g.Do(referee, line)
	}
	data, err := os.ReadFile(g.Path())
	check(t, err)
	return data
}

// FuzzGameFile changes the nth number of a game file, and splices text in anywhere.
// The file must be refused by name, or else be safe to look at and to play on.
func FuzzGameFile(f *testing.F) {
	var files [][]byte
	var numbers [][][]int
	number := regexp.MustCompile(`[:,\[](-?[0-9][0-9.]*)`)
	for i, rules := range library.RuleSets() {
		data := skirmishUnder(f, rules.ID)
		files, numbers = append(files, data), append(numbers, number.FindAllSubmatchIndex(data, -1))
		for back := 0; back < len(data); back += len(data) / 8 {
			f.Add(uint8(i), uint16(back/50), int16(back%3-1), uint16(back), uint8(back%2), "x")
			f.Add(uint8(i), uint16(back/50), int16(back), uint16(back), uint8(0), "")
		}
	}
	f.Fuzz(func(t *testing.T, file uint8, nth uint16, value int16, back uint16, cut uint8, splice string) {
		i := int(file) % len(files)
		at := numbers[i][len(numbers[i])-1-int(nth)%len(numbers[i])]
		data := slices.Concat(files[i][:at[2]], []byte(strconv.Itoa(int(value))), files[i][at[3]:])
		end := len(data) - int(back)%len(data)
		data = slices.Concat(data[:max(0, end-int(cut))], []byte(splice), data[end:])
		g, err := open(oneFile(resealed(data)), "fuzzed.s7")
		if err != nil {
			if !strings.Contains(err.Error(), "fuzzed.s7") {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		g.path = "" // to play on in memory
		lookAround(g)
		for _, line := range skirmish {
			_, _ = g.Do(referee, line) // any answer but a crash will do
		}
		lookAround(g)
	})
}

func lookAround(g *Game) {
	for _, seat := range []forces.Seat{referee, {Side: g.state.Armies[0].Side, Player: true}} {
		v := g.View(seat)
		v.Armies()
		v.Tree()
		v.Generals()
		v.Verdict()
		v.Owed()
		v.Checklist()
		v.Next()
		v.Hand(seat.Side)
		for u := range v.Units() {
			v.Troubles(u)
			v.Card(u.ID)
			g.History(seat, u.ID)
		}
		for n := range g.Entries() + 1 {
			g.Entry(seat, n)
		}
	}
}
