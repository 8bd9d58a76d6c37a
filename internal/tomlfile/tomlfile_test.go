package tomlfile

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"s7tui/internal/rulebook"
)

type gun struct {
	rulebook.Item[string]
	Range float64 `json:"range"`
}

type sample struct {
	Name   string                         `json:"name"`
	Notes  string                         `json:"notes"`
	Men    int                            `json:"men"`
	Hidden *bool                          `json:"hidden"`
	Dice   rulebook.Dice                  `json:"dice"`
	Times  rulebook.Fraction              `json:"times"`
	Forms  []rulebook.Formation           `json:"forms"`
	Move   map[rulebook.Formation]float64 `json:"move"`
	Guns   []*gun                         `json:"gun"`
	Rows   []rulebook.Row                 `json:"row"`
}

func read(data string) (sample, error) {
	var s sample
	root, err := Parse("a.toml", []byte(data))
	if err != nil {
		return s, err
	}
	var problems Problems
	root.Decode(&s, Style{Prose: []string{"notes"}, Slugs: true}, &problems)
	return s, problems.Err()
}

func TestDecode(t *testing.T) {
	got, err := read(`
name = "One\nTwo\u001b[2J"
notes = """
One
Two\u0007"""
men = 12.0
hidden = false
dice = "2d6"
times = 2
forms = "March Column"
move = { Line = 8 }
row = [{ to = 0 }, { from = 1, loss = 2 }]
[gun]
Medium = { range = 4.5, source = "published", rule = "3 A" }
heavy.range = 9
[gun.light]
`)
	if err != nil {
		t.Fatal(err)
	}
	want := sample{
		Name: "One Two␛[2J", Notes: "One\nTwo␇", Men: 12, Hidden: new(false),
		Dice: rulebook.Dice{Count: 2, Sides: 6}, Times: rulebook.Fraction{Num: 2, Den: 1},
		Forms: []rulebook.Formation{"march-column"}, Move: map[rulebook.Formation]float64{"line": 8},
		Rows: []rulebook.Row{{To: new(0)}, {From: new(1), Loss: 2}},
		Guns: []*gun{
			{rulebook.Item[string]{ID: "medium", Origin: rulebook.Origin{Source: rulebook.Published, Rule: "3 A"}}, 4.5},
			{rulebook.Item[string]{ID: "heavy"}, 9},
			{rulebook.Item[string]{ID: "light"}, 0},
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestEveryProblemIsReportedOnItsLine(t *testing.T) {
	_, err := read(`naem = "x" # [not.a.table]
notes = '''
men = 1
[[row]]'''
men = 1.5
hidden = "yes"
dice = "200d6"
forms = [
  "line", # ]
  3,
]
move = { line = nan, "col\"umn" = -inf }
name = 2011-03-05
[[row]]
loss = 1
[[row]]
loss = 99999999999
[gun.light]
id = "other"
[[row]]
'form' = 1
`)
	want := `a.toml:1: naem: unknown key; did you mean "name"?
a.toml:5: men: must be a whole number, not 1.5
a.toml:6: hidden: must be true or false, not the text "yes"
a.toml:7: dice: "200d6" is past the limit of 100 dice in one roll
a.toml:10: forms: must be text in quotes, not 3
a.toml:12: move.line: must be a number, not NaN
a.toml:12: move.col"umn: must be a number, not -Inf
a.toml:13: name: must be text in quotes, not a date or time
a.toml:17: row.loss: 99999999999 is past the limit of 1000000 for a number
a.toml:19: gun.light.id: unknown key; choose from label, source, rule, range
a.toml:21: row.form: unknown key; did you mean "from"?`
	if err == nil || err.Error() != want {
		t.Errorf("got\n%v\nwant\n%s", err, want)
	}
}

func TestRefusals(t *testing.T) {
	const deep = "past the limit of 16 levels of nesting"
	for name, c := range map[string]struct{ data, want string }{
		"syntax":        {"men = 1\nname = \"open\nmen = 2\n", "a.toml:2: name: "},
		"no value":      {"men = 1\nname =\n", "a.toml:2: name: "},
		"twice":         {"men = 1\n\nmen = 2\n", "a.toml:3: "},
		"one bracket":   {"[row]\nloss = 1", "a.toml:1: row: must be a list of tables, each headed [[row]], not a table"},
		"two brackets":  {"[[gun]]\nrange = 1", "a.toml:1: gun: must be named tables, as in [gun.NAME], not a list"},
		"binary":        {"PK\x03\x04\x00\x00", "a.toml: not a text file"},
		"deep lists":    {"x = " + strings.Repeat("[", 1<<20), deep},
		"deep tables":   {"x = " + strings.Repeat("{a=", 1<<20), deep},
		"deep key":      {strings.Repeat("a.", 16) + "a = 1", deep},
		"deep header":   {"[" + strings.Repeat("a.", 1<<20) + "a]", deep},
		"deep at limit": {strings.Repeat("a.", 15) + "a = 1", "a.toml:1: a: unknown key"},
		"entries":       {strings.Repeat("[[row]]\n", MaxEntries+1), "a.toml:20001: row: past the limit of 20,000 entries"},
		"long name":     {`name = "` + strings.Repeat("é", 201) + `"`, "a.toml:1: name: past the limit of 200 characters"},
		"long key":      {strings.Repeat("k", 201) + " = 1", "a.toml:1: a key is past the limit of 200 characters"},
		"control key":   {`"\u001b[2J" = 1`, "a.toml:1: ␛[2J: unknown key"},
		"many":          {strings.Repeat("[[row]]\nx = 1\n", maxProblems+7), "\na.toml: and 7 more"},
	} {
		if _, err := read(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %.200v, want %q", name, err, c.want)
		}
	}
}

func TestEncodings(t *testing.T) {
	const source = "name = \"9e Léger – 2\"\r\nnotes = \"\"\"a\r\nb\"\"\"\r\nbad = 1\r\n"
	for name, e := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with BOM": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"UTF-16LE":      unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":      unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"bare UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	} {
		data, err := e.NewEncoder().String(source)
		if err != nil {
			t.Fatal(err)
		}
		s, err := read(data)
		if s.Name != "9e Léger – 2" || s.Notes != "a\nb" || err == nil || !strings.HasPrefix(err.Error(), "a.toml:4: bad:") {
			t.Errorf("%s: got %q, %q, %v", name, s.Name, s.Notes, err)
		}
	}
}

func TestShelf(t *testing.T) {
	shelf := Shelf{Files: fstest.MapFS{"albuera.toml": {}, "barrosa.toml": {}}, Holds: "scenario", First: "barrosa"}
	if got := strings.Join(shelf.Names(), " "); got != "barrosa albuera" {
		t.Errorf("names are %s", got)
	}
	path := filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"Albuera": "albuera.toml", path: path} {
		if root, err := shelf.Open(name); err != nil || root.File() != want {
			t.Errorf("%s: got %v, %v", name, root, err)
		}
	}
	for name, want := range map[string]string{"barossa": `did you mean "barrosa"?`, filepath.Dir(path): "cannot be read"} {
		if _, err := shelf.Open(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

// FuzzParse holds that no file panics, and that whatever is wrong is put on a line that exists.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a.b = [{c = 1}, [2]]\n[[row]]\n[row.x]", `"a = '''x''''`, "[", "[[", "a=", "=", "x = {", "a = \"\\"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		if _, err := read(data); err != nil {
			for _, p := range err.(Errors) { //nolint:errorlint // any other type is a failure
				if p.Line > 1+strings.Count(data, "\n")+strings.Count(data, "\r") {
					t.Errorf("no such line: %v", p)
				}
			}
		}
	})
}
