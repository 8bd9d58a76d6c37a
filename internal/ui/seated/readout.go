package seated

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"s7tui/internal/engine/forces"
	"s7tui/internal/engine/speech"
	"s7tui/internal/readout"
	"s7tui/internal/text"
	"s7tui/internal/ui/kit"
)

// DrawReadout draws a result in at most room.H lines: first what decides the battle, then a line to a unit. When
// they do not all fit, routine rows become a table or a list of numbers, and the last line counts what is left out.
func (s *Session) DrawReadout(rows []readout.Row, room kit.Size, faint bool) []string {
	r := reader{s, room.W, faint, 0, 0}
	var weighty, routine []readout.Row
	var closing []string
	for _, row := range rows {
		switch {
		case row.Weight > speech.Routine:
			weighty = append(weighty, row)
		case row.Unit != 0:
			routine = append(routine, row)
		default:
			closing = append(closing, row.Said[0].Text)
		}
	}
	const few, mostBars = 3, 4
	untabled := slices.DeleteFunc(slices.Clone(routine), func(row readout.Row) bool { return row.Share != nil })
	switch {
	case len(routine) <= few || room.H == kit.AllRows || len(untabled) == len(routine) && weighty == nil:
		weighty, routine = append(weighty, routine...), nil
	case len(untabled) < few:
		weighty, routine = append(weighty, untabled...), slices.DeleteFunc(routine, func(row readout.Row) bool { return row.Share == nil })
	}
	var end []string
	if closing != nil {
		end = kit.Wrap(strings.Join(closing, " "), room.W, r.in(s.Plain))
	}
	// The foot is kept for the routine rows and for where the game now stands.
	kept := min(len(end), 1) + min(len(routine), 1)
	if room.H <= few {
		kept = 0
	}
	// What decides the battle is never left out.
	if decisive := slices.IndexFunc(slices.Concat(weighty, []readout.Row{{}}), func(row readout.Row) bool { return row.Weight < speech.Decisive }); decisive > 0 && !faint {
		bars, _ := r.rows(weighty[:min(decisive, mostBars)], kit.AllRows)
		room.H = max(room.H, len(bars)+kept+1)
	}
	lines, left := r.rows(weighty, room.H-kept)
	if left == 0 && routine != nil {
		var table []string
		table, left = r.routine(routine, room.H-len(lines)-min(len(end), 1))
		lines = append(lines, table...)
	} else {
		left += len(routine)
	}
	if left > 0 && len(lines) < room.H {
		lines = append(lines, s.Faint(fmt.Sprintf("… %d more: w shows them all", left)))
	}
	lines = append(lines, end...)
	return lines[:min(len(lines), room.H)]
}

// reader draws the rows of one result.
type reader struct {
	*Session
	w            int
	faint        bool // it is an earlier entry
	names, loses int  // the widths of those columns
}

func (r reader) in(style kit.Style) kit.Style {
	if r.faint {
		return r.Faint
	}
	return style
}

// rows draws as many as fit, leaving a line to say so if that is not all, and counts the rest.
func (r reader) rows(rows []readout.Row, h int) (lines []string, left int) {
	for _, row := range rows[:max(min(len(rows), h), 0)] {
		if row.Unit != 0 {
			r.names, r.loses = max(r.names, kit.Width(r.UnitName(row.Unit))+2), max(r.loses, kit.Width(r.loss(row)))
		}
	}
	if len(rows) > 1 {
		r.names = min(r.names, max(r.w*3/10, 8))
	}
	for i, row := range rows {
		drawn, spare := r.row(row, len(rows) == 1), h-len(lines)-min(len(rows)-i-1, 1)
		if len(drawn) > spare && i > 0 {
			return lines, len(rows) - i
		}
		if len(drawn) > max(spare, 1) {
			drawn, left = drawn[:max(spare-1, 1)], 1
		}
		lines = append(lines, drawn...)
	}
	return lines, left
}

func (r reader) loss(row readout.Row) string {
	switch {
	case row.Loss > 0:
		return r.in(r.Bad)("-"+r.View.Rules.Points(row.Loss)) + "  "
	case row.Loss < 0:
		return r.in(r.Good)("+"+r.View.Rules.Points(-row.Loss)) + "  "
	}
	return ""
}

func (r reader) unit(id forces.UnitID, w int) string {
	u, _ := r.View.Unit(id)
	return kit.Fit(r.in(r.SideStyle(u.Side))(strconv.Itoa(int(id)))+" "+r.in(r.Strong)(u.Name), w)
}

func (r reader) row(row readout.Row, alone bool) []string {
	lead := ""
	switch {
	case row.Unit == 0 && row.Weight == speech.Decisive && !r.faint:
		return kit.Wrap(row.Said[0].Text, r.w-2, func(words string) string { return r.Alarm(kit.Fit(" "+words, r.w)) })
	case row.Unit != 0 && alone && r.names <= r.w/2:
		lead = r.unit(row.Unit, r.names-1) + kit.OnlyIf(row.Loss != 0, " ") + r.loss(row)
	case row.Unit != 0:
		lead = r.unit(row.Unit, min(r.names, r.w/2)-2) + "  " + kit.Fit(r.loss(row), r.loses)
	}
	var sentences []kit.Run
	for _, said := range row.Said {
		sentence := r.WithoutSubject(said.Text, row.Unit)
		if row.Loss > 0 && sentence == "loses "+r.View.Rules.Points(row.Loss)+"." {
			continue // its column says so
		}
		if len(sentences) > 0 {
			sentence = text.Capital(sentence)
		}
		in := r.in([]kit.Style{r.Plain, r.Strong, r.Bad, r.Bad}[min(max(said.Weight, speech.Routine), speech.Decisive)])
		sentences = append(sentences, kit.Run{Text: sentence, In: in})
	}
	return kit.WithLead(lead, kit.WrapRuns(sentences, r.w-kit.Width(lead)))
}

// WithoutSubject drops a unit's name or number from the start of a sentence. If it shares that with another, its number stays.
func (s *Session) WithoutSubject(sentence string, id forces.UnitID) string {
	if id == 0 {
		return sentence
	}
	name := s.UnitName(id)
	if rest, named := strings.CutPrefix(sentence, name); named && (strings.HasPrefix(rest, " and ") || strings.HasPrefix(rest, ",")) {
		return fmt.Sprint(id) + rest
	}
	for _, subject := range []string{name + " ", name + ": ", fmt.Sprint(id, " "), fmt.Sprint(id, ": ")} {
		if rest, named := strings.CutPrefix(sentence, subject); named {
			return rest
		}
	}
	return sentence
}

// routine sets the rows out in as many columns as there is room for, each with its distance or outcome. Those with
// neither are only numbered.
func (r reader) routine(rows []readout.Row, h int) (lines []string, left int) {
	var cells []readout.Row
	var others []string
	value := func(row readout.Row) string {
		if row.Share.Distance > 0 {
			return r.View.Rules.Length(row.Share.Distance)
		}
		return string(row.Share.Outcome)
	}
	values, numbers, names := 0, 0, 0
	for _, row := range rows {
		if number := strconv.Itoa(int(row.Unit)); row.Share == nil {
			others = append(others, number)
		} else {
			cells, values, numbers = append(cells, row), max(values, kit.Width(value(row))), max(numbers, len(number))
			names = max(names, kit.Width(r.UnitName(row.Unit)))
		}
	}
	h -= min(len(others), 1)
	const gap, usualName, leastName = 3, 20, 8
	across := max((len(cells)+h-1)/max(h, 1), (r.w+gap)/(usualName+1+values+gap), 1)
	label := min((r.w+gap)/across-values-1-gap, names)
	if label < min(numbers+leastName, names) {
		label = numbers
		across = max((r.w+gap)/(numbers+1+values+gap), 1)
	}
	if most := max(h-1, 0) * across; len(cells) > h*across {
		cells, left = cells[:most], len(cells)-most+len(others)
	}
	for line := range slices.Chunk(cells, across) {
		var drawn []string
		for _, row := range line {
			name := r.unit(row.Unit, label)
			if label == numbers {
				u, _ := r.View.Unit(row.Unit)
				name = kit.Fit(r.in(r.SideStyle(u.Side))(strconv.Itoa(int(row.Unit))), label)
			}
			drawn = append(drawn, name+" "+kit.Spaces(values-kit.Width(value(row)))+r.in(r.Strong)(value(row)))
		}
		lines = append(lines, strings.Join(drawn, kit.Spaces(gap)))
	}
	if others != nil && left == 0 {
		lines = append(lines, kit.Spread(r.Faint("Routine: "+strings.Join(others[:min(len(others), r.w)], " ")), r.Faint("w shows them"), r.w))
	}
	return lines, left
}
