package report

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/mattn/go-runewidth"

	"s7tui/internal/text"
)

const (
	markdownSignature = "<!-- s7tui after-action report -->"
	barCells          = 20
)

var (
	markdownMarks = regexp.MustCompile("[\\\\`*_\\[\\]<>|#&~$@]")
	markdownLinks = strings.NewReplacer("://", `\://`, "www.", `www\.`)
	markdownList  = regexp.MustCompile(`^(\d+)([.)](?: |$))|^()([-+=])`)
)

// escapeMarkdown keeps text from being read as Markdown.
func escapeMarkdown(s string) string {
	s = markdownLinks.Replace(markdownMarks.ReplaceAllString(strings.TrimSpace(text.Clean(s)), `\$0`))
	return markdownList.ReplaceAllString(s, `$1$3\$2$4`)
}

func (a *AfterAction) writeMarkdown(w io.Writer) error {
	blocks := []string{markdownSignature}
	block := func(mark, words string) { blocks = append(blocks, mark+escapeMarkdown(words)) }
	block("# ", a.Title)
	block("", "After-action report: "+a.Setting+".")
	block("## ", a.Verdict)
	block("", strings.Join(a.Reasons, " "))
	block("## ", "Strength and morale")
	block("", a.ChartLegend())
	blocks = append(blocks, markdownTable(a.bars()))
	for _, army := range a.Armies {
		block("## ", string(army.Side)+" losses")
		block("", army.Summary())
		for _, t := range army.Tables() {
			blocks = append(blocks, markdownTable(t))
		}
	}
	for i, turn := range a.Turns() {
		if i == 0 {
			block("## ", "The battle")
		}
		block("### ", fmt.Sprint("Turn ", turn.N))
		for _, p := range turn.Paragraphs {
			block("", p)
		}
	}
	for i, note := range a.Notes {
		if i == 0 {
			block("## ", "Notes")
		}
		block("- ", fmt.Sprintf("Turn %d: %s", note.Turn, note.Text))
	}
	_, err := io.WriteString(w, strings.Join(blocks, "\n\n")+"\n")
	return err
}

func (a *AfterAction) bars() Table {
	t := Table{Head: []Column{{"Turn", true}}}
	for _, army := range a.Armies {
		t.Head = append(t.Head, Column{Title: string(army.Side)})
	}
	for _, c := range a.Chapters {
		row := []string{TurnName(c.Turn)}
		for _, army := range c.Armies {
			cell := string(army.Spirit)
			if p := army.Percent; p != nil {
				solid := min(max((*p*barCells+50)/100, 0), barCells)
				cell = fmt.Sprintf("%s%s %3d%% %s", strings.Repeat("█", solid), strings.Repeat("░", barCells-solid), *p, cell)
			}
			row = append(row, cell)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// markdownTable lines its columns up, so that it reads as well in a terminal.
func markdownTable(t Table) string {
	rows, widths := make([][]string, len(t.Rows)+1), make([]int, len(t.Head))
	for j, c := range t.Head {
		rows[0] = append(rows[0], escapeMarkdown(c.Title))
		for i, row := range t.Rows {
			rows[i+1] = append(rows[i+1], escapeMarkdown(row[j]))
		}
		for _, row := range rows {
			widths[j] = max(widths[j], 3, runewidth.StringWidth(row[j]))
		}
	}
	var lines []string
	rule := make([]string, len(t.Head))
	for i, row := range rows {
		for j, c := range t.Head {
			rule[j] = strings.Repeat("-", widths[j])
			if c.Figures {
				row[j], rule[j] = runewidth.FillLeft(row[j], widths[j]), rule[j][1:]+":"
			}
			row[j] = runewidth.FillRight(row[j], widths[j])
		}
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
		if i == 0 {
			lines = append(lines, "| "+strings.Join(rule, " | ")+" |")
		}
	}
	return strings.Join(lines, "\n")
}
