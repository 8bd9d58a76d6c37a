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

// reportDialog shows the after-action report. It stays open while a file is written, and then begins with what
// outcome draws.
func reportDialog(s *session, save func(printout), outcome func(w int) []string) (dialog, error) {
	after, err := report.NewAfterAction(s.game, s.seat)
	if err != nil {
		return nil, err
	}
	written := false
	r := newReader(s.theme, "After-action report · "+seatName(s.seat), func(w int) []string {
		if written {
			return spaced([][]string{outcome(w), reportLines(s, after, w)})
		}
		return reportLines(s, after, w)
	})
	return reportReader{r, func(format report.Format) {
		save(printout{ending: "report." + string(format), done: "Saved: ", write: func(w io.Writer) error { return after.Write(w, format) }})
		written = true
		r.reload()
	}}, nil
}

func reportLines(s *session, a *report.AfterAction, w int) []string {
	lines := slices.Concat(wrap(a.Verdict, w, s.strong), wrap(joined(" ", a.Reasons...), w, s.plain), []string{""}, chart(s, a, w))
	for _, turn := range a.Turns() {
		lines = slices.Concat(lines, []string{"", s.strong(fmt.Sprint("Turn ", turn.N))}, wrap(strings.Join(turn.Paragraphs, "\n"), w, s.plain))
	}
	for i, army := range a.Armies {
		lines = slices.Concat(lines, []string{""}, hang(s.sides[i%2](string(army.Side))+": ", army.Summary(), w, s.plain))
		lines = append(lines, lossTable(s, army.Tables()[0], w)...)
	}
	for i, army := range a.Armies {
		lines = slices.Concat(lines, []string{"", s.sides[i%2](string(army.Side))}, lossTable(s, army.Tables()[1], w))
	}
	return lines
}

func chart(s *session, a *report.AfterAction, w int) []string {
	const turns, figures = len("Start "), len(" 100% wavering ")
	each := (w - turns) / max(len(a.Armies), 1)
	lines := []string{s.strong(fit("Turn", turns))}
	for _, army := range a.Armies {
		lines[0] += fit(s.strong(string(army.Side)+": still fighting, morale"), each)
	}
	for _, c := range a.Chapters {
		line := fit(report.TurnName(c.Turn), turns)
		for i, army := range c.Armies {
			cell := s.spirit(army.Spirit)(string(army.Spirit))
			if p := army.Percent; p != nil {
				cell = fmt.Sprintf("%s %3d%% %s", s.bar(float64(*p)/100, max(each-figures, 0), s.sides[i%2]), *p, cell)
			}
			line += fit(cell, each)
		}
		lines = append(lines, line)
	}
	return lines
}

// lossTable sets a table of losses. A long name takes more lines, since the figures must keep their columns.
func lossTable(s *session, table report.Table, w int) (lines []string) {
	const state = 14
	head := make([]string, len(table.Head))
	for i, c := range table.Head {
		head[i] = c.Title
	}
	for i, row := range slices.Concat([][]string{head}, table.Rows) {
		in, last, rest := s.plain, len(row)-1, ""
		if i == 0 {
			in = s.faint
		} else if table.Totalled && i == len(table.Rows) {
			in = s.strong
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
