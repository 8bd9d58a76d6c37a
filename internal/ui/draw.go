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

// frame is what a box says on its border.
type frame struct {
	title, foot string
	focused     bool
}

// box draws lines in a border of exactly a size. The focused box has a heavy one, which needs no colour.
func (t *theme) box(f frame, lines []string, s size) []string {
	if s.w < 8 || s.h < 3 {
		return fill(lines, s)
	}
	parts, edge := strings.Split("╭ ╮ ╰ ╯ ─ │", " "), t.faint
	if f.focused {
		parts, edge = strings.Split("┏ ┓ ┗ ┛ ━ ┃", " "), t.accent
	}
	caption := func(words string, in ink) (drawn, rest string) {
		if words != "" {
			drawn = " " + in(ansi.Truncate(text.Clean(words), s.w-6, "…")) + " "
		}
		return drawn, strings.Repeat(parts[4], s.w-3-width(drawn))
	}
	title, rest := caption(f.title, t.strong)
	out := append(make([]string, 0, s.h), edge(parts[0]+parts[4])+title+edge(rest+parts[1]))
	side := edge(parts[5])
	for _, line := range fill(lines, s.inner()) {
		out = append(out, side+" "+line+" "+side)
	}
	foot, rest := caption(f.foot, t.plain)
	return append(out, edge(parts[2]+rest)+foot+edge(parts[4]+parts[3]))
}

// beside joins columns of equal height.
func beside(columns ...[]string) []string {
	out := slices.Clone(columns[0])
	for _, column := range columns[1:] {
		for i := range min(len(out), len(column)) {
			out[i] += column[i]
		}
	}
	return out
}

// overlay lays a block over the middle of lines that are w cells wide, and fades them.
func (t *theme) overlay(lines, block []string, w int) []string {
	if len(block) == 0 {
		return lines
	}
	lines = slices.Clone(lines)
	for i, line := range lines {
		lines[i] = t.faint(ansi.Strip(line))
	}
	x, y := centre(size{width(block[0]), len(block)}, size{w, len(lines)})
	return place(lines, block, y, x, w)
}

// centre is where a block begins in the middle of a room.
func centre(block, room size) (x, y int) {
	return max(room.w-block.w, 0) / 2, max(room.h-block.h, 0) / 2
}

// place lays a block that fits over lines that are w cells wide.
func place(lines, block []string, top, left, w int) []string {
	out := slices.Clone(lines)
	for i, line := range block {
		under, right := out[top+i], left+width(line)
		after := ansi.TruncateLeft(under, right, "")
		if width(after) > w-right { // the block's edge cuts a wide character in two
			after = " " + ansi.TruncateLeft(under, right+1, "")
		}
		out[top+i] = fit(ansi.Truncate(under, left, ""), left) + line + after
	}
	return out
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

var capital = text.Capital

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

// panel draws the strip under the panes.
func (t *theme) panel(title string, s size, lines func(room size) []string) []string {
	if s.h >= leastBoxedPanel {
		return t.box(frame{title: title}, lines(s.inner()), s)
	}
	return fill(led(" ", slices.Clone(lines(size{s.inner().w, s.h}))), s)
}

func unless(fine bool, reason string) string {
	if fine {
		return ""
	}
	return reason
}
