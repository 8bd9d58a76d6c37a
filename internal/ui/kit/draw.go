package kit

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"s7tui/internal/text"
)

// Size is a width and height in cells.
type Size struct{ W, H int }

// Inner is the room inside a box.
func (s Size) Inner() Size { return Size{max(s.W-4, 0), max(s.H-2, 0)} }

// Width is how many cells a drawn line takes.
func Width(s string) int { return ansi.StringWidth(s) }

// Spaces is n blank cells, or none if n is negative.
func Spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Fit cuts or pads a drawn line to exactly w cells.
func Fit(s string, w int) string {
	if w <= 0 {
		return ""
	}
	have := Width(s)
	if have > w {
		s = ansi.Truncate(s, w, "…")
		have = Width(s)
	}
	return s + Spaces(w-have)
}

// Spread puts left and right at the two ends of w cells. The left gives way.
func Spread(left, right string, w int) string {
	if right == "" || Width(right) >= w {
		return Fit(left, w)
	}
	return Fit(left, w-Width(right)-1) + " " + right
}

// Fill cuts or pads lines to exactly a size.
func Fill(lines []string, s Size) []string {
	out := make([]string, max(s.H, 0))
	copy(out, lines)
	for i, line := range out {
		out[i] = Fit(line, s.W)
	}
	return out
}

// Wrap draws text in lines of at most w cells.
func Wrap(s string, w int, in Style) []string {
	lines := text.Wrap(text.CleanLines(s), max(w, 2))
	for i, line := range lines {
		lines[i] = in(line)
	}
	return lines
}

// Run is some text in one style.
type Run struct {
	Text string
	In   Style
}

// WrapRuns is Wrap for text in several styles, with a space between them. It gives at least one line.
func WrapRuns(runs []Run, w int) []string {
	lines := []string{""}
	for _, run := range runs {
		rest, last := run.Text, len(lines)-1
		if lines[last] != "" {
			// As many words as fit go on the end of the line.
			words, n := strings.Fields(rest), 0
			for room := w - Width(lines[last]); n < len(words) && Width(words[n]) < room; n++ {
				room -= Width(words[n]) + 1
			}
			if n > 0 {
				lines[last] += " " + run.In(strings.Join(words[:n], " "))
			}
			if rest = strings.Join(words[n:], " "); rest == "" {
				continue
			}
			last++
		}
		lines = append(lines[:last], Wrap(rest, w, run.In)...)
	}
	return lines
}

// Hang wraps text beside a drawn lead, indenting the later lines to match.
func Hang(lead, s string, w int, in Style) []string {
	return WithLead(lead, Wrap(s, w-Width(lead), in))
}

// WithLead puts a drawn lead before the first line and indents the rest to match.
func WithLead(lead string, lines []string) []string {
	for i := range lines {
		lines[i], lead = lead+lines[i], Spaces(Width(lead))
	}
	return lines
}

// Flow sets drawn pieces side by side, starting a new line when one does not fit.
func Flow(pieces []string, between string, w int) (lines []string) {
	for _, piece := range pieces {
		if last := len(lines) - 1; last >= 0 && Width(lines[last]+between+piece) <= w {
			lines[last] += between + piece
		} else {
			lines = append(lines, piece)
		}
	}
	return lines
}

// Bar draws a share of w cells to the eighth of a cell. Anything above nothing shows.
func (t *Theme) Bar(share float64, w int, in Style) string {
	eighths := int(min(max(share, 0), 1) * float64(8*w))
	if share > 0 && w > 0 {
		eighths = max(eighths, 1)
	}
	solid := strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
	return in(solid) + t.Faint(strings.Repeat("░", w-(eighths+7)/8))
}

// ListRow draws one line of a list. The chosen one is marked as well as reversed, for terminals that show no styles.
func (t *Theme) ListRow(line string, w int, chosen bool) string {
	if chosen {
		return t.Reversed(Fit("▸ "+ansi.Strip(line), w))
	}
	return Fit("  "+line, w)
}

// Joined puts a separator between the parts that are not empty.
func Joined(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(p string) bool { return p == "" }), between)
}

// Prose wraps text that was written with line breaks of its own. A break is kept before a blank line or a list item.
func Prose(s string, w int, in Style) (lines []string) {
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
			lines = append(lines, Hang("• ", item, w, in)...)
		} else {
			lines = append(lines, Wrap(p, w, in)...)
		}
	}
	return lines
}

// OnlyIf is some words if a condition holds, and otherwise "".
func OnlyIf(holds bool, words string) string {
	if holds {
		return words
	}
	return ""
}

// LabelWidth is the column in which a card's values begin.
const LabelWidth = 10

// Spaced puts a blank line between sections.
func Spaced(sections [][]string) (lines []string) {
	for _, section := range sections {
		if len(lines) > 0 && len(section) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, section...)
	}
	return lines
}

// Label draws a label, padded to the column in which values begin.
func (t *Theme) Label(label string) string {
	return t.Faint(label) + Spaces(max(LabelWidth-Width(label), 1))
}

// Field is a labelled line, or nothing if it has no value.
func (t *Theme) Field(label, value string, w int, in Style) []string {
	if value == "" {
		return nil
	}
	return Hang(t.Label(label), value, w, in)
}
