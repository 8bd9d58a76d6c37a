package steps

import (
	"cmp"
	"reflect"
	"slices"
	"sort"
	"strconv"
	"strings"

	"s7tui/internal/engine/terms"
	"s7tui/internal/formula"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// lookup is a table as a step reads it.
type lookup struct {
	*rulebook.Table
	column  *terms.Expr
	bounds  []float64 // the least number in each column, unless they go by words
	cells   bool      // its rows give cells, and not results
	kind    formula.Kind
	choices []string
	terms.Reads
}

func (sc scope) lookup(at terms.Place, rule *rulebook.Step) *lookup {
	if !terms.OneOf(sc.Compiler, at.In("table"), "table", rule.Table, rulebook.Keys(sc.Rules.Tables)...) {
		return nil
	}
	t := &lookup{Table: sc.Rules.Table(rule.Table), kind: formula.Word}
	own := terms.Place{"table", string(t.ID)}
	_, shared := sc.Base.NeededTables()[t.ID]
	if _, optional := sc.Base.OptionalTables[t.ID]; !shared && !optional {
		sc.Needs.OptionalTables[t.ID] = nil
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
			sc.Fault(own.In("rows", strconv.Itoa(i)), "must have %s, one for each column", wording.Plural(max(len(t.Columns), 1), "cell"))
		case !reflect.DeepEqual(row, read) && !shared:
			sc.Fault(own.In("rows", strconv.Itoa(i)), "a step reads only a row's result or cells; put its effects in the steps that follow")
		}
	}
	if t.cells && terms.NumberedFaces(all) {
		t.kind = formula.Number
	} else if t.cells {
		t.choices = wording.Strings(terms.Distinct(all))
	}
	if len(t.Rows) == 0 {
		sc.Fault(own.In("rows"), "is required, since a step reads this table")
	}
	sc.columns(at, rule, t)
	if len(t.Modifiers)+len(sc.Tables[t.ID]) > 0 || t.Graded {
		t.Subject |= terms.OfState | terms.OfLine
	}
	if t.ReadsSecrets() || sc.ReadsSecrets(t.ID) {
		t.Subject |= terms.TheirSecret
	}
	return t
}

func (sc scope) columns(at terms.Place, rule *rulebook.Step, t *lookup) {
	if (rule.Column == "") != (len(t.Columns) == 0) {
		sc.Fault(at.In("column"), "is needed for a table that has columns, and for no other")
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
		sc.Fault(terms.Place{"table", string(t.ID), "columns"}, "must go from the lowest number to the highest")
	}
	t.column = sc.Expr(at.In("column"), rule.Column, want)
	t.Add(terms.ReadsOf(t.column))
}

// columnOf picks a column: by its word, or the last that a number reaches. One that reaches none takes the first.
func (s *scene) columnOf(t *lookup) int {
	if t.column == nil {
		return 0
	}
	v := s.Value(t.column)
	if t.bounds != nil {
		return max(0, sort.Search(len(t.bounds), func(i int) bool { return t.bounds[i] > v.N+1e-9 })-1)
	}
	i := slices.Index(t.Columns, rulebook.Face(text.Slug(v.Word)))
	if i < 0 {
		s.Reject(t.column.At, "the table %s has no column %q", t.ID, v.Word)
	}
	return max(0, i)
}

func (t *lookup) read(total, column int) formula.Value {
	row := t.Row(total)
	if column >= len(row.Cells) {
		return terms.Word(row.Result)
	}
	return terms.FaceValue(t.kind, row.Cells[column])
}
