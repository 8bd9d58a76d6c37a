package importer

import (
	"cmp"
	"slices"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/rulebook"
	"s7tui/internal/text"
	"s7tui/internal/tomlfile"
)

// table reads the rows below a header.
type table struct {
	*army
	columns
	above     map[int]string // each column's last value, for ditto marks
	current   map[field]string
	writtenIn map[field]bool // commands written on every row, where a blank means none
	open      headings       // those that rows of their own have named
}

var (
	thousands = pattern(`^\D*\d{1,3},\d{3}(\D|$)`)
	pathCut   = pattern(`\s*>\s*|\s+/\s*|/\s+`)
)

func (a *army) readTable(rows []row) error {
	if !slices.ContainsFunc(rows, func(r row) bool { return filled(r.cells) > 1 }) {
		return a.readOutline(rows)
	}
	at, known := findHeader(rows)
	var header row
	if known == 0 {
		at = slices.IndexFunc(rows, func(r row) bool { return filled(r.cells) > 1 })
	}
	if known > 0 || !slices.ContainsFunc(rows[at].cells, func(cell string) bool { s, ok := readSize(cell); return ok && s.given() }) {
		for _, r := range rows[:at] {
			a.skip(r, "above the header")
		}
		header, rows = rows[at], rows[at+1:]
	}
	cs, err := a.layOut(header, rows)
	if err != nil {
		return err
	}
	t := &table{army: a, columns: cs, above: map[int]string{}, current: map[field]string{}, writtenIn: map[field]bool{}}
	for _, c := range cs.where(func(c *column) bool { return slices.Contains(commandFields, c.field) }) {
		for i := 1; i < len(rows) && !t.writtenIn[c.field]; i++ {
			cell := rows[i].cell(c.index)
			t.writtenIn[c.field] = cell != "" && !isDitto(cell) && cell == rows[i-1].cell(c.index)
		}
	}
	name := cs.of(nameField)
	for _, r := range rows {
		if name != nil && name[0].heading != "" && strings.EqualFold(r.cell(name[0].index), name[0].heading) {
			a.skip(r, "the header again")
		} else if err := t.read(r); err != nil {
			return err
		}
	}
	return nil
}

// mend joins a figure such as 1,577 that was saved without quotes, and reports whether the row then fits the header.
func (t *table) mend(e *entry) bool {
	for _, c := range t.columns {
		i := c.index
		if len(e.cells) <= len(t.columns) || !c.measures() {
			continue
		}
		if joined := e.cells[i] + "," + e.cells[i+1]; thousands().MatchString(joined) && strings.Contains(e.text, joined) {
			e.cells = slices.Replace(e.cells, i, i+2, joined)
			e.guessed("%s is read as one figure", joined)
		}
	}
	return filled(e.cells[min(len(e.cells), len(t.columns)):]) == 0
}

// measure adds a cell to a unit's size.
func (e *entry) measure(c *column, cell string) bool {
	s, ok := readSize(cell)
	switch {
	case !ok:
		return false
	case c.countsMen():
		s.men += s.bare
	case c.field == gunsField:
		s.guns += s.bare
	case c.field == basesField:
		s.bases += s.bare
	default:
		s.strength += s.bare
	}
	switch {
	case s.men > 0 && e.men > 0:
		e.guessed("its bayonets and sabres are added together")
	case s.men > 0 && c.field == sabresField:
		e.arm = rulebook.Cavalry
	}
	e.size = size{
		men: e.men + s.men, strength: e.strength + s.strength, bases: e.bases + s.bases,
		guns: max(e.guns, s.guns), calibre: max(e.calibre, s.calibre),
	}
	return true
}

func (t *table) read(r row) error {
	e := &entry{row: r, values: map[field]string{}}
	if !t.mend(e) {
		e.guessed("the cells beyond the header are not used")
	}
	var unread *column
	for _, c := range t.columns {
		cell := e.cell(c.index)
		switch {
		case c.field == "" || cell == "":
			continue
		case isDitto(cell):
			cell = t.above[c.index]
		case c.field == nameField && len(cell) <= maxLine:
			cell = undit(cmp.Or(dropFootnotes(cell), cell), t.above[c.index])
		}
		t.above[c.index], e.values[c.field] = cell, cell
		if slices.Contains(sizeFields, c.field) && !e.measure(c, cell) {
			unread = c
		}
	}
	e.name = e.values[nameField]
	if t.totals(e) {
		t.subtotal(r, e.men)
		return nil
	}
	if e.name == "" && e.given() {
		e.name, e.values[regimentField] = e.values[regimentField], ""
	}
	lone := filled(e.cells) == 1
	if lone && (strings.HasPrefix(e.text, "#") || len(text.Words(e.text)) > maxHeadingWords) {
		t.skip(r, "a note, with no men, strength or guns")
		return nil
	}
	named := t.place(e)
	h := heading{r, e.side, e.path, e.values[generalField]}
	switch {
	case unread != nil:
		t.skip(r, "%.40q in column %s is not a figure that can be read", e.cell(unread.index), unread.label)
	case e.name == "" && e.given() && named:
		t.skip(r, "a command's total")
		return t.head(h)
	case e.name == "" && e.given():
		t.skip(r, "figures with no name, taken as a total")
	case e.name == "" && named:
		return t.head(h)
	case e.name == "":
		t.skip(r, "no name")
	case e.given() || e.values[pathField] == "" && h.general == "" && (!lone || !namesArm(e.name)) && isBattery(e.name+" "+e.values[typeField]):
		return t.unit(e, h)
	case e.values[pathField] != "":
		h.path = append(h.path, level(e.name))
		return t.head(h)
	case t.lists() || rankOf(e.name) == 0 && !namesArm(e.name) && !strings.HasSuffix(e.name, ":"):
		t.skip(r, "no men, strength or guns")
	default:
		name, general := cutGeneral(e.name)
		t.open = t.open.enter(opened{name: level(name), rank: rankOf(name), flat: true})
		return t.head(heading{r, e.side, t.open.path(), cmp.Or(h.general, general)})
	}
	return nil
}

// unit adds a unit, and makes the first general named beside a command its leader.
func (t *table) unit(e *entry, h heading) error {
	n := len(t.Units)
	if err := t.add(e); err != nil || h.general == "" || len(t.Units) == n {
		return err
	}
	if last := len(t.headings) - 1; last >= 0 && t.headings[last].general != "" && t.headings[last].side == h.side &&
		slices.Equal(t.headings[last].path, e.path) {
		return nil
	}
	return t.head(h)
}

// lists reports whether columns give the commands.
func (t *table) lists() bool {
	return slices.ContainsFunc(t.columns, func(c *column) bool { return slices.Contains(commandFields, c.field) })
}

func (t *table) totals(e *entry) bool {
	for _, cell := range e.cells {
		if cell != "" && e.name == "" && isTotal(cell) {
			return true
		}
	}
	return isTotal(e.name)
}

// place gives a unit its side and commands, from its row or those above, and reports whether the row names any.
func (t *table) place(e *entry) (named bool) {
	changed := false
	for _, f := range slices.Concat([]field{sideField}, commandFields) {
		switch cell := e.values[f]; {
		case cell != "":
			changed, named = changed || !strings.EqualFold(cell, t.current[f]), true
			t.current[f] = cell
		case changed:
			t.current[f] = ""
		case t.writtenIn[f] && (!named && e.name != "" || e.given()):
			if t.current[f] != "" {
				e.guessed("not in %s: its %s is blank, and other rows repeat theirs", t.current[f], f)
			}
			t.current[f] = ""
		}
		if f == sideField && changed {
			t.open = nil
		}
		if value := t.current[f]; f != sideField && !nothing[strings.ToLower(value)] {
			e.path = append(e.path, cutPath(value)...)
		}
	}
	e.side = forces.Side(t.current[sideField])
	if written := e.values[pathField]; written != "" {
		steps := cutPath(written)
		if len(steps) == 1 {
			steps = strings.FieldsFunc(strings.ReplaceAll(steps[0], "_", " "), func(r rune) bool { return r == '.' })
		}
		steps = slices.DeleteFunc(steps, func(step string) bool { return key(step) == "" })
		if n := len(steps) - 1; n >= 0 && key(steps[n]) == key(e.name) {
			steps = steps[:n]
		}
		e.path = append(e.path, steps...)
	}
	e.path = append(t.open.path(), e.path...)
	return named
}

// cutPath cuts "Leval / 1st Brigade" into its levels, leaving "2/95th" whole.
func cutPath(written string) (steps []string) {
	if len(written) > maxLine || !strings.ContainsAny(written, "/>") {
		return []string{written}
	}
	for _, step := range pathCut().Split(slash().ReplaceAllString(written, "$1 / $2"), tomlfile.MaxName) {
		step = strings.Trim(step, " /")
		if step != "" {
			steps = append(steps, step)
		}
	}
	return steps
}
