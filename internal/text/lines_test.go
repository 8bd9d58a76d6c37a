package text

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func allLines(r io.Reader) (lines []string, err error) {
	for line, err := range Lines(r) {
		if err != nil {
			return lines, err
		}
		lines = append(lines, line)
	}
	return lines, nil
}

// saved calls try for each way in which an editor may write text.
func saved(t *testing.T, try func(t *testing.T, save func(string) string)) {
	for name, e := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 marked": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-16LE marked": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "UTF-16BE marked": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for endName, end := range map[string]string{"LF": "\n", "CRLF": "\r\n", "CR": "\r"} {
			t.Run(name+" "+endName, func(t *testing.T) {
				try(t, func(s string) string {
					s, err := e.NewEncoder().String(strings.ReplaceAll(s, "\n", end))
					if err != nil {
						t.Fatal(err)
					}
					return s
				})
			})
		}
	}
}

func TestEveryEncodingAndLineEndReadsAlike(t *testing.T) {
	want := []string{"# Turn 1", "", "note Léger – 4½", "", "", "note „Gruß“", "note Gruß“", "next"}
	whole := strings.Join(want, "\n")
	saved(t, func(t *testing.T, save func(string) string) {
		for _, r := range []io.Reader{strings.NewReader(save(whole)), iotest.OneByteReader(strings.NewReader(save(whole + "\n")))} {
			if got, err := allLines(r); err != nil || !slices.Equal(got, want) {
				t.Errorf("Lines gave %q, %v", got, err)
			}
		}
		if got, ok := Decode([]byte(save(whole))); !ok || got != whole {
			t.Errorf("Decode gave %q, %t", got, ok)
		}
	})
}

// waiting stands for a pipe whose writer waits for an answer.
type waiting struct{ *testing.T }

func (w waiting) Read([]byte) (int, error) {
	w.Error("more was asked for before the line was given")
	return 0, io.EOF
}

func TestALineIsGivenWithoutWaitingForTheNext(t *testing.T) {
	saved(t, func(t *testing.T, save func(string) string) {
		first := ""
		for first = range Lines(io.MultiReader(strings.NewReader(save("note é\n")), waiting{t})) {
			break
		}
		if first != "note é" {
			t.Errorf("got %q", first)
		}
	})
}

func TestAFileInTwoEncodingsReadsRightly(t *testing.T) {
	mixed, want := "Léger\nL\xe9ger\n\ufeffPuławski’s\n\x1a", "Léger\nLéger\nPuławski’s\n"
	if got, _ := Decode([]byte(mixed)); got != want {
		t.Errorf("Decode gave %q", got)
	}
	if got, err := allLines(strings.NewReader(mixed)); err != nil || strings.Join(got, "\n") != want {
		t.Errorf("Lines gave %q, %v", got, err)
	}
}

func TestWhatIsNotTextIsRefusedAtItsLine(t *testing.T) {
	for data, c := range map[string]struct {
		line int
		err  error
	}{
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": {1, errNotText},
		"\xff\xfe\x00\x00#\x00\x00\x00":       {1, errNotText}, // UTF-32
		"next\nnote a\x00b\n":                 {2, errNotText},
		"next\nnote L\x8eg\x8fre\n":           {2, errEncoding}, // Mac Roman
		"a\x00\n\x00b\x00c":                   {2, errEncoding}, // UTF-16, cut short
	} {
		if got, err := allLines(strings.NewReader(data)); len(got)+1 != c.line || !errors.Is(err, c.err) {
			t.Errorf("%.20q: line %d: %v", data, len(got)+1, err)
		}
	}
}
