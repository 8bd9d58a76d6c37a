package rules

import (
	"strings"

	"s7tui/internal/text"

	"github.com/rivo/uniseg"
)

const (
	pageWidth = 80
	margin    = 2  // before a grid, and between its columns
	narrowest = 10 // that a column is squeezed to
)

// page is plain text being set within pageWidth columns.
type page struct{ strings.Builder }

func (p *page) line(s string) { p.WriteString(strings.TrimRight(s, " ") + "\n") }

// paragraph sets text after a blank line.
func (p *page) paragraph(s string) {
	if s == "" {
		return
	}
	if p.Len() > 0 {
		p.line("")
	}
	for _, line := range text.Wrap(s, pageWidth) {
		p.line(line)
	}
}

// section sets a section's title, text and grids.
func (p *page) section(s Section) {
	p.paragraph(strings.ToUpper(string(s.Topic)) + named(" %s", s.Name) + named(" (%s)", s.Source) + named("\n%s", s.Text))
	for i, g := range s.Grids {
		if i > 0 {
			p.line("")
		}
		p.grid(g.Head, g.Rows)
	}
}

// grid sets rows in aligned columns, wrapping the widest until all fit.
func (p *page) grid(head []string, rows [][]string) {
	widths, total := make([]int, len(head)), 0
	for i := range head {
		widths[i] = uniseg.StringWidth(head[i])
		for _, row := range rows {
			widths[i] = max(widths[i], uniseg.StringWidth(row[i]))
		}
		total += margin + widths[i]
	}
	for ; total > pageWidth; total-- {
		widest := 0
		for i := range widths {
			if widths[i] > widths[widest] {
				widest = i
			}
		}
		if widths[widest] <= narrowest {
			break
		}
		widths[widest]--
	}
	p.row(head, widths)
	for _, row := range rows {
		p.row(row, widths)
	}
}

func (p *page) row(cells []string, widths []int) {
	var lines []string
	indent := 0
	for i, cell := range cells {
		indent += margin
		for j, part := range text.Wrap(cell, widths[i]) {
			if j == len(lines) {
				lines = append(lines, "")
			}
			lines[j] += strings.Repeat(" ", max(0, indent-uniseg.StringWidth(lines[j]))) + part
		}
		indent += widths[i]
	}
	for _, line := range lines {
		p.line(line)
	}
}
