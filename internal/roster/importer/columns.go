package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// field is what a column holds.
type field string

const (
	idField        field = "id"
	sideField      field = "side"
	corpsField     field = "corps"
	divisionField  field = "division"
	brigadeField   field = "brigade"
	commandField   field = "command"
	regimentField  field = "regiment"
	pathField      field = "path"
	nameField      field = "name"
	generalField   field = "general"
	typeField      field = "type"
	gradeField     field = "grade"
	menField       field = "men"
	bayonetsField  field = "bayonets"
	sabresField    field = "sabres"
	strengthField  field = "strength"
	basesField     field = "bases"
	gunsField      field = "guns"
	formationField field = "formation"
	nationField    field = "nation"
	weaponField    field = "weapon"
	calibreField   field = "calibre"
	rangeField     field = "range_bonus"
	moraleField    field = "morale_modifier"
	hiddenField    field = "hidden"
	arrivesField   field = "arrives"
	notesField     field = "notes"
)

// synonyms gives each field's headings, the surest first.
var synonyms = map[field]string{
	idField: "id unitid", sideField: "side camp army force forceid armyid sideid", corpsField: "corps wing korps",
	divisionField: "division div", brigadeField: "brigade bde", commandField: "command parent group",
	regimentField: "regiment regt rgt", pathField: "path",
	nameField:    "name unitname unit units battalion bn unite nom einheit unidad designation title",
	generalField: "general commander commandername leader", typeField: "type trooptype unittype arm branch kind",
	gradeField:    "grade quality class morale experience training",
	menField:      "men total effectives effectif effectifs present allranks troops soldiers manpower hommes mann hombres",
	bayonetsField: "bayonets muskets infantry", sabresField: "sabres sabers cavalry",
	strengthField: "strength sp sps strengthpoints figures figs size str starke", basesField: "bases stands",
	gunsField: "guns pieces cannon cannons canons", formationField: "formation", nationField: "nation nationality country",
	weaponField: "weapon weapons", calibreField: "calibre caliber pdr", rangeField: "rangebonus",
	moraleField: "moralemodifier", hiddenField: "hidden", arrivesField: "arrives arrival arrivalturn",
	notesField: "notes note description descr remarks comments",
}

var (
	commandFields = []field{corpsField, divisionField, brigadeField, commandField, regimentField}
	sizeFields    = []field{menField, bayonetsField, sabresField, strengthField, basesField, gunsField}
)

// meaning is what a heading says of its column. Doubt is 0 for a field's own name, and grows down its synonyms.
type meaning struct {
	field field
	doubt int
}

var meanings = func() map[string]meaning {
	m := map[string]meaning{}
	for f, list := range synonyms {
		for i, heading := range strings.Fields(list) {
			m[heading] = meaning{f, i}
		}
	}
	return m
}()

// findHeader returns the row that names most columns, and how many; 0 if none names two.
func findHeader(rows []row) (at, known int) {
	for i, r := range rows[:min(len(rows), sniffRows)] {
		n := 0
		for _, cell := range r.cells {
			if s, ok := readSize(cell); ok && s.given() {
				n = -len(r.cells)
			} else if len(cell) < maxQuote && (meanings[key(cell)].field != "" || sizeNamedIn(cell) != "") {
				n++
			}
		}
		if n > max(known, 1) {
			at, known = i, n
		}
	}
	return at, known
}

// sizeNamedIn reads a longer heading, such as "Strength on 1 June".
func sizeNamedIn(heading string) field {
	for _, word := range text.Words(heading) {
		if m := meanings[word]; m.doubt == 0 && slices.Contains(sizeFields, m.field) {
			return m.field
		}
	}
	return ""
}

// column is one column of a table.
type column struct {
	meaning
	index   int
	heading string
	label   string // as --map takes it
	mapped  bool
	sizes   []size // by row
	figures int    // rows with a figure
	texts   int    // rows with anything else
	large   int    // rows with a bare figure too large for strength points
}

// leastMen is the figure from which a column of strengths is taken to count men.
const leastMen = 100

func (c *column) countsMen() bool {
	return c.field == menField || c.field == bayonetsField || c.field == sabresField ||
		c.field == strengthField && 2*c.large >= c.figures && c.large > 0
}

func (c *column) measures() bool { return c.field != gunsField && slices.Contains(sizeFields, c.field) }

// overlaps reports whether some row has a figure in both columns.
func (c *column) overlaps(other *column) bool {
	for i, s := range c.sizes {
		if s.given() && other.sizes[i].given() {
			return true
		}
	}
	return false
}

func (c *column) survey(rows []row) {
	c.sizes = make([]size, len(rows))
	for i, r := range rows {
		s, ok := readSize(r.cell(c.index))
		switch {
		case !ok:
			c.texts++
		case s.given():
			c.sizes[i] = s
			c.figures++
			if s.bare >= leastMen {
				c.large++
			}
		}
	}
}

type columns []*column

func (cs columns) where(keep func(*column) bool) (found columns) {
	for _, c := range cs {
		if keep(c) {
			found = append(found, c)
		}
	}
	return found
}

func (cs columns) of(f field) columns { return cs.where(func(c *column) bool { return c.field == f }) }

func (cs columns) labels() (labels []string) {
	for _, c := range cs {
		labels = append(labels, c.label)
	}
	return labels
}

func (cs columns) ambiguous(f field) error { return &Ambiguous{string(f), cs.labels()} }

// layOut decides what each column holds.
func (a *army) layOut(header row, rows []row) (columns, error) {
	var cs columns
	width, seen := len(header.cells), map[string]int{}
	for _, r := range rows {
		if width == 0 || header.cells == nil {
			width = max(width, len(r.cells))
		}
	}
	for _, cell := range header.cells {
		seen[key(cell)]++
	}
	for i := range width {
		c := &column{index: i, heading: header.cell(i), label: strconv.Itoa(i + 1), meaning: meanings[key(header.cell(i))]}
		if k := key(c.heading); seen[k] == 1 && strings.Trim(k, "0123456789") != "" {
			c.label = c.heading
		}
		cs = append(cs, c)
	}
	if len(cs.where((*column).measures)) == 0 {
		for _, c := range cs.of("") {
			c.field = sizeNamedIn(c.heading)
		}
	}
	if err := cs.remap(a.options.Map); err != nil {
		return nil, err
	}
	if err := a.settleName(cs, rows); err != nil {
		return nil, err
	}
	if err := a.settleSize(cs, rows); err != nil {
		return nil, err
	}
	for _, c := range cs {
		if c.field != "" && !c.measures() && c.field != gunsField {
			best := slices.MinFunc(cs.of(c.field), func(x, y *column) int { return cmp.Compare(x.doubt, y.doubt) })
			if best != c {
				c.field = ""
			}
		}
	}
	used := func(c *column) bool {
		return slices.ContainsFunc(rows, func(r row) bool { return r.cell(c.index) != "" })
	}
	if spare := cs.of("").where(used); spare != nil {
		a.warn("Columns not used: %s. --map FIELD=COLUMN brings one in.", strings.Join(spare.labels(), ", "))
	}
	return cs, nil
}

// remap applies what the user said of the columns.
func (cs columns) remap(chosen map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		f, wanted := meanings[key(name)].field, chosen[name]
		if f == "" {
			fields := slices.Sorted(maps.Keys(synonyms))
			return fmt.Errorf("--map: %q is not %s%s", name, wording.Or(fields), text.Suggest(name, fields))
		}
		for _, c := range cs.of(f) {
			if !c.mapped {
				c.field = ""
			}
		}
		found := cs.where(func(c *column) bool { return strconv.Itoa(c.index+1) == wanted })
		if found == nil {
			found = cs.where(func(c *column) bool { return c.heading != "" && key(c.heading) == key(wanted) })
		}
		switch {
		case len(found) == 1:
			found[0].meaning, found[0].mapped = meaning{field: f}, true
		case found != nil:
			return found.ambiguous(f)
		case key(wanted) != "none":
			return fmt.Errorf("--map: there is no column %q, only %s", wanted, wording.And(cs.labels()))
		}
	}
	return nil
}

// settleName finds the units' names, where no heading says outright.
func (a *army) settleName(cs columns, rows []row) error {
	if cs.of(nameField) != nil {
		return nil
	}
	for _, f := range []field{regimentField, pathField} {
		if found := cs.of(f); found != nil {
			found[0].field = nameField
			return nil
		}
	}
	found := cs.of("").where(func(c *column) bool { c.survey(rows); return c.texts > c.figures })
	if found == nil {
		found = cs.where(func(c *column) bool { return slices.Contains(commandFields, c.field) })
	}
	switch len(found) {
	case 0:
		return fmt.Errorf("no column gives the units' names; say which does with --map name=COLUMN")
	case 1:
		found[0].field = nameField
		a.warn("Column %s is taken as the units' names.", found[0].label)
		return nil
	}
	return found.ambiguous(nameField)
}

// settleSize leaves no unit with two columns for its size, and asks where that needs a choice.
func (a *army) settleSize(cs columns, rows []row) error {
	sized := cs.where((*column).measures)
	if sized == nil {
		found := cs.of("").where(func(c *column) bool { c.survey(rows); return c.figures > c.texts })
		switch {
		case len(found) == 1 && found[0].heading == "":
			found[0].field, sized = strengthField, found
			a.warn("Column %s is taken as the units' sizes.", found[0].label)
		case found != nil && cs.of(gunsField) == nil:
			return found.ambiguous(strengthField)
		}
	}
	for _, c := range sized {
		if c.sizes == nil {
			c.survey(rows)
		}
	}
	for _, c := range sized.where(func(c *column) bool { return c.mapped }) {
		for _, other := range sized {
			if !other.mapped && other.overlaps(c) {
				other.field = ""
			}
		}
	}
	sized = cs.where((*column).measures)
	for _, c := range sized {
		rivals := sized.where(func(other *column) bool {
			arms := c.field == bayonetsField && other.field == sabresField || c.field == sabresField && other.field == bayonetsField
			return other == c || !arms && c.countsMen() == other.countsMen() && c.overlaps(other)
		})
		switch {
		case len(rivals) > 1:
			return rivals.ambiguous(strengthField)
		case c.field != strengthField || c.figures == 0:
		case c.countsMen():
			a.warn("Column %s is taken as men, since most of its figures are %d or more.", c.label, leastMen)
		case slices.ContainsFunc(c.sizes, func(s size) bool { return s.bare > 0 }):
			a.warn("Column %s is taken as strength points under %s. If it counts men, use --map \"men=%[1]s\".", c.label, a.rules.Name)
		}
	}
	return nil
}
