package ui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"s7tui/internal/text"
)

// size is a width and height in cells.
type size struct{ w, h int }

// inner is the room inside a box.
func (s size) inner() size { return size{max(s.w-4, 0), max(s.h-2, 0)} }

func width(s string) int { return ansi.StringWidth(s) }

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// fit cuts or pads a drawn line to exactly w cells.
func fit(s string, w int) string {
	if w <= 0 {
		return ""
	}
	have := width(s)
	if have > w {
		s = ansi.Truncate(s, w, "…")
		have = width(s)
	}
	return s + spaces(w-have)
}

// spread puts left and right at the two ends of w cells. The left gives way.
func spread(left, right string, w int) string {
	if right == "" || width(right) >= w {
		return fit(left, w)
	}
	return fit(left, w-width(right)-1) + " " + right
}

// fill cuts or pads lines to exactly a size.
func fill(lines []string, s size) []string {
	out := make([]string, max(s.h, 0))
	copy(out, lines)
	for i, line := range out {
		out[i] = fit(line, s.w)
	}
	return out
}

// wrap draws text in lines of at most w cells.
func wrap(s string, w int, in ink) []string {
	lines := text.Wrap(text.CleanLines(s), max(w, 2))
	for i, line := range lines {
		lines[i] = in(line)
	}
	return lines
}

// hang wraps text beside a drawn lead, indenting the later lines to match.
func hang(lead, s string, w int, in ink) []string {
	return led(lead, wrap(s, w-width(lead), in))
}

// led puts a drawn lead before the first line and indents the rest to match.
func led(lead string, lines []string) []string {
	for i := range lines {
		lines[i], lead = lead+lines[i], spaces(width(lead))
	}
	return lines
}

// flow sets drawn pieces side by side, starting a new line when one does not fit.
func flow(pieces []string, between string, w int) (lines []string) {
	for _, piece := range pieces {
		if last := len(lines) - 1; last >= 0 && width(lines[last]+between+piece) <= w {
			lines[last] += between + piece
		} else {
			lines = append(lines, piece)
		}
	}
	return lines
}

// bar draws a share of w cells to the eighth of a cell. Anything above nothing shows.
func (t *theme) bar(share float64, w int, in ink) string {
	eighths := int(min(max(share, 0), 1) * float64(8*w))
	if share > 0 && w > 0 {
		eighths = max(eighths, 1)
	}
	solid := strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
	return in(solid) + t.faint(strings.Repeat("░", w-(eighths+7)/8))
}

// row draws one line of a list. The chosen one is marked as well as reversed, for terminals that show no styles.
func (t *theme) row(line string, w int, chosen bool) string {
	if chosen {
		return t.selected(fit("▸ "+ansi.Strip(line), w))
	}
	return fit("  "+line, w)
}

// joined puts a separator between the parts that are not empty.
func joined(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(p string) bool { return p == "" }), between)
}

// prose wraps text that was written with line breaks of its own. A break is kept before a blank line or a list item.
func prose(s string, w int, in ink) (lines []string) {
	var paragraphs []string
	for line := range strings.Lines(strings.TrimSpace(s)) {
		line = strings.TrimSpace(line)
		if last := len(paragraphs) - 1; last >= 0 && line != "" && paragraphs[last] != "" && !strings.HasPrefix(line, "- ") {
			paragraphs[last] += " " + line
		} else {
			paragraphs = append(paragraphs, line)
		}
	}
	for _, p := range paragraphs {
		if item, ok := strings.CutPrefix(p, "- "); ok {
			lines = append(lines, hang("• ", item, w, in)...)
		} else {
			lines = append(lines, wrap(p, w, in)...)
		}
	}
	return lines
}

// onlyIf is some words if a condition holds, and otherwise "".
func onlyIf(holds bool, words string) string {
	if holds {
		return words
	}
	return ""
}

// labelWidth is the column in which a card's values begin.
const labelWidth = 10

// spaced puts a blank line between sections.
func spaced(sections [][]string) (lines []string) {
	for _, section := range sections {
		if len(lines) > 0 && len(section) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, section...)
	}
	return lines
}

func (t *theme) label(label string) string {
	return t.faint(label) + spaces(max(labelWidth-width(label), 1))
}

// field is a labelled line, or nothing if it has no value.
func (t *theme) field(label, value string, w int, in ink) []string {
	if value == "" {
		return nil
	}
	return hang(t.label(label), value, w, in)
}
