package ui

import (
	"fmt"
	"io"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"s7tui/internal/report"
)

var reportKeys = map[string]report.Format{"h": report.HTML, "m": report.Markdown, "c": report.CSV}

// reportReader shows the after-action report, and has a key to write each format.
type reportReader struct {
	*reader
	write func(report.Format)
}

func (r reportReader) Key(k tea.KeyMsg) event {
	if format, ok := reportKeys[k.String()]; ok {
		r.write(format)
		return nil
	}
	return r.reader.Key(k)
}

func (r reportReader) Hints() []hint {
	return append([]hint{{"h", "write HTML"}, {"m", "Markdown"}, {"c", "CSV"}}, r.reader.Hints()...)
}

func (b *battle) showReport() {
	after, err := report.NewAfterAction(b.game, b.seat)
	if err != nil {
		b.refuse(err)
		return
	}
	r, written := &reader{theme: b.theme, title: "After-action report · " + seatName(b.seat)}, false
	write := func(format report.Format) {
		b.saveBeside("report."+string(format), "Saved: ", func(w io.Writer) error { return after.Write(w, format) })
		r.top, r.lines.made, written = 0, false, true
	}
	r.text = func(w int) []string {
		if written {
			return spaced([][]string{b.log.Latest(w), b.reportLines(after, w)})
		}
		return b.reportLines(after, w)
	}
	b.dialog = reportReader{r, write}
}

func (t *theme) reportLines(a *report.AfterAction, w int) []string {
	lines := slices.Concat(wrap(a.Verdict, w, t.strong), wrap(joined(" ", a.Reasons...), w, t.plain), []string{""}, t.chart(a, w))
	for _, turn := range a.Turns() {
		lines = slices.Concat(lines, []string{"", t.strong(fmt.Sprint("Turn ", turn.N))}, wrap(strings.Join(turn.Paragraphs, "\n"), w, t.plain))
	}
	for i, army := range a.Armies {
		lines = slices.Concat(lines, []string{""}, hang(t.sides[i%2](string(army.Side))+": ", army.Summary(), w, t.plain))
		lines = append(lines, t.returns(army.Tables()[0], w)...)
	}
	for i, army := range a.Armies {
		lines = slices.Concat(lines, []string{"", t.sides[i%2](string(army.Side))}, t.returns(army.Tables()[1], w))
	}
	return lines
}

func (t *theme) chart(a *report.AfterAction, w int) []string {
	const turns, figures = len("Start "), len(" 100% wavering ")
	each := (w - turns) / max(len(a.Armies), 1)
	lines := []string{t.strong(fit("Turn", turns))}
	for _, army := range a.Armies {
		lines[0] += fit(t.strong(string(army.Side)+": still fighting, morale"), each)
	}
	for _, c := range a.Chapters {
		line := fit(report.TurnName(c.Turn), turns)
		for i, army := range c.Armies {
			cell := t.spirit(army.Spirit)(string(army.Spirit))
			if p := army.Percent; p != nil {
				cell = fmt.Sprintf("%s %3d%% %s", t.bar(float64(*p)/100, max(each-figures, 0), t.sides[i%2]), *p, cell)
			}
			line += fit(cell, each)
		}
		lines = append(lines, line)
	}
	return lines
}

// returns sets a table of losses. A long name takes more lines, since the figures must keep their columns.
func (t *theme) returns(table report.Table, w int) (lines []string) {
	const state = 14
	head := make([]string, len(table.Head))
	for i, c := range table.Head {
		head[i] = c.Title
	}
	for i, row := range slices.Concat([][]string{head}, table.Rows) {
		in, last, rest := t.plain, len(row)-1, ""
		if i == 0 {
			in = t.faint
		} else if table.Totalled && i == len(table.Rows) {
			in = t.strong
		}
		for j := 1; j < last; j++ {
			rest += fmt.Sprintf(" %*s", max(len(head[j]), 6), row[j])
		}
		rest = in(rest) + "  " + fit(in(row[last]), state)
		room := min(w-width(rest), w/2)
		name := wrap(row[0], room-1, in)
		lines = append(append(lines, fit(name[0], room)+rest), led(spaces(2), name[1:])...)
	}
	return lines
}

func (r reportReader) Explain() explanation {
	return explanation{title: "The report", words: "The battle so far, as this seat knows it. It can be written to a file to share."}
}
