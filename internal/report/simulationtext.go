package report

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/mattn/go-runewidth"

	"s7tui/internal/text"
)

// TextLine is a line of a simulation as a terminal shows it. Any part may be empty.
type TextLine struct{ Heading, Before, Chart, After string }

func (l TextLine) String() string { return l.Heading + l.Before + l.Chart + l.After }

// Text draws the charts within a width. They need no colour, and each character has a stand-in in ASCII.
func (s *Simulation) Text(width int) (lines []TextLine) {
	for _, line := range wrap(s.Title, width) {
		lines = append(lines, TextLine{Heading: line})
	}
	say := func(indent, note string) {
		for _, line := range wrap(note, width-len(indent)) {
			lines = append(lines, TextLine{Before: indent + line})
		}
	}
	say("", s.Setting)
	label := 0
	for _, p := range s.Panels {
		for _, row := range p.Rows {
			label = min(max(label, runewidth.StringWidth(text.Clean(row.Label))), width/4)
		}
	}
	for _, p := range s.Panels {
		lines = append(append(lines, TextLine{}), p.text(label, width)...)
		for _, note := range p.Notes {
			say(strings.Repeat("  ", min(len(p.Rows), 1)), note)
		}
	}
	return lines
}

func (p Panel) text(label, width int) (lines []TextLine) {
	if p.Rows == nil {
		return nil
	}
	widths := [2]int{max(len(p.Heads[0]), len("median")), max(len(p.Heads[1]), len("95% interval"))}
	for _, row := range p.Rows {
		for i, figure := range row.Figures {
			widths[i] = max(widths[i], runewidth.StringWidth(figure))
		}
	}
	figures := func(pair [2]string) string {
		return "  " + runewidth.FillLeft(pair[0], widths[0]) + "  " + runewidth.FillLeft(pair[1], widths[1])
	}
	before := func(name string) string {
		return "  " + runewidth.FillRight(runewidth.Truncate(text.Clean(name), label, "…"), label) + "  "
	}
	cells := max(width-label-widths[0]-widths[1]-8, 5)
	lines = []TextLine{{Heading: runewidth.FillRight(p.Title, label+4+cells), After: figures(p.Heads)}}
	for _, row := range p.Rows {
		lines = append(lines, TextLine{Before: before(row.Label), Chart: row.text(cells), After: figures(row.Figures)})
	}
	if p.To != "" {
		lines = append(lines, TextLine{Before: before("") + p.From + runewidth.FillLeft(p.To, cells-len(p.From))})
	}
	return lines
}

func (g Gauge) text(cells int) string {
	if g.Bar {
		full := int(math.Round(g.At * float64(cells)))
		return strings.Repeat("█", full) + strings.Repeat("░", cells-full)
	}
	row := []rune(strings.Repeat(" ", cells))
	draw := func(from, to float64, sign rune) {
		for i := int(math.Round(from * float64(cells-1))); i <= int(math.Round(to*float64(cells-1))); i++ {
			row[i] = sign
		}
	}
	if g.Most > 0 {
		draw(g.Least, g.Most, '─')
	}
	draw(g.Low, g.High, '━')
	draw(g.At, g.At, '█')
	if g.Cross != nil {
		draw(*g.Cross, *g.Cross, '×')
	}
	if g.Zero != nil {
		draw(*g.Zero, *g.Zero, '│')
	}
	return string(row)
}

func wrap(words string, width int) (lines []string) {
	for _, word := range strings.Fields(text.Clean(words)) {
		if last := len(lines) - 1; last >= 0 && runewidth.StringWidth(lines[last])+1+runewidth.StringWidth(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Progress is how far a simulation has got.
func Progress(done, games int, taken time.Duration) TextLine {
	line := TextLine{Chart: Gauge{Bar: true, At: float64(done) / float64(games)}.text(16), After: fmt.Sprintf(" %d of %d fought.", done, games)}
	if done > 0 {
		left := time.Duration(float64(taken) * float64(games-done) / float64(done))
		line.After += fmt.Sprintf(" About %s to go.", max(left.Round(time.Second), time.Second))
	}
	return line
}
