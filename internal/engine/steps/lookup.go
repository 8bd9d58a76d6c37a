package steps

import (
	"cmp"
	"reflect"
	"slices"
	"sort"
	"strconv"
	"strings"

	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// lookup is a table as a step reads it.
type lookup struct {
	*rulebook.Table
	column  *expr
	bounds  []float64 // the least number in each column, unless they go by words
	cells   bool      // its rows give cells, and not results
	kind    formula.Kind
	choices []string
	reads
}

func (sc scope) lookup(at Place, rule *rulebook.Step) *lookup {
	if !oneOf(sc.compiler, at.in("table"), "table", rule.Table, rulebook.Keys(sc.rules.Tables)...) {
		return nil
	}
	t := &lookup{Table: sc.rules.Table(rule.Table), kind: formula.Word}
	own := Place{"table", string(t.ID)}
	_, shared := sc.base.NeededTables()[t.ID]
	if _, optional := sc.base.OptionalTables[t.ID]; !shared && !optional {
		sc.needs.OptionalTables[t.ID] = nil
	}
	t.cells = len(t.Columns) > 0 || slices.ContainsFunc(t.Rows, func(row rulebook.Row) bool { return len(row.Cells) > 0 })
	var all []rulebook.Face
	for i, row := range t.Rows {
		all = append(all, row.Cells...)
		if !t.cells {
			t.choices = append(t.choices, string(row.Result))
		}
		switch read := (rulebook.Row{From: row.From, To: row.To, Result: row.Result, Cells: row.Cells}); {
		case t.cells && len(row.Cells) != max(len(t.Columns), 1):
			sc.fault(own.in("rows", strconv.Itoa(i)), "must have %s, one for each column", wording.Plural(max(len(t.Columns), 1), "cell"))
		case !reflect.DeepEqual(row, read) && !shared:
			sc.fault(own.in("rows", strconv.Itoa(i)), "a step reads only a row's result or cells; put its effects in the steps that follow")
		}
	}
	if t.cells && numberedFaces(all) {
		t.kind = formula.Number
	} else if t.cells {
		t.choices = wording.Strings(distinct(all))
	}
	if len(t.Rows) == 0 {
		sc.fault(own.in("rows"), "is required, since a step reads this table")
	}
	sc.columns(at, rule, t)
	if len(t.Modifiers)+len(sc.tables[t.ID]) > 0 || t.Graded {
		t.subject |= ofState | ofLine
	}
	if t.ReadsSecrets() || sc.ReadsSecrets(t.ID) {
		t.subject |= theirSecret
	}
	return t
}

func (sc scope) columns(at Place, rule *rulebook.Step, t *lookup) {
	if (rule.Column == "") != (len(t.Columns) == 0) {
		sc.fault(at.in("column"), "is needed for a table that has columns, and for no other")
		return
	}
	want := formula.Number
	for _, column := range t.Columns {
		top, bottom, _ := strings.Cut(string(column), ":")
		least, err := strconv.ParseFloat(top, 64)
		against, misread := strconv.ParseFloat(cmp.Or(bottom, "1"), 64)
		if t.bounds = append(t.bounds, least/against); err != nil || misread != nil || against == 0 {
			want = formula.Word
		}
	}
	if want == formula.Word {
		t.bounds = nil
	} else if !slices.IsSorted(t.bounds) {
		sc.fault(Place{"table", string(t.ID), "columns"}, "must go from the lowest number to the highest")
	}
	t.column = sc.expr(at.in("column"), rule.Column, want)
	t.add(readsOf(t.column))
}

// columnOf picks a column: by its word, or the last that a number reaches. One that reaches none takes the first.
func (s *scene) columnOf(t *lookup) int {
	if t.column == nil {
		return 0
	}
	v := s.value(t.column)
	if t.bounds != nil {
		return max(0, sort.Search(len(t.bounds), func(i int) bool { return t.bounds[i] > v.N+1e-9 })-1)
	}
	i := slices.Index(t.Columns, rulebook.Face(text.Slug(v.Word)))
	if i < 0 {
		s.reject(t.column.at, "the table %s has no column %q", t.ID, v.Word)
	}
	return max(0, i)
}

func (t *lookup) read(total, column int) formula.Value {
	row := t.Row(total)
	if column >= len(row.Cells) {
		return word(row.Result)
	}
	return faceValue(t.kind, row.Cells[column])
}

func faceValue(kind formula.Kind, face rulebook.Face) formula.Value {
	if n, _ := face.Number(); kind == formula.Number {
		return formula.Of(n)
	}
	return word(face)
}
