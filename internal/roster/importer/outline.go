package importer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"s7tui/internal/text"
)

const (
	maxLine         = 1000 // bytes, past which a line is no unit or heading
	maxHeadingWords = 9
	tabStop         = 8
	gap             = "\x00" // stands between the parts of a line
)

var (
	bullet    = pattern(`^(?:[-*•·–—+>o]|\d{1,2}\))\s+`)
	gaps      = pattern(`\s*(?:\.\s?){3,}\s*|\s*…+\s*|\s{2,}|\t|\s[-–—=|]+\s|[:;]\s|\s*—\s*`)
	trailing  = []func() *regexp.Regexp{endsIn(grouped + `|\d+`), endsIn(`\d+`)} // the second reads "Nr 8 600"
	described = pattern(`(?i)^` + roughly + `(` + grouped + `|\d+),? (\D+)$`)
	numbered  = pattern(`(?i)(?:\b(?:no|nr|ir)\.?|#|n°)$`)
	dated     = pattern(`(?i)\b(?:179\d|180\d|181[0-5])\)?$|order of battle`)
	leader    = pattern(`^(.+?)(?:, | [-–—]+ |: | under | \()(.+?)\)?$`)
)

func endsIn(figure string) func() *regexp.Regexp {
	return pattern(`(?i)^(.*?\S)(?:,? |,? ?\()` + roughly + `(` + figure + `)\)?\.?$`)
}

// opened is a heading whose units are still being listed.
type opened struct {
	name         string
	indent, rank int
	flat         bool // its units are not indented
}

type headings []opened

// leave closes the headings that a line is not under. Rank is 0 for a unit.
func (hs headings) leave(indent, rank int, heading bool) headings {
	for n := len(hs); n > 0; n-- {
		top := hs[n-1]
		if top.indent < indent || top.indent == indent && top.flat && (!heading || top.rank != 0 && (rank > top.rank || rank == 0 && top.rank < len(ranks))) {
			return hs[:n]
		}
	}
	return nil
}

func (hs headings) enter(h opened) headings { return append(hs.leave(h.indent, h.rank, true), h) }

func (hs headings) path() (names []string) {
	for _, h := range hs {
		names = append(names, h.name)
	}
	return names
}

// cutGeneral reads "1st Brigade, Hill:" and its like.
func cutGeneral(heading string) (command, general string) {
	heading = cmp.Or(strings.TrimRight(heading, ":-–— "), heading)
	m := leader().FindStringSubmatch(heading)
	if m == nil || !strings.ContainsFunc(m[2], unicode.IsUpper) {
		return heading, ""
	}
	if rankOf(m[1]) == 0 && rankOf(m[2]) > 0 {
		return m[2], m[1]
	}
	return m[1], m[2]
}

func indentOf(line string) (n int) {
	for _, r := range line {
		switch {
		case r == '\t':
			n += tabStop - n%tabStop
		case unicode.IsSpace(r):
			n++
		default:
			return n
		}
	}
	return n
}

// item is a line of a list, cut into its parts.
type item struct {
	size
	name    string
	rest    string // words after the name and size
	figures []int  // that do not say what they count
	runOn   bool   // only a space sets the figure off from the name
}

func readItem(line string) (it item) {
	line = gaps().ReplaceAllString(strings.NewReplacer("\u00a0", " ", "\u202f", " ").Replace(line), gap)
	const mark = "\x01"
	it.size, line = cutMeasures(line, gap+mark+gap)
	parts, sized := strings.Split(line, gap), false
	for _, part := range parts {
		part = strings.Trim(part, " ,;")
		if m := described().FindStringSubmatch(part); m != nil && it.name != "" && !sized && number(m[1]) >= leastMen {
			part, it.rest = m[1], m[2]
		}
		switch m := figure().FindStringSubmatch(strings.Trim(part, "()")); {
		case part == "":
		case part == mark:
			sized = true
		case m != nil && (it.name != "" || len(parts) == 1):
			it.figures, sized = append(it.figures, number(m[1])), true
		case sized:
			it.rest += " " + part
		default:
			it.name += " " + part
		}
	}
	it.name = tidy(strings.TrimRight(it.name, " ,(:"))
	for i := 0; i < len(trailing) && !sized && !it.runOn; i++ {
		if m := trailing[i]().FindStringSubmatch(it.name); m != nil && !numbered().MatchString(m[1]) {
			it.name, it.figures, it.runOn = strings.TrimRight(m[1], " ,"), []int{number(m[2])}, true
		}
	}
	return it
}

// outline reads an indented list.
type outline struct {
	*army
	open  headings
	above string // the last unit's name
}

func (a *army) readOutline(rows []row) error {
	o := &outline{army: a}
	for i, r := range rows {
		step := -1
		if i+1 < len(rows) {
			step = indentOf(rows[i+1].text) - indentOf(r.text)
		}
		if err := o.read(r, step); err != nil {
			return err
		}
	}
	return nil
}

// read takes one line. Step is how much further the next is indented.
func (o *outline) read(r row, step int) error {
	if len(r.text) > maxLine && len(strings.TrimSpace(r.text)) > maxLine {
		return limit(r, nil, r.text)
	}
	line := strings.TrimSpace(dropFootnotes(bullet().ReplaceAllString(strings.TrimSpace(r.text), "")))
	if line == "" || strings.ContainsAny(line[:1], "!#;%") || strings.HasPrefix(line, "//") {
		o.skip(r, "a comment, or another program's directive")
		return nil
	}
	it, indent := readItem(line), indentOf(r.text)
	rank, sized := rankOf(it.name), it.given() || it.figures != nil
	first := len(o.Units)+len(o.headings) == 0
	switch {
	case key(line) == "":
		o.skip(r, "a ruled line")
	case isTotal(it.name) || key(it.name) == "" && !isDitto(it.name):
		o.subtotal(r, cmp.Or(append([]int{it.men}, it.figures...)...))
	case first && dated().MatchString(line) && (!sized || it.runOn):
		o.skip(r, "a title")
	case (!sized || it.runOn) && isSentence(it.name):
		o.skip(r, "a sentence, not a unit or a heading")
	case sized && (rank == 0 || step <= 1), !sized && (step < 0 || step == 0 && !namesArm(line)) && isBattery(line) && !strings.HasSuffix(line, ":"):
		o.open = o.open.leave(indent, 0, false)
		return o.unit(r, it, line)
	case step > 0 || step == 0 && (rank > 0 || namesArm(line) || strings.HasSuffix(line, ":")):
		if sized && (!it.runOn || it.figures[0] >= leastMen) {
			line = it.name
		}
		name, general := cutGeneral(tidy(line))
		o.open = o.open.enter(opened{level(name), indent, rankOf(name), step == 0})
		return o.head(heading{row: r, path: o.open.path(), general: general})
	default:
		o.skip(r, "no men, strength or guns, and no units under it")
	}
	return nil
}

// isSentence allows a command's heading more words, for its general's titles.
func isSentence(line string) bool {
	if len(text.Words(line)) <= maxHeadingWords {
		return false
	}
	command, _ := cutGeneral(line)
	return rankOf(command) == 0 || len(text.Words(command)) > maxHeadingWords
}

func (o *outline) unit(r row, it item, line string) error {
	if !it.given() && it.figures == nil {
		name, rest := cutGeneral(tidy(line))
		it.name, it.rest = name, rest
	}
	if i := strings.LastIndex(it.name, ", "); i > 0 && it.name[i+2:] == string(gradeWords[it.name[i+2:]]) {
		it.name, it.rest = it.name[:i], it.rest+it.name[i:]
	}
	o.above = undit(it.name, o.above)
	e := &entry{row: r, size: it.size, name: o.above, path: o.open.path(), values: map[field]string{}, prose: true}
	figure, err := o.pick(it.figures)
	if err != nil {
		return fmt.Errorf("line %d has several figures: %w", r.line, err)
	}
	if e.men == 0 {
		e.men = figure
	}
	if it.runOn && figure < leastMen {
		e.guessed("%d is read as its men, not as part of its name", figure)
	}
	if !e.given() && !isBattery(line) {
		o.skip(r, "no men, strength or guns")
		return nil
	}
	var kind []string
	for _, word := range text.Words(it.rest) {
		if _, grade := gradeWords[word]; grade {
			e.values[gradeField] = word
		} else {
			kind = append(kind, word)
		}
	}
	e.values[typeField] = strings.Join(kind, " ")
	return o.add(e)
}

// pick chooses among a line's figures. A second that is a subtotal of the first and those above needs no choice.
func (o *outline) pick(figures []int) (int, error) {
	if len(figures) < 2 || len(figures) == 2 && figures[1] > figures[0] && o.sums[o.men+figures[0]-figures[1]] {
		return cmp.Or(figures...), nil
	}
	places := make([]string, len(figures))
	for i := range places {
		places[i] = strconv.Itoa(i + 1)
	}
	if i := slices.Index(places, cmp.Or(o.options.Map[string(menField)], o.options.Map[string(strengthField)])); i >= 0 {
		return figures[i], nil
	}
	return 0, &Ambiguous{string(menField), places}
}
